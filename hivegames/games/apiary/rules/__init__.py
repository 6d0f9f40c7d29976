"""The rules of Apiary: pure, and with no sentence in them."""
