"""What a frame offers to a pointer. Scenes declare these as they draw."""

import functools
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import Struct, structs
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.refusal import Refusal

Action = Callable[[], object]
ZOOM_STEP = 1.25  # For each notch of the wheel.
_CENTRED_AFTER = 30  # Units of dragging. Sooner, and a slip of the hand could reach the next cell.


# Draws in this room. It is given the canvas, which cannot be named here since it holds hotspots.
Illustration = Callable[[Any, FRect], None]


class Role(Enum):
    """What a hotspot is for, so that keys and the focus can find it in any game."""

    NEWS = auto()  # An announcement that waits to be put away.
    REPLY = auto()  # It answers the mascot, even with a piece in hand.
    BEGIN = auto()  # It starts a turn or a race.
    PEEK = auto()  # It turns a secret face up.
    FINISH = auto()  # It ends a decision, a turn or a round.
    FIT = auto()  # It brings a whole board into view.


class Key(Struct, frozen=True):
    """A typed name for a piece or a place. Its text is its hotspot's id, as lessons write it.

    `NewWorker(2, (0, 1))` is "new-worker:2:0,1".
    """

    def __str__(self) -> str:
        return _text_of(self)


@functools.lru_cache(maxsize=4096)
def _text_of(key: Key) -> str:
    name = re.sub(r"\B(?=[A-Z])", "-", type(key).__name__).lower()
    parts = (hexes.cell_text(p) if isinstance(p, tuple) else p for p in structs.astuple(key))
    return ":".join(map(str, (name, *parts)))


class Tip(Struct, frozen=True):
    """A thing explained in words: in a table's info panel, and elsewhere on a hover card."""

    title: str
    text: str = ""
    picture: Illustration | None = None
    picture_size: tuple[float, float] = (150, 160)
    facts: tuple[tuple[str, str], ...] = ()  # Set apart from the text, such as ("Cost", "2 wax").


class Piece(Struct, frozen=True):
    """Something that a hand can move."""

    key: Hashable
    lift: Callable[[], bool]  # False, having said why, if it cannot be lifted now.
    drop: Callable[["Grip"], None]
    turn: int | None = None  # Its rotation in sixths, if it can be turned.
    ready: bool = True  # False if lifting it would only be refused, so that Tab passes it by.
    from_tray: bool = False  # Once it is placed, the focus goes back for the next.
    twists: bool = False  # Selected, it is turned by pressing on a cell and sliding sideways.
    centres: bool = False  # Dragged, it slides under the pointer, wherever it was taken hold of.


@dataclass
class Twist:
    """A selected piece is being pressed onto a cell."""

    sixths: int = 0  # How far the slide has turned it.


@dataclass
class Grip:
    who: str  # Its pointer.
    piece: Piece
    turn: int
    pointer: Vector2
    # Dragged, it follows the pointer. Selected, it waits at home for a click on its target.
    dragged: bool = False
    offset: Vector2 = field(default_factory=Vector2)
    turned_at: Vector2 | None = None  # Where it was when the player last turned it.
    twist: Twist | None = None
    lifted_at: Vector2 = field(init=False)

    def __post_init__(self) -> None:
        self.lifted_at = self.pointer.copy()

    @property
    def point(self) -> Vector2:
        """Where it would land: under the piece's middle, or else under the pointer."""
        if not self.piece.centres:
            return self.pointer + self.offset
        gone = self.pointer.distance_to(self.lifted_at)
        return self.pointer + self.offset * max(0, 1 - gone / _CENTRED_AFTER)


class Hotspot(Struct, frozen=True):
    id: str
    rect: FRect
    click: Action | None = None
    tip: Tip | None = None
    piece: Piece | None = None
    role: Role | None = None
    key: Key | None = None  # What it stands for, so that nobody has to take its id apart.
    hexagonal: bool = False
    takes_drops: bool = False  # A click here drops the selected piece.
    keeps_grip: bool = False  # A click here leaves the selected piece selected.
    pan: Callable[[Vector2], None] | None = None  # Given each movement of a pressed pointer.
    slide: Callable[[Vector2], None] | None = None  # Given a pressed pointer's position.
    nudge: Callable[[int], None] | None = None  # What the left and right arrows do to a slider.
    scroll: Callable[[float], None] | None = None
    zoom: Callable[[float, Vector2], None] | None = None
    repeats: bool = False  # It is meant to be pressed several times running, each making a move.
    refuse_drag: Action | None = None  # Says why it stays, to a hand that tries to drag it.
    main: bool = False  # A main button, which is where a focus starts.
    # Tab passes it by, as a click would only be refused or there is a key for it. With a piece in
    # hand the arrows do too.
    idle: bool = False
    within: FRect | None = None  # The part of the screen where it is not clipped away.

    def holds(self, point: Vector2) -> bool:
        if not self.rect.collidepoint(point) or (
            self.within and not self.within.collidepoint(point)
        ):
            return False
        if not self.hexagonal:
            return True
        x, y = (point - self.rect.center) / (self.rect.height / 2)
        return hexes.from_point(x, y) == hexes.ORIGIN


class Glow(NamedTuple):
    """A legal target."""

    rect: FRect
    strength: int  # A focus goes to the strongest first.


@dataclass
class Callout:
    """A refusal on show. It stays until the next press."""

    refusal: Refusal
    anchor: Callable[[], FRect]  # What it points at, which may move as a board settles.
    began: float
    show_rule: Action | None = None
    picture: Illustration | None = None  # A small one, beside the reason.
    remedy_icon: str = "arrow"
    remedy_key: str = ""  # The key that would do what the remedy says.
