"""The rules of Honeycombs: pure, and with no sentence in them."""
