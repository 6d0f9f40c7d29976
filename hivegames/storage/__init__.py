"""Reading and writing files, for any game."""
