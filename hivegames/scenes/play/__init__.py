"""The scene that hosts a table, and all that lies round it: the bar, the menu, hints and lanes."""
