"""Saved games: their list, and opening one."""
