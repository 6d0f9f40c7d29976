"""Puzzles of one turn: reading them, proving them, and telling when one is solved."""
