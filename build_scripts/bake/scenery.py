"""The things that stand in the meadow. Each is placed by the middle of its foot."""

import math
from random import Random

from .svg import Drawing, mix, through

Tones = tuple[str, str, str]

HAZE = "#D5E2B4"
SHADE = "#1F5230"
GREEN: Tones = ("#2F7040", "#4C9447", "#86BF58")
LIME: Tones = ("#4A8540", "#76AC48", "#B2D466")
BLOSSOM: Tones = ("#D9789A", "#F2A5B8", "#FFE6E4")
# Each is (x, y, size), from the back to the front.
BOUGHS = (
    (12, -52, 0.8),
    (0, -85, 1),
    (24, -72, 0.95),
    (-24, -71, 1),
    (33, -52, 0.8),
    (2, -63, 0.95),
    (-30, -51, 0.85),
)


def cloud(art: Drawing, x: float, y: float, scale: float, opacity: float = 1) -> None:
    outline = (
        "M-80 0A15 15 0 0 1-76-29A24 24 0 0 1-40-41A33 33 0 0 1 22-44"
        "A23 23 0 0 1 56-27A16 16 0 0 1 78-18A9 9 0 0 1 84 0Z"
    )
    with art.at(x, y, scale):
        art.path(outline, art.linear("#FFFFFA", "#FFF9EA", "#F8E4CC"), opacity=opacity)
        billow = "M-52 0A17 17 0 0 1-28-19A22 22 0 0 1 12-21A18 18 0 0 1 42 0Z"
        art.path(billow, art.linear((0, "#FFFFFF", 0.6), (1, "#FFFFFF", 0)), opacity=opacity)


def foliage(art: Drawing, rng: Random, rx: float, ry: float, tones: Tones, leafy: bool) -> None:
    """Puffs heaped from dark to light, towards the sun at the top left."""
    dark, middle, light = tones
    for colour, size, shift in (
        (dark, 1, 0),
        (mix(dark, middle, 0.55), 0.9, 0.09),
        (middle, 0.74, 0.2),
        (mix(middle, light, 0.55), 0.47, 0.38),
    ):
        x, y = -rx * shift * 0.7, -ry * shift
        art.oval(x, y, rx * size * 0.78, ry * size * 0.78, colour)
        puffs = 15 if leafy else 9
        for i in range(puffs):
            angle = (i + rng.uniform(-0.25, 0.25)) * math.tau / puffs
            radius = min(rx, ry) * size * rng.uniform(0.27, 0.4)
            dx, dy = math.cos(angle) * rx * size * 0.72, math.sin(angle) * ry * size * 0.72
            art.circle(x + dx, y + dy, radius, colour)
    for _ in range(26 if leafy else 0):
        angle, reach = rng.uniform(0, math.tau), math.sqrt(rng.random()) * 0.9
        dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
        with art.at(dx * rx, dy * ry, rng.uniform(0.7, 1.2), rng.uniform(-60, -10)):
            art.oval(0, 0, 1.6, 0.95, mix(middle, light, 0.65 - dx * 0.4 - dy * 0.7), opacity=0.85)


def _hazy(tones: Tones, haze: float) -> Tones:
    return mix(tones[0], HAZE, haze), mix(tones[1], HAZE, haze), mix(tones[2], HAZE, haze)


def tree(
    art: Drawing, rng: Random, x: float, y: float, scale: float, tones: Tones, haze: float = 0
) -> None:
    with art.at(x, y, scale):
        art.glow(14, 0, 52, 9, SHADE, 0.5 * (1 - haze))
        bark = art.linear(mix("#93653A", HAZE, haze), mix("#52331C", HAZE, haze), x=100, y=0)
        trunk = (
            "M-9 1Q-4-4-4-22L-17-42L-13-44L-2-31L-1-50H4L4-33L15-45L18-42L5-23Q5-5 10 1Q0 3-9 1Z"
        )
        art.path(trunk, bark)
        if scale < 0.6:
            with art.at(0, -62):
                foliage(art, rng, 42, 35, _hazy(tones, haze), leafy=False)
            return
        # Close up, one ball of leaves looks like a lollipop, so each bough has its own.
        for dx, dy, size in BOUGHS:
            shade = max(0, dx / 160 + (dy + 66) / 90)
            dark, middle, light = (mix(tone, tones[0], shade) for tone in tones)
            with art.at(dx, dy, size):
                foliage(art, rng, 25, 19, _hazy((dark, middle, light), haze), leafy=scale > 0.9)


