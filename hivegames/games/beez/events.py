"""What can happen in Beez."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.beez.comb import Token


class Discarded(Event, frozen=True):
    """It does not name the card, which nobody else ever sees."""

    seat: int


class Started(Event, frozen=True):
    seat: int
    cell: Cell


class Flew(Event, frozen=True):
    seat: int
    way: int
    distance: int
    to_drop: bool


class Faced(Event, frozen=True):
    seat: int
    way: int


class Stayed(Event, frozen=True):
    seat: int


class Stored(Event, frozen=True):
    seat: int
    token: Token
    slot: int


class NoRoom(Event, frozen=True):
    seat: int
    cell: Cell
    distance: int


class LastRound(Event, frozen=True):
    seat: int
    ending: str


class Ended(Event, frozen=True):
    reveals: ClassVar[bool] = True
    ending: str
