"""A game on paper: one page of HTML with its player aid, its rules and its components."""
