"""The names of the pieces and places that a hand or a lesson can point at."""

from hivegames.core.hexes import Cell
from hivegames.ui.input.hotspots import Key


class Bee(Key, frozen=True):
    seat: int


class Nectar(Key, frozen=True):
    cell: Cell


class Slot(Key, frozen=True):
    slot: int


class Card(Key, frozen=True):
    name: str


class Dealt(Key, frozen=True):
    """A secret card, before one is discarded."""

    name: str
