"""What every sheet has: a backing, a heading, and perhaps a button to close it."""

from collections.abc import Callable

from pygame import FRect

from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

SHEET = theme.Look("#3A2614", "#22150A", 18, "#120A04", 3, theme.BRASS, 2, shadow=18)
_HEADING = theme.HEADING.sized(21).inked(theme.GOLD)


def sheet(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, title: str, close: Callable[[], None] | None
) -> FRect:
    canvas.panel(rect, SHEET)
    canvas.cover(rect)
    inputs.cover(canvas, rect)
    canvas.text(title, (rect.left + 20, rect.top + 24), _HEADING, room=rect.width - 90)
    if close:
        button = FRect(rect.right - 46, rect.top + 7, 36, 34)
        elements.button(canvas, str(keys.CLOSE), button, "", close, theme.BAR_BUTTON, "cross")
    return FRect(rect.left + 20, rect.top + 48, rect.width - 40, rect.height - 62)
