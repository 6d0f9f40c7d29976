"""Apiary in words."""
