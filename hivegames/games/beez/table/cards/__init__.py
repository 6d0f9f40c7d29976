"""The objective cards on the table."""
