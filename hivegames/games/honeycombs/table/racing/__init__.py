"""The tables of a race: one for the whole screen, and one for a lane."""
