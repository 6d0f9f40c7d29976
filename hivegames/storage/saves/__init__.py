"""Saved games: the file, the folder that keeps them, and saving after every move."""
