"""What can happen in Nectar."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules.state import Bee, Tokens


class Settled(Event, frozen=True, tag="Settled"):
    seat: int
    comb: str


class Rolled(Event, frozen=True, tag="Rolled"):
    reveals: ClassVar[bool] = True
    seat: int
    face: int


class Bloomed(Event, frozen=True, tag="Bloomed"):
    value: int
    cells: tuple[Cell, ...]


class Flew(Event, frozen=True, tag="Flew"):
    bee: Bee  # As it set out.
    path: tuple[Cell, ...]
    boosts: Tokens
    picked: int | None


class Stung(Event, frozen=True, tag="Stung"):
    seat: int
    victim: Bee  # As it stood.


class SentHome(Event, frozen=True, tag="SentHome"):
    seat: int
    victim: Bee


class Chained(Event, frozen=True, tag="Chained"):
    seat: int
    value: int
    start: Cell
    end: Cell


class Banked(Event, frozen=True, tag="Banked"):
    seat: int
    tokens: Tokens
    cell: Cell


class Finished(Event, frozen=True, tag="Finished"):
    seat: int
    place: int


class Stuck(Event, frozen=True, tag="Stuck"):
    """The turn ended with no bee able to move."""

    seat: int


class Ended(Event, frozen=True, tag="Ended"):
    ending: str
