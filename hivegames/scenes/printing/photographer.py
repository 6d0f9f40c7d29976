"""Draws pictures out of sight, on white, for a page to hold."""

import base64
import io
from collections.abc import Callable

import pygame
from pygame import FRect, Surface

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import Controls
from hivegames.ui.render.art import Art
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.painter import Painter

_SCREEN, _MARGIN = (1920, 1080), 4  # A window of this size has 1.5 pixels to the unit.


class Photographer:
    def __init__(self) -> None:
        self._art, self._motion = Art(), Motion()
        self._art.reset(_SCREEN)
        self._motion.reduced = True
        self._controls = Controls(self._motion, play_sound=lambda name: None)
        self._surface = Surface(_SCREEN).convert()

    def picture(self, width: float, height: float, draw: Callable[[Canvas, FRect], object]) -> str:
        """As a `data:` address. The sizes are in units."""
        self._art.begin_frame()
        canvas = Canvas(Painter(self._surface), self._art, self._motion, self._controls)
        whole = FRect(0, 0, width + 2 * _MARGIN, height + 2 * _MARGIN)
        canvas.bar(whole, "#FFFFFF")
        draw(canvas, whole.inflate(-2 * _MARGIN, -2 * _MARGIN))
        part = canvas.painted().subsurface((0, 0, *map(canvas.pixels, whole.size)))
        pygame.image.save(part, file := io.BytesIO(), "jpg")
        return as_address("image/jpeg", file.getvalue())


def as_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
