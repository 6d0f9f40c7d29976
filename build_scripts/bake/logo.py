"""The "Hive Games" logo."""

import pygame
from pygame import Surface

from .paths import DATA
from .raster import blurred, clipped, save, tinted
from .svg import Drawing, cell, hexagon

WIDTH, HEIGHT = 560, 130
# Twice the saved size, to smooth the outlines.
SCALE = 6
SIZE = WIDTH * SCALE, HEIGHT * SCALE


def letters() -> Surface:
    font = pygame.font.Font(DATA / "fonts/Fredoka-Bold.ttf", 96 * SCALE)
    text = font.render("Hive Games", True, "white")
    text = text.subsurface(text.get_bounding_rect())
    image = Surface(SIZE, pygame.SRCALPHA)
    image.blit(text, text.get_rect(center=(SIZE[0] // 2, 58 * SCALE)))
    return image


def moved(image: Surface, x: float, y: float) -> Surface:
    result = Surface(SIZE, pygame.SRCALPHA)
    result.blit(image, (round(x * SCALE), round(y * SCALE)))
    return result


def grown(shape: Surface, distance: float) -> Surface:
    result = shape.copy()
    for angle in range(0, 360, 6):
        result.blit(shape, round(pygame.Vector2(distance * SCALE, 0).rotate(angle)))
    return result


def extruded(shape: Surface, depth: float) -> Surface:
    result = shape.copy()
    for y in range(round(depth * SCALE)):
        result.blit(shape, (0, y + 1))
    return result


def honey() -> Surface:
    art = Drawing(WIDTH, HEIGHT)
    tones = (0.18, "#FFEE9E", 1), (0.42, "#FFCF3A", 1), (0.72, "#F79C14", 1)
    art.box(0, 0, WIDTH, HEIGHT, art.linear(*tones))
    comb = "".join(hexagon(*cell(x, y, 10), 10, 0) for x in range(34) for y in range(10))
    art.line(comb, "#C9760C", 0.8, opacity=0.24)
    return art.render(SCALE)


def bake() -> None:
    face = letters()
    side = extruded(face, 3)
    outline = grown(extruded(side, 1.5), 7)
    rim = grown(outline, 3.2)
    shine = tinted(face, "#FFFBE0", 0.9)
    shine.blit(tinted(moved(face, 0.5, 1.5), "black"), special_flags=pygame.BLEND_RGBA_SUB)

    image = moved(blurred(rim, "#3A2414", 8 * SCALE, 0.5), 0.5, 4.5)
    image.blit(tinted(rim, "#FFF6E0"))
    image.blit(tinted(outline, "#4A2410"))
    image.blit(tinted(side, "#C4660A"))
    image.blit(clipped(honey(), face))
    image.blit(shine)
    save(pygame.transform.smoothscale_by(image, 0.5), "title/logo.png")
