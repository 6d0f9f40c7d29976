"""The mouse, with the keys that change what its wheel and its right button do."""

from collections.abc import Callable

import pygame
from pygame import Event, Vector2

from hivegames.ui.input.controls import MOUSE, NOWHERE, Controls
from hivegames.ui.input.devices.listener import Display, Pressable

_FOCUSING = 60  # Milliseconds.


class Mouse:
    def __init__(
        self, display: Display, controls: Controls, scene: Callable[[], Pressable]
    ) -> None:
        self._display, self._main, self._scene = display, controls, scene
        self._controls = controls  # Those that it is over: the main ones, or its lane's.
        self._mods = 0
        self._outside = False
        self._just_focused = 0.0  # Milliseconds for which a press is the one that gave the focus.

    def update(self, elapsed: float) -> None:
        self._just_focused -= elapsed

    def handle(self, event: Event) -> None:
        if getattr(event, "touch", False):
            return  # SDL's copy of what a finger did.
        shift = bool(self._mods & pygame.KMOD_SHIFT)
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self._mods = event.mod
            case pygame.WINDOWFOCUSLOST:
                self._mods = 0
            case pygame.WINDOWFOCUSGAINED:
                self._just_focused = _FOCUSING
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._outside, point = False, self._point(event)
                self._main.hear_from(MOUSE)
                if self._just_focused <= 0 or self._is_on_button(point):
                    self._scene().pressed(self._controls.press(MOUSE, point))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                inside = not self._outside and self._display.holds(event.pos)
                point = self._point(event)
                self._controls.release(MOUSE, point, inside)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                point = self._point(event)
                self._main.hear_from(MOUSE)
                self._controls.move(MOUSE, point)
                grip = self._controls.hands.grips.get(MOUSE)
                if grip and grip.piece.turn is None:
                    self._controls.hands.put_back(MOUSE)
                else:
                    self._controls.turn(MOUSE, -1 if shift else 1)
            case pygame.MOUSEWHEEL:
                zoom = bool(self._mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                # Some systems send Shift and the wheel as a sideways scroll.
                self._controls.wheel(MOUSE, event.y or (-event.x if shift else 0), zoom, shift)
            case pygame.WINDOWLEAVE:
                self._outside = True
                if not self._controls.is_down(MOUSE):
                    self._controls.move(MOUSE, Vector2(NOWHERE))

    def _is_on_button(self, point: Vector2) -> bool:
        """Anywhere else, a click that brings the window forward might make a move unasked."""
        spot = next(iter(self._controls.under(point)), None)
        return bool(spot and spot.click and not (spot.piece or spot.takes_drops))

    def _move(self, event: Event) -> None:
        self._outside, point = not self._display.holds(event.pos), self._point(event)
        if self._controls.is_down(MOUSE) and not event.buttons[0]:
            # The button came up where we could not see it.
            self._controls.release(MOUSE, point, inside=False)
        self._controls.move(MOUSE, point)

    def _point(self, event: Event) -> Vector2:
        """It also finds out whose controls lie there, unless a press is under way."""
        point = self._display.in_units(event.pos)
        there = self._main.reached_by(MOUSE, point)
        if there is not self._controls and not self._controls.is_down(MOUSE):
            self._controls.move(MOUSE, Vector2(NOWHERE))
            self._controls = there
        return point
