"""The meadow that lies behind the title and the setup."""

from pygame import FRect

from hivegames.ui import theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.easel import around


def meadow(canvas: Canvas) -> None:
    """Its corners are separate sprites, so that they stay in the corners of any window."""
    width, height = canvas.rect.size
    canvas.texture("meadow", canvas.rect)
    canvas.sprite("title/comb-left.svg", (90, 82), 180)
    canvas.sprite("title/comb-right.svg", (width - 90, 82), 180)
    canvas.sprite("title/flowers-left.svg", (75, height - 65), 150)
    canvas.sprite("title/flowers-right.svg", (width - 75, height - 65), 150)


def sheet(canvas: Canvas, title: str) -> FRect:
    """Starts a frame with a large titled card on the meadow. Returns the room inside it."""
    card = around(canvas.rect.center, 1160, 672)

    def background() -> None:
        meadow(canvas)
        canvas.panel(card, theme.SHEET)

    canvas.layer("sheet", background)
    room = card.inflate(-56, -44)
    canvas.sprite("title/badge.svg", (room.left + 22, room.top + 18), 50)
    canvas.text(title, (room.left + 56, room.top + 18), theme.TITLE.sized(32))
    return room
