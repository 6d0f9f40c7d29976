"""What is printed on a game's box. The title shows it without importing the game's rules."""

from typing import NamedTuple


class Lid(NamedTuple):
    name: str
    title: str
    tagline: str
    designer: str
    minutes: int
    players: range  # Over all its variants.
