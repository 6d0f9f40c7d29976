"""The log: a game told turn by turn, with no screen."""
