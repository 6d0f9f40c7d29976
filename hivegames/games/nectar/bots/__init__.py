"""How the bots play Nectar."""