def poplar(art: Drawing, x: float, y: float, scale: float, haze: float) -> None:
    dark, middle, light = _hazy(GREEN, haze)
    with art.at(x, y, scale):
        art.glow(10, 0, 26, 6, SHADE, 0.45 * (1 - haze))
        art.box(-2, -14, 4, 15, mix("#5E3D22", HAZE, haze))
        art.path("M0-96C14-80 26-10 0-9C-26-10-14-80 0-96Z", dark)
        art.path("M0-96C8-76 10-24-6-13C-24-22-13-80 0-96Z", art.linear(light, middle, x=40))


def bush(
    art: Drawing, rng: Random, x: float, y: float, scale: float, tones: Tones, haze: float = 0
) -> None:
    with art.at(x, y, scale):
        art.glow(8, 0, 46, 8, SHADE, 0.5 * (1 - haze))
        for dx, size in ((0, 1), (-21, 0.66), (21, 0.6)):
            with art.at(dx, -15 * size, size):
                foliage(art, rng, 22, 17, _hazy(tones, haze), leafy=False)


def skep(art: Drawing, x: float, y: float, scale: float) -> None:
    straw = art.linear("#FFE293", "#EDB650", "#C5832A", x=25)
    with art.at(x, y, scale):
        art.line("M-4-46A4 5 0 1 1 4-46", "#8A5420", 1.8)
        for i, half in enumerate((22, 22.5, 21.5, 19, 15, 9)):
            top = -9 - i * 7.5
            art.box(-half, top, half * 2, 9, straw, rx=4.5, stroke="#8A5420", stroke_width=0.9)
            for stitch in range(int(-half) + 5 + i % 2 * 2, int(half) - 3, 6):
                art.line(f"M{stitch} {top + 3}q1 2 0 4", "#A86C24", 0.6, opacity=0.55)
        art.path("M-6 0V-6A6 6 0 0 1 6-6V0Z", "#4A2810")


def stand(art: Drawing, x: float, y: float, scale: float) -> None:
    """A bench with three skeps."""
    with art.at(x, y, scale):
        art.glow(10, 0, 115, 14, SHADE, 0.65)
        for leg in (-62, 56):
            art.box(leg + 9, -22, 5, 18, "#4E2F17", rx=1)
            art.box(leg, -22, 7, 24, art.linear("#553218", "#8A5A30"), rx=1.5)
        art.path("M-76-33H78L83-27H-81Z", "#C4935A")
        art.box(-81, -27, 164, 7, art.linear("#9C6837", "#6E4422"), rx=2)
        for dx, size in ((-50, 0.92), (52, 0.86), (2, 1.08)):
            art.glow(dx + 4, -29.5, 28, 3, "#3A2414", 0.6)
            skep(art, dx, -29, size)


def box_hive(art: Drawing, x: float, y: float, scale: float, paint: str) -> None:
    with art.at(x, y, scale):
        art.glow(10, 0, 40, 7, SHADE, 0.6)
        art.line("M-12-9L-14 0M12-9L14 0", "#6E4422", 3.4)
        boards = art.linear(mix(paint, "#FFFFFF", 0.3), paint, mix(paint, "#5B4A3A", 0.3), x=100)
        art.path("M-15-36L0-46L15-36Z", mix(paint, "#5B4A3A", 0.2))
        for top in (-18, -27, -36):
            side = through([(-15, top), (15, top), (17.5, top + 10), (-17.5, top + 10)]) + "Z"
            art.path(side, boards, stroke=mix(paint, "#3A2414", 0.5), stroke_width=0.7)
        art.line("M-21-35L0-47L21-35", "#8A4B2A", 4.2)
        art.line("M-21-36.2L0-48.2", "#C67B48", 1.5)
        art.box(-6, -13.5, 12, 3, "#3A2414", rx=1.5)
        art.box(-10, -10, 20, 2.4, "#B98650", rx=1)


