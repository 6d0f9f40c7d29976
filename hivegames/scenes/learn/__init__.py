"""Learning a game: its list of lessons, and one lesson on the real table."""
