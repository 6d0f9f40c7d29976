"""The shared board: the six actions, the comb and the rivals."""
