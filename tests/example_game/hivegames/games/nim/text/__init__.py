"""The sentences of Nim."""
