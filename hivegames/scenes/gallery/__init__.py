"""The gallery of a game's components, and the editing of a pack in it."""
