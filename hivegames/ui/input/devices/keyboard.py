"""The keyboard: its focus, and the keys that go to the scene."""

import sys
import unicodedata

import pygame
from pygame import Event, Vector2

from hivegames.ui.input.controls import KEYBOARD, MOUSE, Controls
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.input.devices.listener import Listening
from hivegames.ui.input.devices.stops import DOWN, LEFT, RIGHT, UP
from hivegames.ui.render.motion import Motion

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_WAYS = {pygame.K_UP: UP, pygame.K_DOWN: DOWN, pygame.K_LEFT: LEFT, pygame.K_RIGHT: RIGHT}
_ZOOMS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_PAGEUP), 1),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_PAGEDOWN), -1),
}
_PAN = 70  # Units for each press.


def as_shortcut(event: Event) -> Event:
    """On a layout with no Latin letters, a key stands for the letter that shares its cap."""
    if event.type != pygame.KEYDOWN:
        return event
    place, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    if typed in ("+", "-"):  # Some layouts have these on the digits' keys.
        return Event(event.type, event.dict | {"key": ord(typed)})
    if not pygame.KSCAN_A <= place <= pygame.KSCAN_Z or event.key > sys.maxunicode:
        return event
    if event.key not in range(1, 128) and "LATIN" not in unicodedata.name(chr(event.key), ""):
        return Event(event.type, event.dict | {"key": pygame.K_a + place - pygame.KSCAN_A})
    return event


class Keyboard:
    def __init__(self, controls: Controls, motion: Motion, scene: Listening) -> None:
        self.cursor = Cursor(KEYBOARD, controls, motion, scene)
        self._controls, self._scene = controls, scene

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYUP and event.key in _WAYS:
            self.cursor.let_up(_WAYS[event.key])
        elif event.type == pygame.KEYDOWN and not self._steer(event):
            self._scene().key(event)

    def _steer(self, event: Event) -> bool:
        """True if the key was the focus's."""
        cursor, key = self.cursor, event.key
        sign = -1 if event.mod & pygame.KMOD_SHIFT else 1
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
            return False
        if key in self._scene().own_keys and not cursor.shown:
            return False
        if key in ENTER and not cursor.shown and (cursor.go_on() or self._scene().at_table):
            return True
        if key in _WAYS and sign < 0:
            cursor.pan(-_PAN * Vector2(_WAYS[key]))
        elif key in _WAYS:
            cursor.press_way(_WAYS[key])
        elif key == pygame.K_TAB:
            cursor.tab(sign)
        elif key == pygame.K_SPACE or key in ENTER:
            cursor.choose()
        elif key == pygame.K_e:
            cursor.go_on()
        elif key in _ZOOMS:
            cursor.zoom(_ZOOMS[key])
        elif key == pygame.K_r and cursor.shown:
            cursor.turn(sign)
        elif key == pygame.K_r:
            self._controls.reached_by(MOUSE).turn(MOUSE, sign)
        else:
            return key == pygame.K_ESCAPE and cursor.cancel()
        return True
