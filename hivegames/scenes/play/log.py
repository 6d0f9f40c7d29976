"""The log: the game so far, in plain sentences."""

from collections.abc import Sequence

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.session.prompts import Prompt
from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.scroll import Scroll


class LogScene(Dialog):
    first_focus = ("previous",)

    def __init__(self, app: App, lines: Sequence[Prompt], seats: Sequence[Seat]) -> None:
        super().__init__(app)
        self._lines, self._seats = lines, seats
        self._scroll = Scroll(14, 32, first=len(lines))

    def draw(self, canvas: Canvas) -> None:
        width = 900 if canvas.larger_text else 720
        room = self.card(canvas, "The game so far", width, self._scroll.height + 160)
        strong, plain = canvas.reading(theme.STRONG), canvas.reading(theme.BODY)
        for line, row in self._scroll.draw(canvas, room, self._lines):
            y = row.centery
            if line.seat is not None:
                elements.emblem(canvas, self._seats[line.seat].colour, (row.left + 24, y), 22)
            left = canvas.text(line.lead, (row.left + 44, y), strong, room=240).right + 5
            canvas.text(line.text, (left, y), plain, room=row.right - left - 10)
        if not self._lines:
            canvas.text("Nobody has moved yet.", (room.centerx, room.centery - 28), plain, "centre")
