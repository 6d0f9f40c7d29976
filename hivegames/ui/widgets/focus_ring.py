"""Shows where the keyboard and each gamepad stand, and for a moment which keys do what."""

import math
from collections.abc import Sequence

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, kind_of
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.theme import Style
from hivegames.ui.widgets import elements, info_panel, marks
from hivegames.ui.widgets.clear_place import ClearPlace

_GLIDE, _REMINDED_FOR = 70, 9000  # Milliseconds.
_REMINDERS = {
    KEYBOARD: ("Arrows or Tab: move", "Space: choose", "E: go on", "Esc: back", "F2: more"),
    GAMEPAD: ("D-pad or bumpers: move", "A: choose", "X: turn", "Y: go on", "B: back"),
}
_TAG = theme.Look(theme.FOCUS, theme.FOCUS, 99, border=theme.SHADOW, border_width=1.5)


class FocusRings:
    def __init__(self) -> None:
        self._first_used: dict[tuple[str, bool], float] = {}
        self._place = ClearPlace()

    def draw(self, canvas: Canvas, cursors: Sequence[Cursor]) -> None:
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
        if len(shown) == 1 and not (canvas.controls.lanes or canvas.controls.callout):
            self._remind(canvas, kind_of(shown[0][0].name))

    def _remind(self, canvas: Canvas, kind: str) -> None:
        moving = any(spot.piece for spot in canvas.hotspots.values())  # It is told again then.
        room = canvas.info_room
        if info_panel.INFO_PANEL in canvas.places and room is None:
            return  # The coach has the panel, so it waits.
        left = self._first_used.setdefault((kind, moving), canvas.motion.now) + _REMINDED_FOR
        if (left := left - canvas.motion.now) > 0:
            canvas.motion.wake_in(left)
            style, parts = theme.BODY.sized(15).inked(theme.CREAM), _REMINDERS[kind]
            if room:
                _remind_in_panel(canvas, parts, style.sized(14))
                return
            forms = (("  ·  ".join(parts),), parts)  # In a column, if a line would cover more.
            sizes = [
                (max(canvas.width_of(line, style) for line in form) + 26, 10 + 22 * len(form))
                for form in forms
            ]
            rect = self._place.find(canvas, sizes)
            canvas.hide_text(rect)
            canvas.panel(rect, theme.COUNTER.rimmed(theme.FOCUS, 1.5).rounded(16))
            for row, line in enumerate(forms[rect.height > sizes[0][1]]):
                canvas.text(line, (rect.left + 13, rect.top + 16 + 22 * row), style)


def _remind_in_panel(canvas: Canvas, parts: Sequence[str], style: Style) -> None:
    """Along its foot, in two columns."""
    rect = info_panel.take_foot(canvas, 12 + 20 * math.ceil(len(parts) / 2))
    canvas.hide_text(rect)
    canvas.panel(rect, theme.COUNTER.rimmed(theme.FOCUS, 1.5).rounded(14))
    second = max(canvas.width_of(part, style) for part in parts[::2]) + 26
    for index, part in enumerate(parts):
        row, column = divmod(index, 2)
        canvas.text(part, (rect.left + (12, second)[column], rect.top + 16 + 20 * row), style)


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
