"""Lessons, rulebooks, tips and hints, for any game. Each game brings its own `Teacher`."""
