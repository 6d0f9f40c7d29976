"""The table kit: window, art, widgets, dragging, animation and sound. It knows no game."""
