"""The rules of Beez: pure, and with no sentence in them."""
