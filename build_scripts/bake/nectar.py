"""The pieces of Nectar. A cell is 120 across, and its face has a radius of 50."""

import io
from random import Random

import pygame
from pygame import Surface, Vector2

from hivegames.ui.render.theme import PLAYER_COLOURS

from . import variants
from .cover import HEIGHT, SCALE, WIDTH
from .paths import SPRITES
from .raster import blurred, save
from .svg import Drawing, cell, hexagon, mix

DROP = "M0-46C12-28 36-10 36 12A36 33 0 0 1-36 12C-36-10-12-28 0-46Z"
TOKENS = {
    1: ("#F9E24C", "M0-38A38 38 0 1 0 .1-38Z"),
    2: ("#FF9A2E", DROP),
    4: ("#FF8FB0", hexagon(0, 0, 46, 0.2)),
}


def slab(art: Drawing, light: str, dark: str, side: str) -> None:
    art.path(hexagon(0, 8, 49.5), side, stroke=mix(side, "#000000", 0.4), stroke_width=1)
    art.path(
        hexagon(0, 0, 49.5), art.linear(mix(light, "#FFFFFF", 0.4), mix(dark, side, 0.45), x=45)
    )
    art.path(hexagon(0, 0, 45.5), art.linear(light, dark, x=35))


def meadow() -> Drawing:
    art, rng = Drawing(120, 120), Random(4)
    with art.at(60, 60):
        slab(art, "#7FBB5E", "#5C9C4A", "#35602C")
        for turn in range(10, 360, 72):
            x, y = Vector2(rng.uniform(20, 32), 0).rotate(turn)
            art.line(
                f"M{x - 3:.0f} {y:.0f}l-1-4M{x:.0f} {y:.0f}v-6M{x + 3:.0f} {y:.0f}l1-4",
                "#A6D67E",
                1.5,
                opacity=0.6,
            )
    return art


def field(light: str, dark: str, petal: str, petals: int) -> Drawing:
    art = Drawing(120, 120)
    with art.at(60, 60):
        slab(art, light, dark, mix(dark, "#1A0E06", 0.5))
        half = 66 / petals
        for turn in range(petals):
            with art.at(0, 0, turn=360 * turn / petals):
                art.oval(
                    0, -23, half, 14, petal, stroke=mix(petal, "#1A0E06", 0.35), stroke_width=1.2
                )
        art.circle(
            0, 0, 11, mix(petal, dark, 0.6), stroke=mix(petal, "#1A0E06", 0.35), stroke_width=1.2
        )
    return art


def comb() -> Drawing:
    art = Drawing(120, 120)
    with art.at(60, 60):
        slab(art, "#FBEBC0", "#E9C987", "#9A7438")
        art.path(hexagon(0, 0, 38), art.linear("#B98F4C", "#F3DCA4", x=30))
    return art


def token(colour: str, outline: str) -> Drawing:
    art = Drawing(100, 100)
    dark = mix(colour, "#2A1206", 0.72)
    with art.at(50, 47):
        with art.at(0, 5):
            art.path(outline, mix(colour, dark, 0.55), stroke=dark, stroke_width=5)
        art.path(
            outline,
            art.linear(mix(colour, "#FFFFFF", 0.6), colour, x=30),
            stroke=dark,
            stroke_width=4.5,
        )
        art.line("M-27 6Q-28-6-20-16", "#FFFFFF", 5, opacity=0.8)
    return art


