"""The moves of Honeycombs, and their text."""

from typing import Annotated, get_args

from hivegames.core.hexes import Cell
from hivegames.core.notation import Notated, Notation, Written


class Place(Notated, frozen=True):
    """A tile on a cell, turned clockwise by `turn` sixths. A comb is a run of these."""

    form = "place {} at {} turn {}"
    tile: int
    cell: Cell
    turn: Annotated[int, Written("[0-5]")]


class Lift(Notated, frozen=True):
    form = "lift {}"
    tile: int


class Swap(Notated, frozen=True):
    form = "swap {}"
    tile: int


class Call(Notated, frozen=True):
    form = "call"


class GiveUp(Notated, frozen=True):
    form = "give-up"


class Pass(Notated, frozen=True):
    form = "pass"


Move = Place | Lift | Swap | Call | GiveUp | Pass
read_move = Notation[Move](get_args(Move)).read
