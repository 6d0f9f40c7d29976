"""Sheets that lie over the board for a while."""
