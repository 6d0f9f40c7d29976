"""The tiles on screen. Each is told where it belongs, and flies there if it was elsewhere."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from hivegames.core.hexes import Cell
from hivegames.games.honeycombs.table.tile_art import TileArt
from hivegames.ui import marks, theme
from hivegames.ui.camera import Lens
from hivegames.ui.canvas import Canvas

_FLIP = 320


class Pose(NamedTuple):
    x: float
    y: float
    radius: float
    lift: float = 0

    @classmethod
    def on(cls, lens: Lens, cell: Cell) -> "Pose":
        point = lens.point(cell)
        return cls(point.x, point.y, lens.radius)

    @property
    def point(self) -> Vector2:
        return Vector2(self.x, self.y)


@dataclass(frozen=True)
class Berth:
    """Where a tile belongs in this frame."""

    tile: int
    place: Hashable
    pose: Pose
    turn: int = 0
    face_up: bool = True
    origin: Pose | None = None  # Where it comes from, if it was not on screen.
    duration: float = theme.TRAVEL
    bounce: bool = False
    hovered: bool = False
    selected: bool = False


class _Drawn(NamedTuple):
    tile: int
    pose: Pose
    turn: float
    face: float  # From 0, face down, to 1.
    rim: float
    moving: bool


class Stage:
    def __init__(self, art: TileArt) -> None:
        self.art = art
        self._airborne: list[_Drawn] = []

    def lay(self, canvas: Canvas, berths: Iterable[Berth]) -> set[int]:
        """Draws the tiles that have landed, and returns them. The rest wait for `draw_airborne`."""
        tiles = [self._follow(canvas, berth) for berth in berths]
        landed = [tile for tile in tiles if not (tile.moving or tile.pose.lift)]
        self._airborne += [tile for tile in tiles if tile.moving or tile.pose.lift]
        for tile in landed:
            self.art.shadow(canvas, tile.pose.point, tile.pose.radius)
        for tile in sorted(landed, key=lambda tile: (tile.rim > 0, tile.pose.y)):
            self._draw(canvas, tile)
        return {tile.tile for tile in landed}

    def draw_airborne(self, canvas: Canvas) -> None:
        for tile in sorted(self._airborne, key=lambda tile: (tile.pose.lift, tile.pose.y)):
            with canvas.hurrying(tile.moving):
                self.art.shadow(canvas, tile.pose.point, tile.pose.radius, tile.pose.lift)
                self._draw(canvas, tile)
        self._airborne.clear()

    def _follow(self, canvas: Canvas, berth: Berth) -> _Drawn:
        motion, key = canvas.motion, (self, berth.tile)
        pose, moving = motion.travel(
            key, berth.place, berth.pose, berth.duration, berth.origin, berth.bounce
        )
        return _Drawn(
            berth.tile,
            Pose(*pose),
            motion.angle((key, "turn"), 60 * berth.turn) / 60,
            motion.ease((key, "face"), float(berth.face_up), _FLIP),
            motion.ease((key, "rim"), float(berth.hovered or berth.selected)),
            moving,
        )

    def _draw(self, canvas: Canvas, tile: _Drawn) -> None:
        centre, radius = Vector2(tile.pose.x, tile.pose.y - 4 * tile.rim), max(2, tile.pose.radius)
        shown = tile.tile if tile.face > 0.5 else None
        self.art.draw(canvas, shown, centre, radius, tile.turn, width=abs(2 * tile.face - 1))
        if tile.rim:
            marks.outline(canvas, centre, radius * 1.05, "#FFFFFF", 3.5, tile.rim)
