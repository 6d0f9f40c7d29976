"""Pages of cards or tiles to pick one from."""

import functools
import math
from collections.abc import Callable, Sequence

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel

_GAP = 8
_PAGE = 520  # The height of a full page of choices.
_PICTURES, _WORDS, _MANY_WORDS = (11, 5), (4, 4), (3, 3)  # Columns and rows.
_MOST_LETTERS = 130


class Picker(Dialog):
    def __init__(
        self, app: App, title: str, choices: Sequence[Choice], pick: Callable[[Choice], object]
    ) -> None:
        super().__init__(app)
        self._title, self._choices, self._pick, self._page = title, choices, pick, 0
        letters = max((len(choice.label + choice.about) for choice in choices), default=0)
        worded = _MANY_WORDS if letters > _MOST_LETTERS else _WORDS
        self._columns, self._rows = worded if letters else _PICTURES
        self._pages = max(1, math.ceil(len(choices) / (self._columns * self._rows)))

    def draw(self, canvas: Canvas) -> None:
        rows = min(self._rows, max(1, math.ceil(len(self._choices) / self._columns)))
        room = self.card(canvas, self._title, 1160, 664 - (self._rows - rows) * _PAGE / self._rows)
        canvas.offer(Hotspot("choices", room, scroll=lambda notches: self._turn(-round(notches))))
        width, height = (room.width + _GAP) / self._columns, (room.height - 44) / rows
        first = self._page * self._columns * self._rows
        for index, choice in enumerate(self._choices[first:][: self._columns * self._rows]):
            row, column = divmod(index, self._columns)
            corner = (room.left + column * width, room.top + row * height)
            self._draw_choice(
                canvas, FRect(corner, (width - _GAP, height - _GAP)), first + index, choice
            )
        if self._pages > 1:
            y = room.bottom - 18
            canvas.text(
                f"Page {self._page + 1} of {self._pages}", (room.centerx, y), theme.BODY, "centre"
            )
            for icon, way in (("previous", -1), ("next", 1)):
                rect = FRect(room.centerx - 25 + 100 * way, y - 22, 50, 44)
                elements.button(
                    canvas, icon, rect, "", functools.partial(self._turn, way), icon=icon
                )

    def _draw_choice(self, canvas: Canvas, rect: FRect, number: int, choice: Choice) -> None:
        spot_id = f"pick:{number}"
        canvas.panel(rect, theme.PICKED if canvas.hovered(spot_id) else theme.UNPICKED)
        canvas.offer(Hotspot(spot_id, rect, functools.partial(self._choose, choice)))
        words = rect.inflate(-20, -12)
        if choice.picture:
            well = rect.inflate(-10, -12).move(0, -1)
            well.width = 92 if choice.label else well.width
            canvas.panel(well, theme.FELT_WELL)
            choice.picture(canvas, well.inflate(-6, -6))
            words = FRect(well.right + 8, words.top, words.right - well.right - 8, words.height)
        if choice.label:
            canvas.text(choice.label, (words.left, words.top + 11), theme.HEADING, room=words.width)
            style = info_panel.fitting(
                canvas, choice.about, theme.BODY.sized(15), words.width, words.height - 24
            )
            canvas.paragraph(choice.about, (words.left, words.top + 23), words.width, style)

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + pages))

    def _choose(self, choice: Choice) -> None:
        self.close()
        self._pick(choice)