def cottage(art: Drawing, x: float, y: float, scale: float) -> None:
    with art.at(x, y, scale):
        art.glow(10, 0, 66, 9, SHADE, 0.45)
        for i in range(4):
            puff = 0.6 - i * 0.13
            art.circle(22 + i * i * 1.6, -67 - i * 8, 3 + i * 1.3, "#FFFAEC", opacity=puff)
        art.box(17, -60, 8, 18, "#B98D6C", rx=1)
        art.path("M6 0V-26H40V-2Z", art.linear("#C9B48C", "#E6D4AC"))
        art.path("M-36 0V-26L-14-49L8-26V1Z", art.linear("#FFFAEC", "#F6E7C4"))
        art.path("M-14-52H24L45-24H10Z", art.linear("#DE8558", "#B95C3C"))
        art.line("M-7-44H29M-1-37H34M5-30H39", "#9E4A30", 0.7, opacity=0.5)
        art.line("M-39-24L-14-51L10-25", "#9E4A30", 3.4)
        art.path("M-20 0V-13A6 6 0 0 1-8-13V0Z", "#4B86A0")
        art.circle(-14, -31, 3.6, "#FFD960", stroke="#8A5A30", stroke_width=1.1)
        for left in (14, 28):
            art.box(left, -18, 7, 9, "#FFD960", rx=1, stroke="#8A5A30", stroke_width=1.1)


def fence(art: Drawing, posts: list[tuple[float, float, float]]) -> None:
    """Rails between posts, each given as (x, y, height)."""
    for x, y, height in posts:
        art.glow(x + height * 0.2, y, height * 0.5, height * 0.1, SHADE, 0.5)
    for level in (0.36, 0.74):
        rail = through((x, y - height * level) for x, y, height in posts)
        art.line(rail, "#D8C595", 2.4)
    paint = art.linear("#FFF6E0", "#D2BC8C", x=100, y=0)
    for x, y, height in posts:
        art.box(x - height * 0.08, y - height, height * 0.16, height, paint, rx=height * 0.06)


def tuft(art: Drawing, x: float, y: float, scale: float, colour: str, opacity: float) -> None:
    with art.at(x, y, scale):
        blades = "M-2 0Q-3-3-6-6Q-2-5-.6-2Q-1-6 1-9Q1-5 1.2-2Q3-5 6-5Q3-3 2 0Z"
        art.path(blades, colour, opacity=opacity)


def bloom(art: Drawing, x: float, y: float, size: float, colour: str) -> None:
    art.line(through([(x, y), (x, y - size * 2.2)]), "#3A7A38", size * 0.26)
    with art.at(x, y - size * 2.2, size, tall=0.8):
        for i in range(5):
            angle = i * math.tau / 5 + x
            art.circle(math.cos(angle) * 0.62, math.sin(angle) * 0.62, 0.47, colour)
        art.circle(0, 0, 0.34, "#F2A01E")


def bee(art: Drawing, x: float, y: float, turn: float) -> None:
    with art.at(x, y, turn=turn):
        art.oval(-1.2, -3.2, 1.5, 2.3, "#FFFFFF", opacity=0.85)
        art.oval(1, -3.2, 1.5, 2.3, "#FFFFFF", opacity=0.85)
        art.oval(0, 0, 3.4, 2.4, "#FFC928", stroke="#3A2414", stroke_width=0.5)
        art.line("M-1.3-1.7V1.7M.8-1.9V1.9", "#3A2414", 0.9)
