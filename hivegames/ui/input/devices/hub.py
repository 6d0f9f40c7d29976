"""Hands each input event to its device."""

import math

import pygame
from pygame import Event

from hivegames.ui.input.controls import GAMEPAD, Controls, kind_of
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.input.devices.fingers import Fingers
from hivegames.ui.input.devices.gamepads import Gamepads
from hivegames.ui.input.devices.keyboard import Keyboard
from hivegames.ui.input.devices.listener import Listening
from hivegames.ui.input.devices.mouse import Mouse
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.window import Window


class Devices:
    def __init__(
        self, window: Window, controls: Controls, motion: Motion, scene: Listening
    ) -> None:
        self._controls = controls
        self._mouse = Mouse(window, controls, scene)
        self._fingers = Fingers(window, controls, motion, scene)
        self._keyboard = Keyboard(controls, motion, scene)
        self.gamepads = Gamepads(controls, motion, scene)

    @property
    def for_racing(self) -> float:
        """How many people could race side by side. A touch screen serves any number."""
        return math.inf if self._fingers.are_used else 2 + self.gamepads.number

    @property
    def gamepad_in_play(self) -> bool:
        controls = self._controls
        return any(kind_of(device) == GAMEPAD for device in (controls.device, *controls.steering))

    @property
    def cursors(self) -> list[Cursor]:
        return [self._keyboard.cursor, *self.gamepads.cursors]

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._controls.let_go()
            self._fingers.forget()
            for cursor in self.cursors:
                cursor.stand_still()
        for device in (self._mouse, self._fingers, self._keyboard, self.gamepads):
            device.handle(event)

    def update(self, elapsed: float) -> bool:
        """Repeats what is being held down. True if that did anything."""
        self._mouse.update(elapsed)
        moved = [cursor.repeat(elapsed) for cursor in self.cursors]
        return self.gamepads.update(elapsed) or any(moved)

    def follow(self) -> None:
        """Call it once a new frame's hotspots have been offered."""
        for cursor in self.cursors:
            cursor.follow()
