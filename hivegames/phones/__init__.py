"""The server that phones join, and the screen that is drawn for each. It knows no game."""
