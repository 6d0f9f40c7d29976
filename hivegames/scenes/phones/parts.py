"""What the pages on a phone share: the wood, and a card with a few words."""

from pygame import FRect

from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

GAP = 6
_WORDS = theme.BODY.sized(17)


def wood(canvas: Canvas) -> None:
    canvas.layer("wood", lambda: canvas.texture("wood", canvas.rect))


def card(canvas: Canvas, seat: Seat, heading: str, words: str, button: bool = False) -> FRect:
    """In the middle of the screen. Returns the room for its button."""
    width = min(420, canvas.rect.width - 32)
    height = 130 + canvas.height_of(words, _WORDS, width - 32) + 62 * button
    rect = around(canvas.rect.center, width, height)
    canvas.panel(rect, theme.SHEET)
    canvas.offer(Hotspot("card", rect))
    elements.emblem(canvas, seat.colour, (rect.centerx, rect.top + 38), 48)
    canvas.text(heading, (rect.centerx, rect.top + 86), theme.TITLE.sized(26), "centre", width - 24)
    canvas.paragraph(words, (rect.left + 16, rect.top + 108), width - 32, _WORDS, "centre")
    return around((rect.centerx, rect.bottom - 46), 220, 54)
