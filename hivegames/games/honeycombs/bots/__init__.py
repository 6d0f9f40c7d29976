"""How the bots play Honeycombs."""
