"""Apiary's planets, its variants' pictures, and its cover."""

from random import Random

import pygame
from pygame import Surface

from . import scenery, variants
from .cover import HEIGHT, SCALE, WIDTH
from .raster import save, sprite
from .svg import Drawing, hexagon, mix

PLANETS = {
    "green": ("#6CC46A", False),
    "rose": ("#F08AAE", True),
    "blue": ("#6FB2F2", False),
    "ember": ("#E8825A", True),
    "violet": ("#B48AE8", True),
    "gold": ("#EFCB62", False),
    "teal": ("#5FD0BC", False),
}


def planet(art: Drawing, colour: str, ringed: bool) -> None:
    """Round the origin, with a radius of 40."""
    light, dark = mix(colour, "#FFFFFF", 0.45), mix(colour, "#140F30", 0.55)
    if ringed:
        with art.at(0, 0, turn=-16):
            art.line("M-48 0A48 11 0 0 1 48 0", mix(light, dark, 0.3), 4)
    art.circle(0, 0, 38, art.radial(-14, -16, 66, light, colour, dark))
    if ringed:
        with art.at(0, 0, turn=-16):
            art.line("M-31-18Q0-11 31-18M-35 11Q0 19 35 11", dark, 4, opacity=0.3)
            art.line("M-48 0A48 11 0 0 0 48 0", "#FFE9B8", 4)
    else:
        for x, y, size in ((-13, -13, 8), (14, 6, 10), (-8, 21, 5), (12, -21, 4)):
            art.circle(x, y, size, dark, fill_opacity=0.28)


def space(width: int, height: int, stars: int) -> Drawing:
    art, rng = Drawing(width, height), Random(7)
    art.box(
        0,
        0,
        width,
        height,
        art.linear("#17132F", "#3A2270", "#6A3590"),
        rx=16 if width < 200 else 0,
    )
    for _ in range(stars):
        x, y = rng.uniform(6, width - 6), rng.uniform(6, height - 6)
        art.circle(x, y, rng.uniform(0.4, 1.1), "#FFFFFF", opacity=rng.uniform(0.4, 1))
    return art


def cover() -> Surface:
    art = space(WIDTH, HEIGHT, 70)
    art.glow(150, 90, 110, 90, "#B48AE8", 0.45)
    for x, y, size, (colour, ringed) in (
        (272, 52, 0.9, PLANETS["ember"]),
        (44, 36, 0.36, PLANETS["teal"]),
    ):
        with art.at(x, y, size):
            planet(art, colour, ringed)
    art.oval(170, 290, 250, 140, art.linear("#8FE6D2", "#3A9AA0", "#1E5A70"))
    for x, y, size in ((84, 196, 26), (200, 206, 16)):
        art.oval(x, y, size, size / 4, "#1E6A7A", opacity=0.6)
    scenery.skep(art, 272, 186, 1.45)
    art.path("M96 118Q60 116 22 146Q66 140 102 134Z", art.linear("#FFE9A0", "#F58410", x=0))
    image = Surface((WIDTH * SCALE, HEIGHT * SCALE), depth=24)
    image.blit(art.render(SCALE))
    pilot = pygame.transform.rotozoom(sprite("apiary/mascot.svg", 160 * SCALE), 12, 1)
    for picture, x, y in ((sprite("apiary/dome.svg", 40 * SCALE), 218, 172), (pilot, 138, 102)):
        image.blit(picture, picture.get_rect(center=(x * SCALE, y * SCALE)))
    return image


def bake() -> None:
    for name, look in PLANETS.items():
        art = Drawing(104, 104)
        with art.at(52, 52):
            planet(art, *look)
        art.save(f"apiary/planet-{name}.svg")
    standard, draft = space(100, 100, 20), space(100, 100, 20)
    with standard.at(50, 50, 0.8):
        planet(standard, *PLANETS["ember"])
    for x, y, colour in ((30, 62, "#CDE8A2"), (70, 62, "#C4E4FA"), (50, 30, "#E6D6FA")):
        variants.tile(draft, x, y, 20, colour)
    draft.line(hexagon(50, 30, 22), "#FFE07A", 2.5)
    standard.save("apiary/variant-standard.svg")
    draft.save("apiary/variant-draft.svg")
    save(cover(), "apiary/cover.jpg")
