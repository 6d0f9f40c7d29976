"""The moves of Beez, and their text."""

import re

from msgspec import Struct

from hivegames.core.hexes import CELL_PATTERN, COMPASS, Cell, cell_text
from hivegames.core.refusal import Refusal, not_a_move


class Discard(Struct, frozen=True):
    card: str

    def __str__(self) -> str:
        return f"discard {self.card}"


class Start(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"start {cell_text(self.cell)}"


class Fly(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"fly {cell_text(self.cell)}"


class Face(Struct, frozen=True):
    way: int

    def __str__(self) -> str:
        return f"face {COMPASS[self.way]}"


class Stay(Struct, frozen=True):
    def __str__(self) -> str:
        return "stay"


class Store(Struct, frozen=True):
    """The token on a cell of the meadow goes in a slot of the comb."""

    cell: Cell
    slot: int

    def __str__(self) -> str:
        return f"store {cell_text(self.cell)} in {self.slot}"


Move = Discard | Start | Fly | Face | Stay | Store

_DISCARD = re.compile(r"discard ([a-z0-9-]{1,30})")
_TO_CELL = re.compile(rf"(start|fly) {CELL_PATTERN}")
_STORE = re.compile(rf"store {CELL_PATTERN} in (1[0-9]|[1-9])")
_SPOKEN: list[Move] = [Stay(), *(Face(way) for way in range(6))]
_PLAIN = {str(move): move for move in _SPOKEN}


def read_move(text: str) -> Move | Refusal:
    tidy = " ".join(text.lower().split())
    if found := _DISCARD.fullmatch(tidy):
        return Discard(found[1])
    if found := _TO_CELL.fullmatch(tidy):
        cell = (int(found[2]), int(found[3]))
        return Start(cell) if found[1] == "start" else Fly(cell)
    if found := _STORE.fullmatch(tidy):
        return Store((int(found[1]), int(found[2])), int(found[3]))
    return _PLAIN.get(tidy) or not_a_move(
        text,
        "write 'discard rainbow', 'start 1,0', 'fly 3,-2', 'store 3,-2 in 10' (1 to 19), "
        "'stay' or 'face north-east'",
    )
