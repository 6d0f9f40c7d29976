"""The moves of Honeycombs, and their text."""

import re

from msgspec import Struct

from hivegames.core.hexes import CELL_PATTERN, Cell, cell_text
from hivegames.core.refusal import Refusal, not_a_move


class Place(Struct, frozen=True):
    """A tile on a cell, turned clockwise by `turn` sixths. A comb is a run of these."""

    tile: int
    cell: Cell
    turn: int

    def __str__(self) -> str:
        return f"place {self.tile} at {cell_text(self.cell)} turn {self.turn}"


class Lift(Struct, frozen=True):
    tile: int

    def __str__(self) -> str:
        return f"lift {self.tile}"


class Swap(Struct, frozen=True):
    tile: int

    def __str__(self) -> str:
        return f"swap {self.tile}"


class Call(Struct, frozen=True):
    def __str__(self) -> str:
        return "call"


class GiveUp(Struct, frozen=True):
    def __str__(self) -> str:
        return "give-up"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Move = Place | Lift | Swap | Call | GiveUp | Pass

_PLACE = re.compile(rf"place ([0-9]{{1,6}}) at {CELL_PATTERN} turn ([0-5])")
_WITH_TILE = re.compile(r"(lift|swap) ([0-9]{1,6})")
_SPOKEN: dict[str, Move] = {str(move): move for move in (Call(), GiveUp(), Pass())}


def read_move(text: str) -> Move | Refusal:
    tidy = " ".join(text.lower().split())
    if found := _PLACE.fullmatch(tidy):
        tile, q, r, turn = map(int, found.groups())
        return Place(tile, (q, r), turn)
    if found := _WITH_TILE.fullmatch(tidy):
        return Lift(int(found[2])) if found[1] == "lift" else Swap(int(found[2]))
    return _SPOKEN.get(tidy) or not_a_move(
        text,
        "write 'place 17 at 0,-1 turn 2' (turn 0 to 5), 'lift 17', 'swap 17', 'call', "
        "'give-up' or 'pass'",
    )
