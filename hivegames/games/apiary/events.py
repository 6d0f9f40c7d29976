"""What can happen in Apiary."""

from typing import ClassVar

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.apiary.state import Ids, Worker


class Act(Event, frozen=True):
    seat: int


class Drafted(Act, frozen=True):
    name: str


class Placed(Act, frozen=True):
    strength: int
    space: str


class Bumped(Act, frozen=True):
    worker: Worker


class Returned(Act, frozen=True):
    """A worker came off the board, into the pool or the landing area."""

    strength: int
    landed: bool


class Retrieved(Act, frozen=True):
    pass


class Hatched(Act, frozen=True):
    strength: int


class Strengthened(Act, frozen=True):
    strength: int


class Hibernated(Act, frozen=True):
    spot: int | None


class Gained(Act, frozen=True):
    goods: str
    source: str


class Paid(Act, frozen=True):
    goods: str


class Overflowed(Act, frozen=True):
    goods: str


class Flew(Act, frozen=True):
    site: Cell


class Discovered(Act, frozen=True):
    reveals: ClassVar[bool] = True
    planet: str


class Built(Act, frozen=True):
    tile: str
    cell: Cell


class Framed(Act, frozen=True):
    cells: tuple[Cell, ...]


class Upgraded(Act, frozen=True):
    pass


class Fired(Act, frozen=True):
    source: str


class Drew(Act, frozen=True):
    cards: int


class Saw(Act, frozen=True):
    """For the drawing seat only."""

    reveals: ClassVar[bool] = True
    cards: Ids


class Shed(Act, frozen=True):
    cards: int


class Played(Act, frozen=True):
    card: str


class Planted(Act, frozen=True):
    card: str


class Taught(Act, frozen=True):
    dance: str


class Converted(Act, frozen=True):
    recipe: str


class Dealt(Act, frozen=True):
    """Tiles came off a stack, to the market or a reserve."""

    reveals: ClassVar[bool] = True
    tiles: Ids


class Closing(Act, frozen=True):
    ending: str


class Ended(Act, frozen=True):
    ending: str
