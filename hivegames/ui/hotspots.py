"""What a frame offers to a pointer. Scenes declare these as they draw."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.refusal import Refusal

if TYPE_CHECKING:
    from hivegames.ui.canvas import Canvas
    from hivegames.ui.drag import Grip

Action = Callable[[], object]
ZOOM_STEP = 1.25  # For each notch of the wheel.


class Tip(Struct, frozen=True):
    """A hover card: a thing enlarged, and explained in words."""

    title: str
    text: str = ""
    picture: Callable[["Canvas", FRect], None] | None = None
    picture_size: tuple[float, float] = (150, 160)


class Piece(Struct, frozen=True):
    """Something that a hand can move."""

    key: Hashable
    lift: Callable[[], bool]  # False, having said why, if it cannot be lifted now.
    drop: Callable[["Grip"], None]
    turn: int | None = None  # Its rotation in sixths, if it can be turned.
    ready: bool = True  # False if lifting it would only be refused, so that Tab passes it by.
    from_tray: bool = False  # Once it is placed, the focus goes back for the next.


class Hotspot(Struct, frozen=True):
    id: str
    rect: FRect
    click: Action | None = None
    tip: Tip | None = None
    piece: Piece | None = None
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
    clash: tuple[Path, Path] | None = None  # Two pictures that should have been the same.
    turning: bool = False  # The remedy is to turn the piece, so the key for that is shown.
