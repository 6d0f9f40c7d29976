"""How the bots play Apiary."""
