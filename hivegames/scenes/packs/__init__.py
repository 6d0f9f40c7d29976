"""The shelf of the user's packs."""
