"""A player's bee, seen from above, with the player's emblem on its back."""

from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import Point

from hivegames.storage import folders
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme


def draw_bee(
    canvas: Canvas,
    sprite: Path,
    colour: str,
    centre: Point,
    size: float,
    sixths: float,
    alpha: float = 1,
) -> None:
    """The sprite faces east, and is turned clockwise. The emblem stays upright."""
    degrees = round(sixths * 12) * 5 % 360

    def make(pixels: int) -> Surface:
        large = canvas.art.sprite(sprite, 2 * pixels)
        picture = pygame.transform.smoothscale_by(
            pygame.transform.rotozoom(large, -degrees, 1), 0.5
        )
        ink = theme.darker(theme.PLAYER_COLOURS[colour], 0.72)
        file = folders.SPRITES / "emblems" / f"{colour}.svg"
        emblem = canvas.art.sprite(file, max(1, round(pixels * 0.27)), ink)
        picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
        return picture

    canvas.blit(canvas.sized((sprite, colour, degrees), size, make), centre, alpha)
