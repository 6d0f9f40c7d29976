"""The pieces of Beez. A meadow tile is 280 across, and each of its cells has a radius of 50."""

import math
from random import Random

from pygame import Surface, Vector2
from pygame.transform import smoothscale_by

from . import ornaments, scenery, variants
from .cover import HEIGHT, SCALE, WIDTH
from .raster import blurred, save, sprite
from .svg import Drawing, hexagon, mix, through

PITCH = 50 * math.sqrt(3)
# Each colour has a petal and a mark of its own, for those who cannot tell the colours apart.
# No mark is a plus, which is the mark of a legal target.
BLOOMS = {
    "pink": (
        "#EE4B78",
        "M26-12C48-34 84-52 110-36C130-22 126-6 117 0C126 6 130 22 110 36C84 52 48 34 26 12Z",
        "M0-18A18 18 0 1 0 0 18A18 18 0 1 0 0-18ZM0-8A8 8 0 1 1 0 8A8 8 0 1 1 0-8Z",
    ),
    "orange": (
        "#F58410",
        "M26-12C50-38 78-48 100-34Q116-22 128 0Q116 22 100 34C78 48 50 38 26 12Z",
        "M0-21L6-7L21-6L9 4L13 19L0 11L-13 19L-9 4L-21-6L-6-7Z",
    ),
    "white": (
        "#F4F1E8",
        "M26-12C56-38 92-48 108-36Q116-28 112-18C130-14 130 14 112 18"
        "Q116 28 108 36C92 48 56 38 26 12Z",
        "M-17-16L-7-7L0-20L7-7L17-16V2A17 17 0 0 1-17 2Z",
    ),
    "blue": (
        "#2486E0",
        "M26-12C46-32 70-44 90-42C136-36 136 36 90 42C70 44 46 32 26 12Z",
        "M-19-11Q-9-21 0-12T19-13V-4Q9 6 0-3T-19-2ZM-19 6Q-9-4 0 5T19 4V13Q9 23 0 14T-19 15Z",
    ),
    "purple": (
        "#7B42CF",
        "M26-12C52-30 84-46 108-40Q108-28 119-21Q117-8 128 0"
        "Q117 8 119 21Q108 28 108 40C84 46 52 30 26 12Z",
        "M0-20A8.5 8.5 0 1 0 .1-20ZM-11-1A8.5 8.5 0 1 0-10.9-1ZM11-1A8.5 8.5 0 1 0 11.1-1Z",
    ),
}


def outline(drop: float = 0, scale: float = 0.992) -> str:
    corners = [
        (Vector2(PITCH, 0) + Vector2(50, 0).rotate(corner)).rotate(60 * cell) * scale + (0, drop)
        for cell in range(6)
        for corner in (-30, 30, 90)
    ]
    return through((corner.x, corner.y) for corner in corners) + "Z"


def ground(art: Drawing, light: str, dark: str) -> None:
    art.path(outline(9), "#3C2A16", stroke="#22160A", stroke_width=2)
    art.path(outline(5), "#6B4A26")
    art.path(
        outline(),
        art.linear(light, dark, x=40),
        stroke=mix(dark, "#0C2410", 0.55),
        stroke_width=2.5,
    )


def flower(colour: str, petal: str) -> Drawing:
    art, rng = Drawing(280, 280), Random(colour)
    pale, edge = mix(colour, "#FFFFFF", 0.62), mix(colour, "#3A2414", 0.42)
    with art.at(140, 140):
        ground(art, "#5E9E48", "#3C7A38")
        for turn in range(0, 360, 60):
            with art.at(0, 0, turn=turn):
                for side in (1, -1):
                    at = (rng.uniform(112, 122), side * rng.uniform(20, 26))
                    art.line(f"M{at[0]:.0f} {at[1]:.0f}l5 {side * 3}", "#8CC466", 2)
        for turn in range(0, 360, 60):
            with art.at(2, 5, turn=turn):
                art.path(petal, "#12300F", fill_opacity=0.4)
        for turn in range(0, 360, 60):
            with art.at(0, 0, turn=turn):
                deep = mix(colour, "#B9B08A", 0.5) if colour == BLOOMS["white"][0] else colour
                blush = art.radial(
                    0, 0, 128, (0.2, deep, 1), (0.6, mix(colour, pale, 0.7), 1), (1, pale, 1)
                )
                art.path(petal, blush, stroke=edge, stroke_width=2.4)
                art.line("M46 0H98M46-7Q68-16 88-21M46 7Q68 16 88 21", "#FFFFFF", 2, opacity=0.4)
        art.circle(1, 4, 39, "#2A1A10", fill_opacity=0.25)
        heart = art.radial(-10, -12, 56, "#FFF0A0", "#F9CE3E", "#DE9A1A")
        art.circle(0, 0, 38, heart, stroke="#8A5A10", stroke_width=2.4)
        for seed in range(1, 46):
            x, y = Vector2(4.7 * math.sqrt(seed), 0).rotate(137.5 * seed)
            art.circle(x, y, 1.7, "#B9770E", fill_opacity=0.55)
    return art


