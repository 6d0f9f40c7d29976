"""Looks back over a finished game: its turning points, its best turns and its luck."""
