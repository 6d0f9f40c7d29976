"""What can happen in Beez."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.comb import Token


class Discarded(Event, frozen=True, tag="Discarded"):
    """It does not name the card, which nobody else ever sees."""

    seat: int


class Started(Event, frozen=True, tag="Started"):
    seat: int
    cell: Cell


class Flew(Event, frozen=True, tag="Flew"):
    seat: int
    way: int
    distance: int
    to_drop: bool


class Faced(Event, frozen=True, tag="Faced"):
    seat: int
    way: int


class Stayed(Event, frozen=True, tag="Stayed"):
    seat: int


class Stored(Event, frozen=True, tag="Stored"):
    seat: int
    token: Token
    slot: int


class NoRoom(Event, frozen=True, tag="NoRoom"):
    seat: int
    cell: Cell
    distance: int


class LastRound(Event, frozen=True, tag="LastRound"):
    seat: int
    ending: str


class Ended(Event, frozen=True, tag="Ended"):
    reveals: ClassVar[bool] = True
    ending: str
