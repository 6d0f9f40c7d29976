"""Simple-minded players, who must not beat the normal bot. A game's module lists its `SPOILERS`."""
