"""What a race adds to a match."""
