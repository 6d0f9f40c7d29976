"""Gamepads, by the names of an Xbox pad's buttons. SDL maps other makes onto those."""

import contextlib
import itertools
from typing import Any

import pygame
from pygame import Event, Vector2

from hivegames.ui.input.controls import GAMEPAD, Controls
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.input.devices.listener import Listening
from hivegames.ui.input.devices.stops import DOWN, LEFT, RIGHT, UP, Way
from hivegames.ui.render.motion import Motion

_WAYS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: -1, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 1}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
# Shares of an axis's travel. The gap keeps a trembling thumb from stepping twice.
_PUSHED, _RELEASED = 0.6, 0.35
_PAN = 0.6  # Units a millisecond, at full tilt.


class Gamepads:
    def __init__(self, controls: Controls, motion: Motion, scene: Listening) -> None:
        self._controls, self._motion, self._scene = controls, motion, scene
        self._pads: dict[int, _Pad] = {}  # By SDL's instance id.
        self._opened: list[Any] = []  # SDL reports a pad only while it is open.
        self._sdl: Any = None

    @property
    def cursors(self) -> list[Cursor]:
        return [pad.cursor for pad in self._pads.values()]

    @property
    def number(self) -> int:
        return max(len(self._opened), len(self._pads))

    def start(self) -> None:
        """Looking for pads can be slow, so it waits until the title is up."""
        with contextlib.suppress(ImportError, pygame.error):
            from pygame._sdl2 import controller

            controller.init()
            self._sdl = controller

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if self._sdl:
                with contextlib.suppress(pygame.error, IndexError):  # It has gone again.
                    self._opened.append(self._sdl.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._opened = [pad for pad in self._opened if pad.attached()]
                if pad := self._pads.pop(event.instance_id, None):
                    self._controls.unplug(pad.cursor.name)
            case pygame.CONTROLLERBUTTONDOWN:
                self._pad(event).press(event.button)
            case pygame.CONTROLLERBUTTONUP if event.button in _WAYS:
                self._pad(event).cursor.let_up(_WAYS[event.button])
            case pygame.CONTROLLERAXISMOTION:
                self._pad(event).tilt(event.axis, event.value / 32767)

    def update(self, elapsed: float) -> bool:
        tilted = [(pad, pad.stick(_RIGHT_STICK)) for pad in self._pads.values()]
        panning = [(pad, tilt) for pad, tilt in tilted if tilt.length() > _RELEASED]
        for pad, tilt in panning:
            pad.cursor.pan(-_PAN * elapsed * tilt)
        return bool(panning)

    def _pad(self, event: Event) -> "_Pad":
        if event.instance_id not in self._pads:
            taken = [cursor.name for cursor in self.cursors]
            name = next(n for k in itertools.count(1) if (n := f"{GAMEPAD} {k}") not in taken)
            cursor = Cursor(name, self._controls, self._motion, self._scene)
            self._pads[event.instance_id] = _Pad(cursor, self._controls)
        return self._pads[event.instance_id]


class _Pad:
    def __init__(self, cursor: Cursor, controls: Controls) -> None:
        self.cursor, self._main = cursor, controls
        self._axes: dict[int, float] = {}
        self._leaning: Way | None = None
        self._pulled: set[int] = set()

    def stick(self, axes: tuple[int, int]) -> Vector2:
        return Vector2([self._axes.get(axis, 0) for axis in axes])

    def press(self, button: int) -> None:
        cursor = self.cursor
        match button:
            case _ if button in _WAYS:
                cursor.press_way(_WAYS[button])
            case pygame.CONTROLLER_BUTTON_A:
                cursor.choose()
            case pygame.CONTROLLER_BUTTON_X:
                cursor.turn(1)
            case pygame.CONTROLLER_BUTTON_LEFTSHOULDER | pygame.CONTROLLER_BUTTON_RIGHTSHOULDER:
                cursor.tab(1 if button == pygame.CONTROLLER_BUTTON_RIGHTSHOULDER else -1)
            case pygame.CONTROLLER_BUTTON_B:
                # In a lane, one press too many must not stop everybody's race.
                if not cursor.cancel() and cursor.controls is self._main:
                    cursor.send(pygame.K_ESCAPE)
            case pygame.CONTROLLER_BUTTON_Y:
                cursor.go_on()
            case pygame.CONTROLLER_BUTTON_START:
                cursor.cancel()
                cursor.send(pygame.K_ESCAPE)
            case pygame.CONTROLLER_BUTTON_BACK:
                cursor.send(pygame.K_h)
        self._main.hear_from(cursor.name, steered=True)

    def tilt(self, axis: int, share: float) -> None:
        self._axes[axis] = share
        if axis in _TRIGGERS and share < _RELEASED:
            self._pulled.discard(axis)
        elif axis in _TRIGGERS and share > _PUSHED and axis not in self._pulled:
            self._pulled.add(axis)
            cursor = self.cursor
            (cursor.turn if cursor.controls.can_turn(cursor.name) else cursor.zoom)(_TRIGGERS[axis])
        elif axis in _LEFT_STICK:
            stick = self.stick(_LEFT_STICK)
            if self._leaning and stick.dot(self._leaning) < _RELEASED:
                self.cursor.let_up(self._leaning)
                self._leaning = None
            way = max(_WAYS.values(), key=stick.dot)
            if self._leaning is None and stick.dot(way) > _PUSHED:
                self._leaning = way
                self.cursor.press_way(way)
