"""The pieces on screen. Each is told where it belongs, and flies there if it was elsewhere."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from pygame import Vector2
from pygame.typing import Point

from hivegames.core.hexes import Cell
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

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


class PiecePlace(Struct, Generic[P], frozen=True):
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


class Appearance(NamedTuple):
    """How a piece looks at this instant."""

    pose: Pose
    turn: float = 0  # In sixths.
    face: float = 1  # From 0, face down, to 1.
    rim: float = 0  # From 0 to 1, as it is hovered over or selected.


class Artist(Protocol[Drawn]):
    """A piece with no rim must look the same whenever it is given the same arguments."""

    def cast_shadow(self, canvas: Canvas, piece: Drawn, pose: Pose) -> None: ...

    def paint(self, canvas: Canvas, piece: Drawn, appearance: Appearance) -> None: ...


class PieceLayer(Generic[P]):
    def __init__(self, artist: Artist[P]) -> None:
        self._artist = artist
        self._airborne: list[tuple[PiecePlace[P], Appearance, bool]] = []

    def lay(self, canvas: Canvas, piece_places: Iterable[PiecePlace[P]]) -> set[P]:
        """Draws and returns the pieces that have landed. The rest wait for `draw_airborne`."""
        landed = []
        for piece_place in piece_places:
            appearance, moving = self._follow(canvas, piece_place)
            if moving or appearance.pose.lift:
                self._airborne.append((piece_place, appearance, moving))
            else:
                landed.append((piece_place.piece, appearance))
                shade = partial(
                    self._artist.cast_shadow, canvas, piece_place.piece, appearance.pose
                )
                canvas.repeat((self, piece_place.piece, appearance.pose), shade)
        for piece, appearance in sorted(landed, key=lambda one: (one[1].rim > 0, one[1].pose.y)):
            if appearance.rim:  # It may glow.
                self._paint(canvas, piece, appearance)
            else:
                canvas.repeat(
                    (self, piece, appearance), partial(self._paint, canvas, piece, appearance)
                )
        return {piece for piece, _ in landed}

    def draw_airborne(self, canvas: Canvas) -> None:
        self._airborne.sort(key=lambda one: (one[1].pose.lift, one[1].pose.y))
        for one, appearance, moving in self._airborne:
            with canvas.hurrying(moving), canvas.carrying(one.place == IN_HAND and not moving):
                self._artist.cast_shadow(canvas, one.piece, appearance.pose)
                self._paint(canvas, one.piece, appearance)
        self._airborne.clear()

    def _follow(self, canvas: Canvas, piece_place: PiecePlace[P]) -> tuple[Appearance, bool]:
        motion, key = canvas.motion, (self, piece_place.piece)
        pose, moving = motion.travel(
            key,
            piece_place.place,
            piece_place.pose,
            piece_place.duration,
            piece_place.origin,
            piece_place.bounce,
        )
        appearance = Appearance(
            Pose(*pose),
            motion.angle((key, "turn"), 60 * piece_place.turn) / 60,
            # It turns down at once, or its face would show for a moment to whoever looks next.
            motion.ease((key, "face"), float(piece_place.face_up), _FLIP * piece_place.face_up),
            motion.ease((key, "rim"), float(piece_place.hovered or piece_place.selected)),
        )
        return appearance, moving

    def _paint(self, canvas: Canvas, piece: P, appearance: Appearance) -> None:
        x, y, radius, lift = appearance.pose
        risen = Pose(x, y - 4 * appearance.rim, max(2, radius), lift)
        self._artist.paint(canvas, piece, appearance._replace(pose=risen))


def handled(
    canvas: Canvas, piece_place: PiecePlace[P], spot_id: str, radius: float
) -> PiecePlace[P]:
    """Where a piece is, given what the pointers are doing. `radius` is its size when dragged."""
    hands, home = canvas.controls.hands, piece_place.pose
    spot = canvas.hotspots.get(spot_id)
    grip = hands.holding(spot.piece.key) if spot and spot.piece else None
    if grip is None:
        a_target = bool(hands.grips) and spot is not None and spot.takes_drops
        return replace(piece_place, hovered=canvas.hovered(spot_id) and not a_target)
    turn = piece_place.turn if grip.piece.turn is None else grip.turn
    if grip.dragged:
        return PiecePlace(
            piece_place.piece, IN_HAND, Pose.at(grip.point, radius, 1), turn, duration=theme.LIFT
        )
    pose = Pose(home.x, home.y - 4, home.radius * 1.1, 0.3)
    return PiecePlace(piece_place.piece, "selected", pose, turn, duration=theme.LIFT, selected=True)
