"""What can happen in Honeycombs."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.games.honeycombs.rules.comb import Faults
from hivegames.games.honeycombs.rules.moves import Place


class Placed(Event, frozen=True, tag="Placed"):
    from_hand: ClassVar[bool] = True
    seat: int
    place: Place
    # On the shared comb, where tiles score as they are placed.
    points: int | None = None
    cores: int = 0


class Lifted(Event, frozen=True, tag="Lifted"):
    seat: int
    place: Place


class GaveUp(Event, frozen=True, tag="GaveUp"):
    seat: int


class CallFailed(Event, frozen=True, tag="CallFailed"):
    seat: int
    faults: Faults


class Passed(Event, frozen=True, tag="Passed"):
    seat: int
    swapped: bool


class Drew(Event, frozen=True, tag="Drew"):
    """For the drawing seat only."""

    reveals: ClassVar[bool] = True
    seat: int
    tile: int


class Ended(Event, frozen=True, tag="Ended"):
    """A round of the race is over, which lays the trays open, or the shared comb is."""

    reveals: ClassVar[bool] = True
    ending: str
    caller: int | None = None
