"""From what a device does to the hotspots of the last frame."""
