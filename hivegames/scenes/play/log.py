"""The log: the game so far, in plain sentences."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs import Dialog
from hivegames.ui import theme, widgets
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Hotspot
from hivegames.ui.seats import Seat
from hivegames.ui.table import Prompt

_ROWS, _PITCH = 14, 32


class LogScene(Dialog):
    def __init__(self, app: App, lines: Sequence[Prompt], seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self._lines, self._seats = lines, seats
        self._last_page = self._first = max(0, len(lines) - _ROWS)

    def draw(self, canvas: Canvas) -> None:
        room = self.card(
            canvas, "The game so far", 900 if canvas.larger_text else 720, 174 + _ROWS * _PITCH
        )
        well = FRect(room.topleft, (room.width, _ROWS * _PITCH + 14))
        canvas.panel(well, theme.PAPER_WELL)
        canvas.offer(
            Hotspot("lines", well, scroll=lambda notches: self._scroll(-2 * round(notches)))
        )
        if not self._lines:
            canvas.text("Nobody has moved yet.", well.center, theme.BODY, "centre")
        for index, line in enumerate(self._lines[self._first : self._first + _ROWS]):
            y = well.top + 7 + (index + 0.5) * _PITCH
            if line.seat is not None:
                widgets.emblem(canvas, self._seats[line.seat].colour, (well.left + 24, y), 22)
            strong, plain = canvas.reading(theme.STRONG), canvas.reading(theme.BODY)
            left = canvas.text(line.lead, (well.left + 44, y), strong, room=240).right + 5
            canvas.text(line.text, (left, y), plain, room=well.right - left - 10)
        for label, icon, way, left, end in (
            ("Earlier", "previous", -1, room.left, self._first == 0),
            ("Later", "next", 1, room.right - 140, self._first == self._last_page),
        ):
            widgets.button(
                canvas,
                icon,
                FRect(left, room.bottom - 42, 140, 42),
                label,
                functools.partial(self._scroll, way * (_ROWS - 1)),
                icon=icon,
                why_not=f"There is nothing {label.lower()}." if end else None,
            )

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(self._last_page, self._first + rows))
