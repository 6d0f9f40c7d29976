"""The player’s own things, along the bottom."""
