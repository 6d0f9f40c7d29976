"""Running bots, for any game. Each game brings its own strategy."""
