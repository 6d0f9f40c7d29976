"""Lines in a well, a page at a time, with buttons under it to go earlier and later."""

import functools
from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

T = TypeVar("T")


class Scroll:
    def __init__(self, rows: int, pitch: int, first: int = 0) -> None:
        self._rows, self._pitch, self._first = rows, pitch, first
        self.height = rows * pitch + 14  # Of the well.

    def draw(self, canvas: Canvas, room: FRect, lines: Sequence[T]) -> list[tuple[T, FRect]]:
        """Returns the lines that are in view, each with its place, for the caller to write."""
        last = max(0, len(lines) - self._rows)
        self._first = first = max(0, min(last, self._first))
        well = FRect(room.topleft, (room.width, self.height))
        canvas.panel(well, theme.PAPER_WELL)
        canvas.offer(Hotspot("lines", well, scroll=lambda notches: self._move(-2 * round(notches))))
        for label, icon, way, left, end in (
            ("Earlier", "previous", -1, room.left, first == 0),
            ("Later", "next", 1, room.right - 140, first == last),
        ):
            elements.button(
                canvas,
                icon,
                FRect(left, room.bottom - 42, 140, 42),
                label,
                functools.partial(self._move, way * (self._rows - 1)),
                icon=icon,
                why_not=f"There is nothing {label.lower()}." if end else None,
            )
        if last:
            where = f"Lines {first + 1} to {first + self._rows} of {len(lines)}"
            canvas.text(where, (room.centerx, room.bottom - 22), theme.LABEL, "centre")
        return [
            (line, FRect(well.left, well.top + 7 + index * self._pitch, well.width, self._pitch))
            for index, line in enumerate(lines[first : first + self._rows])
        ]

    def _move(self, rows: int) -> None:
        self._first += rows
