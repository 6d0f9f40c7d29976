"""Fingers on a touch screen. One drags or taps; a second turns the piece in hand, or pinches."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Event, Vector2

from hivegames.ui.input.controls import NOWHERE, TOUCH, Controls
from hivegames.ui.input.devices.listener import Display, Pressable
from hivegames.ui.input.hotspots import ZOOM_STEP
from hivegames.ui.render.motion import Motion

_LONG_PRESS = 650  # Milliseconds, after which a touch was for reading a hover card.
_TRACKPAD = -1  # The touch id that SDL gives to fingers which are really working the mouse.


@dataclass
class _Finger:
    controls: Controls
    point: Vector2
    began: float
    who: str | None = None  # Its pointer. A second finger only helps the first, and has none.


class Fingers:
    def __init__(
        self, display: Display, controls: Controls, motion: Motion, scene: Callable[[], Pressable]
    ) -> None:
        self._display, self._main, self._motion, self._scene = display, controls, motion, scene
        self._down: dict[tuple[int, int], _Finger] = {}
        self.are_used = False  # SDL lists trackpads among touch screens, so only a touch tells.

    def handle(self, event: Event) -> None:
        touching = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
        if event.type not in touching or event.touch_id == _TRACKPAD:
            return
        self.are_used = True
        key = (event.touch_id, event.finger_id)
        width, height = self._display.size
        point = self._display.in_units((event.x * width, event.y * height))
        if event.type == pygame.FINGERDOWN:
            if key in self._down:  # Its lifting was never reported.
                self._lift(self._down.pop(key), point, inside=False)
            self._down[key] = self._touch(point)
        elif key in self._down and event.type == pygame.FINGERMOTION:
            self._move(self._down[key], point)
        elif key in self._down:
            self._lift(self._down.pop(key), point, 0 <= event.x <= 1 and 0 <= event.y <= 1)

    def forget(self) -> None:
        self._down.clear()

    def _touch(self, point: Vector2) -> _Finger:
        self._main.hear_from(TOUCH)
        controls = self._main.reached_by(TOUCH, point)
        finger = _Finger(controls, point, self._motion.now)
        taken = [other.who for other in self._beside(finger) if other.who]
        top = next(iter(controls.under(point)), None)
        if taken and not (controls.shared and top and (top.piece or top.click)):
            for who in (who for who in taken[:1] if who in controls.hands.grips):
                controls.turn(who, -1 if point.x < controls.pointers[who].position.x else 1)
            return finger
        names = itertools.chain([TOUCH], (f"{TOUCH} {n}" for n in itertools.count(2)))
        finger.who = next(name for name in names if name not in taken)
        self._scene().pressed(controls.press(finger.who, point))
        return finger

    def _move(self, finger: _Finger, point: Vector2) -> None:
        controls, before, finger.point = finger.controls, finger.point, point
        other = next(iter(self._beside(finger)), None)
        if other and not (finger.who and other.who) and not controls.hands.grips:
            spans = [max(1, at.distance_to(other.point)) for at in (before, point)]
            controls.withdraw(finger.who or other.who or "")  # A pinch is no tap, and no drag.
            controls.zoom(math.log(spans[1] / spans[0], ZOOM_STEP), point.lerp(other.point, 0.5))
        elif finger.who:
            controls.move(finger.who, point)

    def _lift(self, finger: _Finger, point: Vector2, inside: bool) -> None:
        controls, who = finger.controls, finger.who
        if who is None or who not in controls.pointers:
            return
        pointer = controls.pointers[who]
        read = pointer.pressed and pointer.pressed.tip and not controls.hands.grips
        if read and self._motion.now - finger.began >= _LONG_PRESS:
            pointer.moved = True
        self._main.hear_from(TOUCH)
        controls.release(who, point, inside)
        controls.move(who, Vector2(NOWHERE))  # A finger does not hover.
        if who != TOUCH:
            controls.withdraw(who)  # No later tap would be known as this finger’s.

    def _beside(self, finger: _Finger) -> list[_Finger]:
        return [f for f in self._down.values() if f is not finger and f.controls is finger.controls]
