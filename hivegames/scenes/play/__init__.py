"""A game in progress: who may move, the bots, the clock, and the scene that hosts a table."""
