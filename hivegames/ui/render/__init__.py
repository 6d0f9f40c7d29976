"""Putting pictures, words and sounds out, at any size of window."""
