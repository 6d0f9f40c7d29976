"""How the bots play Beez."""
