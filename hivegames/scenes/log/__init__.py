"""The log, as it is drawn beside a table."""