def variant(name: str) -> Drawing:
    art = variants.felt()
    if name == "multiplayer":
        for turn, colour in enumerate(PLAYER_COLOURS.values()):
            x, y = Vector2(29, 0).rotate(60 * turn) + (50, 49)
            variants.tile(art, x, y, 15, colour)
    else:
        for column, colour in ((-1, variants.AMBER), (0, variants.IVORY), (1, variants.SKY)):
            variants.tile(art, 50 + cell(column, 0, 16)[0], 72, 15.5, colour)
    drops = {"resources": ((26, 1), (50, 0.55), (74, 0.2))}.get(
        name, ((60 if name == "fast" else 50, 1),)
    )
    for x, opacity in drops:
        with art.at(x, 49 if name == "multiplayer" else 32, 0.3 if name[0] in "mr" else 0.44):
            art.path(
                DROP,
                art.linear("#FFD98A", "#FF9A2E"),
                stroke="#5A2C08",
                stroke_width=5,
                opacity=opacity,
            )
    if name == "fast":
        art.line("M14 24H38M20 34H36M12 44H36", "#FFE07A", 3.5)
    return art


def mascot(colour: str, side: float) -> Surface:
    text = (SPRITES / "title/mascot.svg").read_text(encoding="utf-8")
    for old, new in (
        ("#FFC928", colour),
        ("#ffe07f", mix(colour, "#FFFFFF", 0.4)),
        ("#ffe79c", mix(colour, "#FFFFFF", 0.55)),
        ("#e88d16", mix(colour, "#1A0E06", 0.2)),
    ):
        text = text.replace(old, new)
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (round(side), round(side)))


def cover() -> Surface:
    art = Drawing(WIDTH, HEIGHT)
    art.box(0, 0, WIDTH, HEIGHT, art.radial(170, 96, 210, "#FFE2A0", "#EE8E52", "#BE4E3C"))
    with art.at(-14, 128, tall=0.66):
        for row in range(4):
            for column in range(7):
                x, y = cell(column, row, 36)
                dark = (column, row) == (4, 0)
                art.path(hexagon(x, y + 8, 35), "#9A5A14")
                paint = (
                    art.linear("#6A5044", "#33241C")
                    if dark
                    else art.linear("#FFE592", "#F2B23C", x=30)
                )
                art.path(hexagon(x, y, 35), paint, stroke="#B4741E", stroke_width=1.5)
    for x, y, size in ((64, 150, 40), (170, 152, 32), (280, 144, 40)):
        art.glow(x, y, size, 11, "#4A2408", 0.5)
    with art.at(170, 96, 0.85):
        art.path(DROP, art.linear("#FFC13B", "#F07D0A"), stroke="#8A3F05", stroke_width=4)
        art.line("M-21 8Q-24 24-11 32", "#FFFFFF", 6, opacity=0.8)
    with art.at(244, 178, turn=14):
        art.box(-20, -17, 40, 40, "#C9B48C", rx=9)
        art.box(-20, -20, 40, 40, "#FFFAEC", rx=9)
        for x, y in ((-9, -9), (9, -9), (-9, 9), (9, 9)):
            art.circle(x, y, 3.8, "#3A2414")
    image = Surface((WIDTH * SCALE, HEIGHT * SCALE), depth=24)
    image.blit(art.render(SCALE))
    for colour, x, y, flip in (("sky", 68, 82, False), ("mint", 272, 72, True)):
        bee = pygame.transform.flip(mascot(PLAYER_COLOURS[colour], 132 * SCALE), flip, False)
        at = bee.get_rect(center=(x * SCALE, y * SCALE))
        image.blit(blurred(bee, "#4A1808", 4 * SCALE, 0.35), at.move(0, 3 * SCALE))
        image.blit(bee, at)
    return image


def bake() -> None:
    meadow().save("nectar/meadow.svg")
    comb().save("nectar/comb.svg")
    field("#4E4650", "#29232C", "#8A8090", 5).save("nectar/field-black.svg")
    field("#F7C63E", "#DC9614", "#FFEDA6", 8).save("nectar/field-gold.svg")
    field("#C4507A", "#8E2C56", "#F7C2D4", 12).save("nectar/field-centre.svg")
    for value, (colour, outline) in TOKENS.items():
        token(colour, outline).save(f"nectar/token-{value}.svg")
    for name in ("standard", "fast", "resources", "multiplayer"):
        variant(name).save(f"nectar/variant-{name}.svg")
    save(cover(), "nectar/cover.jpg")
