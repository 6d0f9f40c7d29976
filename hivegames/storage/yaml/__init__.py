"""Reading YAML as people type it, for packs and for our own data."""
