"""What can happen in Apiary."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.state import Ids, Worker


class Act(Event, frozen=True, tag="Act"):
    seat: int


class Drafted(Act, frozen=True, tag="Drafted"):
    name: str


class Placed(Act, frozen=True, tag="Placed"):
    strength: int
    space: str


class Bumped(Act, frozen=True, tag="Bumped"):
    worker: Worker


class Returned(Act, frozen=True, tag="Returned"):
    """A worker came off the board, into the pool or the landing area."""

    strength: int
    landed: bool


class Retrieved(Act, frozen=True, tag="Retrieved"):
    pass


class Hatched(Act, frozen=True, tag="Hatched"):
    strength: int


class Strengthened(Act, frozen=True, tag="Strengthened"):
    strength: int


class Hibernated(Act, frozen=True, tag="Hibernated"):
    spot: int | None


class Gained(Act, frozen=True, tag="Gained"):
    goods: str
    source: str


class Paid(Act, frozen=True, tag="Paid"):
    goods: str


class Overflowed(Act, frozen=True, tag="Overflowed"):
    goods: str


class Flew(Act, frozen=True, tag="Flew"):
    site: Cell


class Discovered(Act, frozen=True, tag="Discovered"):
    reveals: ClassVar[bool] = True
    planet: str


class Built(Act, frozen=True, tag="Built"):
    tile: str
    cell: Cell


class Framed(Act, frozen=True, tag="Framed"):
    cells: tuple[Cell, ...]


class Upgraded(Act, frozen=True, tag="Upgraded"):
    pass


class Fired(Act, frozen=True, tag="Fired"):
    source: str


class Drew(Act, frozen=True, tag="Drew"):
    cards: int


class Saw(Act, frozen=True, tag="Saw"):
    """For the drawing seat only."""

    reveals: ClassVar[bool] = True
    cards: Ids


class Shed(Act, frozen=True, tag="Shed"):
    cards: int


class Played(Act, frozen=True, tag="Played"):
    from_hand: ClassVar[bool] = True
    card: str


class Planted(Act, frozen=True, tag="Planted"):
    from_hand: ClassVar[bool] = True
    card: str


class Taught(Act, frozen=True, tag="Taught"):
    dance: str


class Converted(Act, frozen=True, tag="Converted"):
    recipe: str


class Dealt(Act, frozen=True, tag="Dealt"):
    """Tiles came off a stack, to the market or a reserve."""

    reveals: ClassVar[bool] = True
    tiles: Ids


class Closing(Act, frozen=True, tag="Closing"):
    ending: str


class Ended(Act, frozen=True, tag="Ended"):
    ending: str
