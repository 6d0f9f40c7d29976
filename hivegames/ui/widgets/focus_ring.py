"""Shows where the keyboard and each gamepad stand."""

from collections.abc import Sequence

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_GLIDE = 70  # Milliseconds.
_TAG = theme.Look(theme.FOCUS, theme.FOCUS, 99, border=theme.SHADOW, border_width=1.5)


def draw(canvas: Canvas, cursors: Sequence[Cursor]) -> None:
    shown = [(cursor, cursor.here) for cursor in cursors if cursor.shown and cursor.here]
    for cursor, here in shown:
        spot = here.spot
        goal = spot.rect if spot.hexagonal or not spot.within else spot.rect.clip(spot.within)
        centre, _ = canvas.motion.travel(cursor, spot.id, goal.center, _GLIDE)
        rect = around(centre, *goal.size)
        canvas.landmark(f"focus:{cursor.name}", goal)
        _ring(canvas, rect, spot.hexagonal)
        fellows = [other for other, _ in shown if other.controls is cursor.controls]
        if fellows[1:]:
            stacked = [other for other, at in shown if at.spot is spot].index(cursor)
            tag = around((rect.centerx, rect.top - 16 - 28 * stacked), 110, 30)
            at, style = tag.clamp(canvas.rect).center, theme.STRONG.sized(13)
            elements.note(canvas, cursor.name.capitalize(), at, look=_TAG, style=style)


def _ring(canvas: Canvas, rect: FRect, hexagonal: bool) -> None:
    """Dark, bright and white together, so that it shows on felt and card, and to any eye."""
    for colour, width in ((theme.SHADOW, 9), (theme.FOCUS, 5.5), ("#FFFFFF", 1.6)):
        if hexagonal:
            radius = rect.height / 2 + 3
            marks.outline(canvas, rect.center, radius, colour, round(width * 50 / max(35, radius)))
        else:
            size = round(rect.width) + 6, round(rect.height) + 6
            corner = min(size) / 2 if max(size) < 36 else 13
            body = svg.rect(-size[0] / 2, -size[1] / 2, *size, corner, svg.stroke(colour, width))
            canvas.shape(body, rect.center, (size[0] + 10, size[1] + 10))
