"""Honeycombs in words."""
