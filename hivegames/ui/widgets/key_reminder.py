"""Says which keys do what, for a moment after the keyboard or a gamepad is first used."""

import math
from collections.abc import Sequence

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, kind_of
from hivegames.ui.input.devices.hub import Devices
from hivegames.ui.render import theme
from hivegames.ui.widgets import info_panel
from hivegames.ui.widgets.clear_place import ClearPlace

_SHOWN_FOR = 9000  # Milliseconds.
_KEYS = {
    KEYBOARD: ("Arrows or Tab: move", "Space: choose", "E: go on", "Esc: back", "F2: more"),
    GAMEPAD: ("D-pad or bumpers: move", "A: choose", "X: turn", "Y: go on", "B: back"),
}
_LOOK = theme.COUNTER.rimmed(theme.FOCUS, 1.5).rounded(11)
_WORDS, _LINE = theme.BODY.sized(14).inked(theme.CREAM), 20


class KeyReminder:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._first_used: dict[tuple[str, bool], float] = {}
        self._place = ClearPlace()

    def draw_in_panel(self, canvas: Canvas) -> None:
        """At a table: after the coach, whom it waits for, and before the log, which makes room."""
        room = canvas.info_room
        if not (room and canvas.live and (parts := self._due(canvas))):
            return
        rect = info_panel.take_foot(canvas, min(room.height, 8 + _LINE * math.ceil(len(parts) / 2)))
        canvas.panel(rect, _LOOK)
        second = max(canvas.width_of(part, _WORDS) for part in parts[::2]) + 26
        for index, part in enumerate(parts):
            row, column = divmod(index, 2)
            canvas.text(
                part, (rect.left + (12, second)[column], rect.top + 14 + _LINE * row), _WORDS
            )

    def draw(self, canvas: Canvas) -> None:
        """Away from a table, where it covers least: in a line, or else in a column."""
        if info_panel.INFO_PANEL in canvas.places or not (parts := self._due(canvas)):
            return
        forms = (("  ·  ".join(parts),), parts)
        sizes = [
            (max(canvas.width_of(line, _WORDS) for line in form) + 26, 2 + _LINE * len(form))
            for form in forms
        ]
        rect = self._place.find(canvas, sizes)
        canvas.hide_text(rect)
        canvas.panel(rect, _LOOK)
        lines = forms[rect.height > sizes[0][1]]
        canvas.block(lines, (rect.left + 13, rect.centery), _WORDS, _LINE)

    def _due(self, canvas: Canvas) -> Sequence[str]:
        shown = [cursor for cursor in self._devices.cursors if cursor.shown and cursor.here]
        if len(shown) != 1 or canvas.controls.lanes or canvas.controls.callout:
            return ()
        kind = kind_of(shown[0].name)
        moving = any(spot.piece for spot in canvas.hotspots.values())  # It is told again then.
        until = self._first_used.setdefault((kind, moving), canvas.motion.now) + _SHOWN_FOR
        if until <= canvas.motion.now:
            return ()
        canvas.motion.wake_in(until - canvas.motion.now)
        return _KEYS[kind]
