"""Nectar in words."""
