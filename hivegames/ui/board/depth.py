"""What makes a piece look thick and heavy: its shadow, at rest and in the air."""

from pathlib import Path

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import art


def shadow(canvas: Canvas, sprite: Path, centre: Point, size: float, lift: float = 0) -> None:
    """The shadow of a sprite that is drawn at this size. `lift` runs from 0 to 1, in hand."""

    def resting(pixels: int) -> Surface:
        shape = canvas.art.sprite(sprite, pixels)
        soft, close = (art.blurred(shape, max(1, pixels * share)) for share in (0.06, 0.016))
        for layer in (soft, close):
            layer.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
        soft.blit(close, close.get_rect(center=soft.get_rect().center).move(0, -pixels * 0.018))
        return soft

    def lifted(pixels: int) -> Surface:
        return art.blurred(canvas.art.sprite(sprite, pixels), max(1, pixels * 0.09))

    at = Vector2(centre) + Vector2(0.006, 0.03).lerp((0.09, 0.17), max(0, min(1, lift))) * size
    for make, alpha in ((resting, 1 - lift), (lifted, 0.55 * lift)):
        if alpha > 0:
            canvas.blit(canvas.sized((make.__name__, sprite), size, make), at, alpha)
