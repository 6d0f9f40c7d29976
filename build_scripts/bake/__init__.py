"""Bakes the art and sounds that cost too much to make while the game runs."""
