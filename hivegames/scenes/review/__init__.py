"""The coach’s look back at a finished game."""