def leaf() -> Drawing:
    art = Drawing(280, 280)
    lobe = "M0 0L62-36C84-54 116-40 127 0C116 40 84 54 62 36Z"
    with art.at(140, 140):
        ground(art, "#2F6A3A", "#20502E")
        for turn in range(0, 360, 60):
            with art.at(0, 0, turn=turn):
                green = art.radial(0, 0, 128, "#3C8F3E", "#66B548", "#8FD25C")
                art.path(lobe, green, stroke="#1B4D1E", stroke_width=2.4)
                veins = "M36 0H116M56 0L78-24M56 0L78 24M78 0L98-20M78 0L98 20"
                art.line(veins, "#D6F2A4", 2.2, opacity=0.6)
        art.circle(
            0, 0, 40, art.radial(0, 6, 46, "#4FA246", "#2C7434"), stroke="#1B4D1E", stroke_width=2.4
        )
    return art


def water() -> Drawing:
    art = Drawing(100, 100)
    drop = "M0-46C10-26 34-8 34 13A34 32 0 0 1-34 13C-34-8-10-26 0-46Z"
    with art.at(50, 50):
        art.path(
            drop, art.linear("#E4F8FF", "#7FD3F7", "#35A4E0"), stroke="#14507E", stroke_width=3.5
        )
        art.line("M-20 6Q-23 22-11 30", "#FFFFFF", 6, opacity=0.85)
        art.oval(13, 26, 9, 5, "#FFFFFF", fill_opacity=0.45)
    return art


def start() -> Drawing:
    art = Drawing(280, 280)
    with art.at(140, 140):
        ground(art, "#C98A2A", "#9A6218")
        for x, y in [(0, 0), *(Vector2(PITCH, 0).rotate(turn) for turn in range(0, 360, 60))]:
            art.path(hexagon(x, y, 47), art.linear("#FFE9A8", "#E8B448", x=40))
            art.path(hexagon(x, y, 40), art.linear("#E5A836", "#FAD878", x=30))
        scenery.skep(art, 0, 28, 1.75)
    return art


def token(colour: str, mark: str, large: bool) -> Drawing:
    art = Drawing(100, 100)
    pale = colour == BLOOMS["white"][0]
    dark = mix(colour, "#1A0E06", 0.68)
    with art.at(50, 47):
        if large:
            art.path(hexagon(0, 5, 46, 0.2), "#7A4A08", stroke="#3A2408", stroke_width=3)
            art.path(
                hexagon(0, 0, 46, 0.2),
                art.linear("#FFF0B0", "#E09A18", x=40),
                stroke="#5A3606",
                stroke_width=2.5,
            )
        else:
            art.circle(0, 7, 43, mix(colour, "#1A0E06", 0.45), stroke=dark, stroke_width=4)
        with art.at(0, 0, 0.8 if large else 1):
            bead = art.radial(
                -14, -16, 66, mix(colour, "#FFFFFF", 0.38), colour, mix(colour, dark, 0.3)
            )
            art.circle(0, 0, 43, bead, stroke=dark, stroke_width=4)
            art.line("M-32-12A34 34 0 0 1-10-33", "#FFFFFF", 5, opacity=0.7)
            with art.at(0, 1, 1.15):
                art.path(mark, "#6B5A44" if pale else "#FFFFFF", fill_rule="evenodd")
    return art


def standard() -> Drawing:
    art = variants.felt()
    ornaments.rose(art, 68, 66, 0.52, ("#F8A0B8", "#EE4B78", "#862C40"))
    ornaments.daisy(art, 28, 30, 0.4, ("#FFFFFF", "#F0EADA", "#8A8068"))
    art.line("M18 80Q30 56 50 46T84 16", "#FFE07A", 3, stroke_dasharray="1 7")
    return art


def cover() -> Surface:
    art = Drawing(WIDTH, HEIGHT)
    art.box(0, 0, WIDTH, HEIGHT, art.linear("#8FD0F0", "#D8F0EA", "#F4F6D8"))
    scenery.cloud(art, 52, 52, 0.62)
    scenery.cloud(art, 306, 78, 0.5)
    art.path("M0 128Q80 100 170 124T340 112V220H0Z", art.linear("#9CCB6A", "#4C9040"))
    art.line("M4 104Q30 80 62 92T122 78", "#6B4E33", 2.4, stroke_dasharray="0.5 7")
    image = Surface((WIDTH * SCALE, HEIGHT * SCALE), depth=24)
    image.blit(art.render(SCALE))
    for name, nectar, x, y in (
        ("purple", "small-purple", 50, 148),
        ("pink", "small-pink", 290, 148),
        ("white", "large-orange", 170, 182),
    ):
        tile = smoothscale_by(sprite(f"beez/flower-{name}.svg", 168 * SCALE), (1, 0.62))
        bead = sprite(f"beez/{nectar}.svg", 34 * SCALE)
        for piece, rise in ((tile, 0), (bead, 8)):
            at = piece.get_rect(center=(x * SCALE, (y - rise) * SCALE))
            image.blit(blurred(piece, "#10240C", 3 * SCALE, 0.5), at.move(0, 3 * SCALE))
            image.blit(piece, at)
    mascot = sprite("title/mascot.svg", 140 * SCALE)
    image.blit(mascot, mascot.get_rect(center=(172 * SCALE, 74 * SCALE)))
    return image


def bake() -> None:
    for name, (colour, petal, mark) in BLOOMS.items():
        flower(colour, petal).save(f"beez/flower-{name}.svg")
        token(colour, mark, large=False).save(f"beez/small-{name}.svg")
        token(colour, mark, large=True).save(f"beez/large-{name}.svg")
    for draw in (leaf, water, start):
        draw().save(f"beez/{draw.__name__}.svg")
    standard().save("beez/variant-standard.svg")
    save(cover(), "beez/cover.jpg")
