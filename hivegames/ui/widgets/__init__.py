"""Buttons, fields, marks and the cards that float over a scene."""
