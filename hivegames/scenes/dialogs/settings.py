"""The settings."""

import functools
from typing import get_args

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.scenes.players.learner import Learner
from hivegames.storage import file_types
from hivegames.storage.settings import Speed
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_ROW, _ROWS = 52, 9 + file_types.CAN_CLAIM


class SettingsScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._learner = Learner(app)

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        room = self.card(canvas, "Settings", 520, 164 + _ROWS * _ROW)
        rows = [FRect(room.left, room.top + n * _ROW, room.width, 42) for n in range(_ROWS)]
        controls = [FRect(row.right - 280, row.top, 280, row.height) for row in rows]

        elements.switch(canvas, "sound", rows[0], "Sound", not settings.muted, self._set_sound)
        canvas.text("Volume", rows[1].midleft, canvas.reading(theme.BODY))
        elements.slider(
            canvas, "volume", controls[1], settings.volume / 100, self._slide, self._sample
        )
        canvas.text("Animation speed", rows[2].midleft, canvas.reading(theme.BODY))
        speeds = [(speed, speed.title(), "") for speed in get_args(Speed)]
        set_speed = functools.partial(self._set, "speed")
        elements.segments(canvas, "speed", controls[2], speeds, settings.speed, set_speed)
        for row, name, label, about in (
            (rows[3], "reduced_motion", "Reduced motion", "Nothing slides, shakes or pulses."),
            (rows[4], "larger_text", "Larger text", "For prompts, buttons, cards and the rules."),
            (rows[5], "full_screen", "Full screen", "F11 does the same."),
            (rows[6], "tips", "Tips", "A short tip, the first time that a rule matters."),
            (rows[7], "auto_end", "End empty turns", "A turn with no move left ends by itself."),
            (rows[8], "auto_roll", "Roll for me", "In a game with a die, it rolls by itself."),
        ):
            turn = functools.partial(self._set, name)
            elements.switch(canvas, name, row, label, getattr(settings, name), turn, about)
        if file_types.CAN_CLAIM:
            label, claimed = "Open saves and packs from the desktop", file_types.are_claimed()
            about = "Windows then opens .hivesave and .hivepack files with this program."
            elements.switch(canvas, "file-types", rows[-1], label, claimed, self._claim, about)
        self._learner.draw_reset(canvas, FRect(room.left, room.bottom - 46, 180, 46))
        self.done_button(canvas, room)

    def close(self) -> None:
        self.app.save_settings()
        super().close()

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()

    def _claim(self, wanted: bool) -> None:
        try:
            file_types.claim(wanted)
        except OSError as error:
            self.app.notify(f"Windows would not change that ({error.strerror}).", self)

    def _set_sound(self, on: bool) -> None:
        self._set("muted", not on)

    def _slide(self, share: float) -> None:
        self.app.settings.volume = round(share * 100)

    def _sample(self) -> None:
        self.app.save_settings()
        self.app.sounds.play("drop")
