"""The tray along the bottom: which tile lies in which slot, and on which page."""

import functools
import math
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.hexes import ROOT3
from hivegames.ui.board.piece_layer import Pose
from hivegames.ui.board.table_parts import TURN_BUTTONS
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

LABEL_WIDTH = 106
_LARGEST, _SMALLEST = 48, 37  # Radii. A smaller tile would be hard to read.
_GAP = 3.2
_ONE_ROW, _TWO_ROWS = 132, 190


def _in_a_row(width: float, radius: float) -> int:
    return max(1, int((width - 8) / (ROOT3 * radius + _GAP)))


def tray_height(well_width: float, tiles: int) -> float:
    return _ONE_ROW if tiles <= _in_a_row(well_width, _SMALLEST) else _TWO_ROWS


def rooms_beside(well: FRect, tiles: Sequence[Pose]) -> list[FRect]:
    """For the turn buttons: at either end of the tiles, where the well has room."""
    if not tiles:
        return []
    reach, xs = tiles[0].radius + TURN_BUTTONS[0] / 2 + 4, [tile.x for tile in tiles]
    rooms = (around((x, well.centery), *TURN_BUTTONS) for x in (min(xs) - reach, max(xs) + reach))
    return [room for room in rooms if well.contains(room)]


class Tray:
    """Tiles keep their slots, so that the eye can find them again. They close ranks only when
    that saves a page or a row, or lets them be drawn at full size."""

    def __init__(self, smallest: float = _SMALLEST, steady: bool = False) -> None:
        """In a `steady` one, which has a room of fixed size, only saving a page is worth it."""
        self._smallest, self._steady = smallest, steady
        self._slots: list[int] = []  # A slot remembers the tile that has left it.
        self._here: set[int] = set()
        self._page = 0
        self.pages = 1

    def arrange(self, well: FRect, tiles: Sequence[int]) -> dict[int, Pose]:
        """Where each tile on the open page lies."""
        arrived = [tile for tile in tiles if tile not in self._here]
        returning = bool(self._here)
        self._here = set(tiles)
        for tile in (tile for tile in arrived if tile not in self._slots):
            free = next((n for n, old in enumerate(self._slots) if old not in self._here), None)
            if free is None:
                self._slots.append(tile)
            else:
                self._slots[free] = tile
        closed, open_ = (self._shape(well, len(each)) for each in (tiles, self._slots))
        if closed[0] != open_[0] if self._steady else closed != open_:
            self._slots = [tile for tile in self._slots if tile in self._here]

        self.pages, rows, _ = self._shape(well, len(self._slots))
        columns = max(1, math.ceil(len(self._slots) / rows / self.pages))
        each = rows * columns
        if arrived and returning:
            self._page = self._slots.index(arrived[-1]) // each
        self._page = min(self._page, self.pages - 1)
        pitch = min(108, (well.width - 8) / columns)
        radius = min(_LARGEST, (pitch - _GAP) / ROOT3, (well.height - 6) / rows / 2.16)
        return {
            tile: Pose(
                well.centerx + (slot % columns - (columns - 1) / 2) * pitch,
                well.top + 3 + (slot // columns + 0.5) * (well.height - 6) / rows - radius * 0.08,
                radius,
            )
            for slot, tile in enumerate(self._slots[self._page * each :][:each])
            if tile in self._here
        }

    def rows_for(self, well_width: float, tiles: int) -> int:
        return max(1, math.ceil(tiles / _in_a_row(well_width, self._smallest)))

    def draw_label(self, canvas: Canvas, rect: FRect, title: str, figure: int, unit: str) -> None:
        x = rect.left + LABEL_WIDTH / 2 + 2
        y = rect.centery - (28 if self.pages > 1 else 2)
        room = LABEL_WIDTH - 12
        canvas.text(title, (x, y - 36), theme.HEADING.inked(theme.CREAM), "centre", room)
        canvas.text(str(figure), (x, y), theme.TITLE.sized(38).inked(theme.LEGAL), "centre")
        canvas.text(unit, (x, y + 32), theme.LABEL.inked(theme.CREAM), "centre", room)
        canvas.keep_clear += [FRect(x - room / 2, y - 48, room, 92)] * 4
        self.draw_pager(canvas, FRect(x - 44, y + 56, 88, 40))

    def draw_pager(self, canvas: Canvas, rect: FRect) -> None:
        if self.pages > 1:
            label, turn = f"{self._page + 1} of {self.pages}", functools.partial(self.turn_page, -1)
            elements.button(canvas, "tray:page", rect, label, turn, icon="next", size=15)

    def turn_page(self, notches: float) -> None:
        self._page = (self._page + (notches < 0) - (notches > 0)) % self.pages

    def _shape(self, well: FRect, tiles: int) -> tuple[int, int, bool]:
        """The pages and rows that so many tiles need, and whether they can be at full size."""
        across = _in_a_row(well.width, self._smallest)
        most = max(1, int(well.height / self._smallest / 2.16))

        def radius(rows: int) -> float:
            pitch = (well.width - 8) / max(1, math.ceil(tiles / rows))
            return min(_LARGEST, (pitch - _GAP) / ROOT3, (well.height - 6) / rows / 2.16)

        rows = max(range(1, most + 1), key=radius)
        pages = max(1, math.ceil(tiles / (rows * across)))
        return pages, rows, tiles <= _in_a_row(well.width, _LARGEST)
