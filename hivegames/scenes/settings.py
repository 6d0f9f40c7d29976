"""The settings."""

import functools
from typing import get_args

from pygame import FRect

from hivegames.files.settings import Speed
from hivegames.scenes.dialogs import Dialog
from hivegames.ui import theme, widgets
from hivegames.ui.canvas import Canvas

_ROW = 54


class SettingsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        room = self.card(canvas, "Settings", 520, 164 + 5 * _ROW)
        rows = [FRect(room.left, room.top + n * _ROW, room.width, 42) for n in range(5)]
        controls = [FRect(row.right - 280, row.top, 280, row.height) for row in rows]

        widgets.switch(canvas, "sound", rows[0], "Sound", not settings.muted, self._set_sound)
        canvas.text("Volume", rows[1].midleft, theme.BODY)
        widgets.slider(
            canvas, "volume", controls[1], settings.volume / 100, self._slide, self._sample
        )
        canvas.text("Animation speed", rows[2].midleft, theme.BODY)
        speeds = [(speed, speed.title(), "") for speed in get_args(Speed)]
        set_speed = functools.partial(self._set, "speed")
        widgets.segments(canvas, "speed", controls[2], speeds, settings.speed, set_speed)
        for row, name, label, about in (
            (rows[3], "reduced_motion", "Reduced motion", "Nothing slides, shakes or pulses."),
            (rows[4], "full_screen", "Full screen", "F11 does the same."),
        ):
            turn = functools.partial(self._set, name)
            widgets.switch(canvas, name, row, label, getattr(settings, name), turn, about)
        done = FRect(room.right - 180, room.bottom - 46, 180, 46)
        widgets.button(canvas, "done", done, "Done", self.close, theme.MAIN, size=19)

    def close(self) -> None:
        self.app.save_settings()
        super().close()

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save_settings()

    def _set_sound(self, on: bool) -> None:
        self._set("muted", not on)

    def _slide(self, share: float) -> None:
        self.app.settings.volume = round(share * 100)

    def _sample(self) -> None:
        self.app.save_settings()
        self.app.sounds.play("drop")
