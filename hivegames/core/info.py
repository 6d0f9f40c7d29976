"""What the title and the credits say of a game. It needs none of the game's rules."""

from typing import NamedTuple


class GameInfo(NamedTuple):
    name: str
    title: str
    tagline: str
    designer: str
    minutes: int
    players: range  # Over all its variants.
    difficulty: int = 1  # To learn, from 1 to 3.
    our_part: str = ""  # Those of its components that are our own, for the credits.
