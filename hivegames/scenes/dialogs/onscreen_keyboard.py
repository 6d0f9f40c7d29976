"""A keyboard on the screen, to spell a name with a gamepad or a finger."""

import functools
from collections.abc import Callable

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import MOST_CHARACTERS

_PAGES = (
    ("abcdefghij", "klmnopqrst", "uvwxyz-’,.", "1234567890"),
    ("áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüýÿ", "čšžłńśźżğş"),
)
_KEY, _GAP = 62, 6


def spell(app: App, text: str, change: Callable[[str], object]) -> None:
    app.push(OnscreenKeyboard(app, text, change))


class OnscreenKeyboard(Dialog):
    first_focus = ("letter:a",)

    def __init__(self, app: App, text: str, change: Callable[[str], object]) -> None:
        super().__init__(app)
        self._text, self._change = text, change
        self._page = 0
        self._shifted = False  # The other case than a name would have here.

    def draw(self, canvas: Canvas) -> None:
        pitch = _KEY + _GAP
        room = self.card(canvas, "Spell a name", 10 * pitch + 46, 5 * pitch + 166)
        field = FRect(room.topleft, (room.width, 52))
        canvas.panel(field, theme.FIELD.rimmed(theme.LINK, 2))
        style = theme.HEADING.sized(24)
        end = canvas.text(self._text, (field.left + 16, field.centery), style, room=room.width - 32)
        canvas.bar(FRect(end.right + 2, field.centery - 14, 2, 28), theme.INK)
        capital = self._shifted != (self._text[-1:] in ("", " ", "-"))
        for row, letters in enumerate(_PAGES[self._page]):
            for column, letter in enumerate(letters):
                rect = FRect(room.left + column * pitch, room.top + 66 + row * pitch, _KEY, _KEY)
                shown = letter.upper() if capital else letter
                add = functools.partial(self._write, self._text + shown)
                elements.button(canvas, f"letter:{letter}", rect, shown, add, size=26)
        keys = (
            ("case", "Aa", lambda: setattr(self, "_shifted", not self._shifted), 1),
            ("page", "abc" if self._page else "áéñ", self._turn_page, 1),
            ("space", "Space", lambda: self._write(self._text + " "), 3),
            ("rub-out", "Rub out", lambda: self._write(self._text[:-1]), 2),
            ("clear", "Clear", lambda: self._write(""), 1),
            ("done", "Done", self.close, 2),
        )
        left = room.left
        for spot_id, label, action, span in keys:
            rect = FRect(left, room.top + 66 + 4 * pitch, span * pitch - _GAP, _KEY)
            look = theme.MAIN if spot_id == "done" else theme.PLAIN_BUTTON
            elements.button(canvas, spot_id, rect, label, action, look, size=19)
            left += span * pitch

    def _turn_page(self) -> None:
        self._page = 1 - self._page

    def _write(self, text: str) -> None:
        self._text, self._shifted = text[:MOST_CHARACTERS], False
        self._change(self._text)
