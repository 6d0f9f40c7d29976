"""The rules of Nectar: pure, and with no sentence in them."""
