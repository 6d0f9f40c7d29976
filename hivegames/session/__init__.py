"""A game in progress, with no screen: seats, clock, bots, undo, secrets and autosave."""
