"""Teaches the expert bots the value of a position, by self-play."""
