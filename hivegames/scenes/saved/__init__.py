"""Saved games: their list, opening one, saving one elsewhere, and watching one again."""
