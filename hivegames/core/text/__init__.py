"""Words and sentences, for any game."""
