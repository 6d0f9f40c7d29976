"""Measurements of the games, made by having bots play them."""
