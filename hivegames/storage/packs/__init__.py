"""Packs: a game’s components, and the pictures that they name."""
