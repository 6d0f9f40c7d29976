"""Dialogs that ask for a name."""

import functools
from abc import abstractmethod
from collections.abc import Callable

import pygame
from pygame import Event, FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog
from hivegames.scenes.dialogs.onscreen_keyboard import spell
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.devices.keyboard import ENTER
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import TextFields


class TypingDialog(Dialog):
    """It has one field, in which Enter is as good as its main button."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._fields = TextFields(functools.partial(spell, app))

    def take_typing(self, event: Event) -> bool:
        typing = self._fields.focus and not self._fields.composing
        if typing and event.type == pygame.KEYDOWN and event.key in ENTER:
            self.submit()
            return True
        return self._fields.handle(event)

    def pressed(self, spot: Hotspot | None) -> None:
        self._fields.pressed(spot)

    def left(self) -> None:
        self._fields.leave()

    @abstractmethod
    def submit(self) -> None: ...


class NameDialog(TypingDialog):
    first_focus = ("name",)

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        take: Callable[[str], object],
        about: str = "It is shown in the list of games.",
    ) -> None:
        super().__init__(app)
        self._about = about
        self._title, self._name, self._take, self._fresh = title, name, take, True

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, self._title, 520, 250)
        canvas.text(self._about, (room.left, room.top + 8), theme.LABEL, room=room.width)
        field = FRect(room.left, room.top + 28, room.width, 44)
        rename = functools.partial(setattr, self, "_name")
        self._fields.draw(canvas, "name", field, self._name, "Type a name", rename, self._fresh)
        self._fresh = False
        rect = FRect(room.right - 180, room.bottom - 46, 180, 46)
        elements.button(canvas, "done", rect, "Done", self.submit, theme.MAIN, size=19)

    def submit(self) -> None:
        self.close()
        self._take(self._name.strip())
