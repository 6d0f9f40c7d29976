"""Beez in words."""
