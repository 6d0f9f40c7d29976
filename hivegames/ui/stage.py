"""The pieces on screen. Each is told where it belongs, and flies there if it was elsewhere."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from hivegames.core.hexes import Cell
from hivegames.ui import theme
from hivegames.ui.camera import Lens
from hivegames.ui.canvas import Canvas

P = TypeVar("P", bound=Hashable)
Drawn = TypeVar("Drawn", bound=Hashable, contravariant=True)

IN_HAND = "in hand"
_FLIP = 320


class Pose(NamedTuple):
    x: float
    y: float
    radius: float
    lift: float = 0

    @classmethod
    def at(cls, point: Point, radius: float, lift: float = 0) -> "Pose":
        return cls(point[0], point[1], radius, lift)

    @classmethod
    def on(cls, lens: Lens, cell: Cell) -> "Pose":
        return cls.at(lens.point(cell), lens.radius)

    @property
    def point(self) -> Vector2:
        return Vector2(self.x, self.y)


class Berth(Struct, Generic[P], frozen=True):
    """Where a piece belongs in this frame."""

    piece: P
    place: Hashable
    pose: Pose
    turn: float = 0
    face_up: bool = True
    origin: Pose | None = None  # Where it comes from, if it was not on screen.
    duration: float = theme.TRAVEL
    bounce: bool = False
    hovered: bool = False
    selected: bool = False


class Showing(NamedTuple):
    """How a piece looks at this instant."""

    pose: Pose
    turn: float = 0  # In sixths.
    face: float = 1  # From 0, face down, to 1.
    rim: float = 0  # From 0 to 1, as it is hovered over or selected.


class Artist(Protocol[Drawn]):
    """A piece with no rim must look the same whenever it is given the same arguments."""

    def cast_shadow(self, canvas: Canvas, piece: Drawn, pose: Pose) -> None: ...

    def paint(self, canvas: Canvas, piece: Drawn, showing: Showing) -> None: ...


class Stage(Generic[P]):
    def __init__(self, artist: Artist[P]) -> None:
        self._artist = artist
        self._airborne: list[tuple[P, Showing, bool]] = []

    def lay(self, canvas: Canvas, berths: Iterable[Berth[P]]) -> set[P]:
        """Draws and returns the pieces that have landed. The rest wait for `draw_airborne`."""
        landed = []
        for berth in berths:
            showing, moving = self._follow(canvas, berth)
            if moving or showing.pose.lift:
                self._airborne.append((berth.piece, showing, moving))
            else:
                landed.append((berth.piece, showing))
                shade = partial(self._artist.cast_shadow, canvas, berth.piece, showing.pose)
                canvas.repeat((self, berth.piece, showing.pose), shade)
        for piece, showing in sorted(landed, key=lambda one: (one[1].rim > 0, one[1].pose.y)):
            if showing.rim:  # It may glow.
                self._paint(canvas, piece, showing)
            else:
                canvas.repeat((self, piece, showing), partial(self._paint, canvas, piece, showing))
        return {piece for piece, _ in landed}

    def draw_airborne(self, canvas: Canvas) -> None:
        self._airborne.sort(key=lambda one: (one[1].pose.lift, one[1].pose.y))
        for piece, showing, moving in self._airborne:
            with canvas.hurrying(moving):
                self._artist.cast_shadow(canvas, piece, showing.pose)
                self._paint(canvas, piece, showing)
        self._airborne.clear()

    def _follow(self, canvas: Canvas, berth: Berth[P]) -> tuple[Showing, bool]:
        motion, key = canvas.motion, (self, berth.piece)
        pose, moving = motion.travel(
            key, berth.place, berth.pose, berth.duration, berth.origin, berth.bounce
        )
        showing = Showing(
            Pose(*pose),
            motion.angle((key, "turn"), 60 * berth.turn) / 60,
            # It turns down at once, or its face would show for a moment to whoever looks next.
            motion.ease((key, "face"), float(berth.face_up), _FLIP * berth.face_up),
            motion.ease((key, "rim"), float(berth.hovered or berth.selected)),
        )
        return showing, moving

    def _paint(self, canvas: Canvas, piece: P, showing: Showing) -> None:
        x, y, radius, lift = showing.pose
        risen = Pose(x, y - 4 * showing.rim, max(2, radius), lift)
        self._artist.paint(canvas, piece, showing._replace(pose=risen))


def handled(canvas: Canvas, berth: Berth[P], spot_id: str, radius: float) -> Berth[P]:
    """Where a piece is, given what the pointers are doing. `radius` is its size when dragged."""
    hands, home = canvas.controls.hands, berth.pose
    spot = canvas.hotspots.get(spot_id)
    grip = hands.holding(spot.piece.key) if spot and spot.piece else None
    if grip is None:
        a_target = bool(hands.grips) and spot is not None and spot.takes_drops
        return replace(berth, hovered=canvas.hovered(spot_id) and not a_target)
    turn = berth.turn if grip.piece.turn is None else grip.turn
    if grip.dragged:
        return Berth(
            berth.piece, IN_HAND, Pose.at(grip.point, radius, 1), turn, duration=theme.LIFT
        )
    pose = Pose(home.x, home.y - 4, home.radius * 1.1, 0.3)
    return Berth(berth.piece, "selected", pose, turn, duration=theme.LIFT, selected=True)
