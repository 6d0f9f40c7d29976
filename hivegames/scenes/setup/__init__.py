"""Choosing the seats, the variant and its options."""
