"""Phones at the table: the computer's dialog, and the pages that they show."""
