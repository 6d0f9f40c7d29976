"""Turns the mouse and keyboard's events into what a pointer does."""

from collections.abc import Callable

import pygame
from pygame import Event, Vector2

from hivegames.ui.controls import MOUSE, Controls
from hivegames.ui.hotspots import Hotspot
from hivegames.ui.window import Window

_NOWHERE = (-1, -1)


class Devices:
    def __init__(
        self, window: Window, controls: Controls, on_press: Callable[[Hotspot | None], None]
    ) -> None:
        self._window = window
        self._controls = controls
        self._on_press = on_press
        self._mods = 0
        self._outside = False

    def handle(self, event: Event) -> bool:
        """True if the event was used up."""
        controls = self._controls
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._mods = event.mod
        shift = bool(self._mods & pygame.KMOD_SHIFT)
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._outside = False
                self._on_press(controls.press(MOUSE, self._point(event)))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                inside = not self._outside and self._window.holds(event.pos)
                controls.release(MOUSE, self._point(event), inside)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                controls.move(MOUSE, self._point(event))
                controls.turn(MOUSE, -1 if shift else 1)
            case pygame.MOUSEWHEEL:
                zoom = bool(self._mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
                # Some systems send Shift and the wheel as a sideways scroll.
                controls.wheel(MOUSE, event.y or (-event.x if shift else 0), zoom, shift)
            case pygame.KEYDOWN if event.key == pygame.K_r:
                controls.turn(MOUSE, -1 if shift else 1)
            case pygame.KEYDOWN if event.key == pygame.K_ESCAPE:
                shown, controls.callout = controls.callout, None
                return controls.let_go() or shown is not None
            case pygame.WINDOWFOCUSLOST:
                self._mods = 0
                controls.let_go()
            case pygame.WINDOWLEAVE:
                self._outside = True
                if MOUSE in controls.pointers and controls.pointers[MOUSE].pressed is None:
                    controls.move(MOUSE, Vector2(_NOWHERE))
            case _:
                return False
        return True

    def _move(self, event: Event) -> None:
        self._outside = not self._window.holds(event.pos)
        pointer = self._controls.pointers.get(MOUSE)
        if pointer and pointer.pressed_at is not None and not event.buttons[0]:
            # The button came up where we could not see it.
            self._controls.release(MOUSE, self._point(event), inside=False)
        self._controls.move(MOUSE, self._point(event))

    def _point(self, event: Event) -> Vector2:
        return Vector2(event.pos) / self._window.scale
