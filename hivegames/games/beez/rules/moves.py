"""The moves of Beez, and their text."""

from typing import Annotated

from hivegames.core.hexes import COMPASS, Cell
from hivegames.core.notation import Notated, Written


class Discard(Notated, frozen=True):
    form = "discard {}"
    card: str


class Start(Notated, frozen=True):
    form = "start {}"
    cell: Cell


class Fly(Notated, frozen=True):
    form = "fly {}"
    cell: Cell


class Face(Notated, frozen=True):
    form = "face {}"
    way: Annotated[int, Written("|".join(COMPASS), COMPASS.index, COMPASS.__getitem__)]


class Stay(Notated, frozen=True):
    form = "stay"


class Store(Notated, frozen=True):
    """The token on a cell of the meadow goes in a slot of the comb."""

    form = "store {} in {}"
    cell: Cell
    slot: Annotated[int, Written("1[0-9]|[1-9]")]


Move = Discard | Start | Fly | Face | Stay | Store
