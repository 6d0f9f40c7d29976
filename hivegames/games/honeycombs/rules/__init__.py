"""The rules of Honeycombs: pure, and with no refusal's words in them."""
