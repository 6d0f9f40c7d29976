"""Keeps a growing hex board in view, and lets the player zoom and pan it."""

import functools
from collections.abc import Collection, Hashable

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.text.sentence import Sentence
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import ZOOM_STEP, Hotspot, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.motion import Motion
from hivegames.ui.widgets import elements, marks

_LARGEST = 130
_SETTLE = 320


@functools.lru_cache(maxsize=1024)
def cell_id(cell: Cell) -> str:
    """The id of a cell’s hotspot, on any board."""
    return f"cell:{hexes.cell_text(cell)}"


def heading(way: Vector2) -> int:
    """The nearest of the six directions, in sixths clockwise from east. It may be negative."""
    return round(way.as_polar()[1] / 60)


class Lens:
    """Where a board lies on the screen."""

    def __init__(self, rect: FRect, centre: Vector2, radius: float) -> None:
        self.rect = rect
        self.centre = centre  # The point of the board that is in the middle of `rect`.
        self.radius = radius

    @classmethod
    def fitting(cls, rect: FRect, cells: Collection[Cell], largest: float, margin: float) -> "Lens":
        points = [hexes.to_point(cell) for cell in cells] or [(0.0, 0.0)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        width, height = max(xs) - min(xs) + hexes.ROOT3, max(ys) - min(ys) + 2.15
        radius = min(
            largest, (rect.width - 2 * margin) / width, (rect.height - 2 * margin) / height
        )
        centre = Vector2(max(xs) + min(xs), max(ys) + min(ys) + 0.15) / 2
        return cls(rect, centre, max(2.0, radius))

    def point(self, cell: Cell) -> Vector2:
        (x, y), centre, rect = hexes.to_point(cell), self.centre, self.rect
        return Vector2(
            (x - centre.x) * self.radius + rect.centerx, (y - centre.y) * self.radius + rect.centery
        )

    def toward(self, cell: Cell, edge: int, share: float = 0.5) -> Vector2:
        """A point on the way to the next cell. Halfway is the middle of the edge."""
        return self.point(cell).lerp(self.point(hexes.step(cell, edge)), share)

    def cell(self, point: Vector2) -> Cell:
        return hexes.from_point(*((point - self.rect.center) / self.radius + self.centre))

    def approached(
        self, motion: Motion, key: Hashable, place: Hashable = None
    ) -> tuple["Lens", bool]:
        """The lens on its way to being this one, and whether it still has some way to go."""
        goal = (*self.centre, self.radius)
        (x, y, radius), moving = motion.travel(key, goal if place is None else place, goal, _SETTLE)
        return Lens(self.rect, Vector2(x, y), radius), moving


class Camera:
    def __init__(self, name: str, largest: float, grows: bool = True) -> None:
        self._grows = grows
        self.lens = Lens(FRect(), Vector2(), largest)
        self.settling = False
        self._name = name
        self._largest = largest
        self._fit = self.lens
        self._chosen: Lens | None = None  # Set once the player zooms or pans.
        self._zooms = 0
        self._must_refit = False
        self._cells: set[Cell] = set()
        self._rects: dict[Cell, FRect] = {}  # Kept while the lens stays, as every frame asks.

    def look(self, canvas: Canvas, rect: FRect, cells: Collection[Cell]) -> Lens:
        """Frames these cells, and offers the board to pointers."""
        if self._must_refit or (rect, set(cells)) != (self._fit.rect, self._cells):
            fit = Lens.fitting(rect, cells, self._largest, 6)
            if self._must_refit or not self._still_suits(fit, cells):
                self._fit, self._must_refit = fit, False
        if chosen := self._chosen:
            chosen.rect = rect
            # The player's view gives way when the board grows out of it.
            if any(not rect.collidepoint(chosen.point(cell)) for cell in set(cells) - self._cells):
                self._chosen = None
        self._cells = set(cells)
        before = (*self.lens.rect, *self.lens.centre, self.lens.radius)
        # Panning follows the pointer at once; only a zoom glides.
        self.lens, self.settling = (self._chosen or self._fit).approached(
            canvas.motion, (self, "camera"), self._zooms if self._chosen else None
        )
        if before != (*self.lens.rect, *self.lens.centre, self.lens.radius):
            self._rects = {}
        canvas.offer(Hotspot(self._name, rect, takes_drops=True, pan=self.pan, zoom=self.zoom))
        return self.lens

    def on_board(self, spot: Hotspot, hexagonal: bool = True) -> Hotspot:
        """Makes a hotspot a part of the board, which takes drops and pans like the rest of it."""
        return replace(spot, hexagonal=hexagonal, takes_drops=True, pan=self.pan)

    def offer_cell(self, canvas: Canvas, cell: Cell, tip: Tip | None = None) -> None:
        name, rect = cell_id(cell), self.rect(cell)
        canvas.offer(Hotspot(name, rect, tip=tip, hexagonal=True, takes_drops=True, pan=self.pan))

    def rect(self, cell: Cell) -> FRect:
        if cell not in self._rects:
            self._rects[cell] = marks.hex_rect(self.lens.point(cell), self.lens.radius)
        return self._rects[cell].copy()

    def cell_under(self, point: Vector2) -> Cell | None:
        """None if the point is off the felt."""
        return self.lens.cell(point) if self.lens.rect.collidepoint(point) else None

    def point(self, cell: Cell) -> Vector2:
        """Where a cell is now, for things that outlast a frame."""
        return self.lens.point(cell)

    def pan(self, moved: Vector2) -> None:
        """A board that never grows stays put while all of it shows, since a drag is then a slip."""
        goal = self._chosen or self._fit
        if self._grows or self._chosen:
            self._choose(goal.centre - moved / goal.radius, goal.radius)

    def zoom(self, notches: float, at: Vector2 | None = None) -> None:
        goal = self._chosen or self._fit
        radius = goal.radius * ZOOM_STEP ** max(-3, min(3, notches))
        radius = max(self._fit.radius * 0.6, min(_LARGEST, radius))
        arm = Vector2() if at is None else at - goal.rect.center
        self._zooms += 1
        self._choose(goal.centre + arm / goal.radius - arm / radius, radius)

    def refit(self) -> None:
        self._chosen, self._must_refit = None, True

    def draw_buttons(
        self, canvas: Canvas, corner: tuple[float, float], across: bool = False, size: int = 39
    ) -> None:
        """Stacked upward from their bottom left corner, or in a row from it."""
        buttons = (
            (
                "fit",
                self.refit,
                Tip("Show it all", Sentence("Zoomed in, {drag the felt} to move it about.")),
            ),
            (
                "minus",
                lambda: self.zoom(-1),
                Tip("Zoom out", Sentence("Or {hold Ctrl and use the wheel}.")),
            ),
            (
                "plus",
                lambda: self.zoom(1),
                Tip("Zoom in", Sentence("Or {hold Ctrl and use the wheel}.")),
            ),
        )
        for index, (icon, action, tip) in enumerate(buttons):
            rect = FRect(corner[0], corner[1] - size, size, size)
            rect.move_ip(Vector2((1, 0) if across else (0, -1)) * index * (size + 5))
            canvas.keep_clear.append(rect)
            spot_id = f"{self._name}:{icon}"
            look, role = theme.FELT_BUTTON, Role.FIT if icon == "fit" else None
            elements.button(
                canvas, spot_id, rect, "", action, look, icon, tip=tip, keeps_grip=True, role=role
            )

    def _still_suits(self, fit: Lens, cells: Collection[Cell]) -> bool:
        """The view holds still if it can, so that the cell a hand is making for stays put."""
        old = self._fit
        if old.rect != fit.rect or not 0.99 < fit.radius / old.radius < 1.15:
            return False
        room = fit.rect.inflate(-hexes.ROOT3 * old.radius, -2 * old.radius)
        return all(room.collidepoint(old.point(cell)) for cell in cells)

    def _choose(self, centre: Vector2, radius: float) -> None:
        # The board can be pushed aside, but not lost.
        points = [hexes.to_point(cell) for cell in self._cells] or [(0.0, 0.0)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        centre = Vector2(max(min(xs), min(max(xs), centre.x)), max(min(ys), min(max(ys), centre.y)))
        self._chosen = Lens(self._fit.rect, centre, radius)
