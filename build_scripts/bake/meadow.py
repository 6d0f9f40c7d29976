"""The title's backdrop. Detail sits at the sides, because cards stand in the middle."""

import math
from itertools import pairwise
from random import Random

import pygame

from . import scenery
from .raster import mottle, save_backdrop
from .scenery import BLOSSOM, GREEN, LIME, SHADE
from .svg import Drawing, Point, mix, through

WIDTH, HEIGHT, SCALE = 1280, 720, 3
WHITE, PINK, YELLOW, VIOLET = "#FFFAEC", "#F78FB0", "#FFDB58", "#B694F2"


class Ridge:
    """A skyline that eases between its crests and hollows."""

    def __init__(self, *turns: Point) -> None:
        self.turns = turns

    def __call__(self, x: float) -> float:
        for (x0, y0), (x1, y1) in pairwise(self.turns):
            if x <= x1:
                return y0 + (y1 - y0) * (1 - math.cos(math.pi * (x - x0) / (x1 - x0))) / 2
        return self.turns[-1][1]

    def fill(self, art: Drawing, top: str, bottom: str, depth: float) -> None:
        edge = [(x, self(x)) for x in range(-4, WIDTH + 8, 4)]
        floor = min(y for _, y in edge) + depth
        outline = through([*edge, (WIDTH + 4, floor), (-4, floor)])
        art.path(outline, art.linear(top, bottom))
        art.line(through((x, y + 1) for x, y in edge), mix(top, "#FFF6C0", 0.4), 2, opacity=0.55)


PEAKS = Ridge((-120, 215), (60, 190), (250, 214), (400, 196), (640, 226), (930, 184), (1400, 214))
FAR = Ridge((-200, 240), (170, 204), (560, 250), (800, 232), (1200, 206), (1500, 240))
FIELDS = Ridge((-160, 292), (340, 250), (700, 292), (1030, 262), (1500, 305))
MIDDLE = Ridge((-60, 300), (560, 385), (1250, 335), (1600, 380))
NEAR = Ridge((-260, 450), (210, 410), (800, 470), (1330, 428))
FRONT = Ridge((-100, 548), (560, 590), (1380, 552))


def sky(art: Drawing) -> None:
    art.box(0, 0, WIDTH, 250, art.linear("#6FBCDA", "#A8D6D6", "#EDE9BC", "#FFE3A0"))
    ray = art.radial(640, 225, 640, (0, "#FFF8D8", 0.4), (0.5, "#FFF8D8", 0.12), (1, "#FFF8D8", 0))
    for angle in range(186, 356, 12):
        ends = [pygame.Vector2(700, 0).rotate(angle + side) for side in (-2.8, 2.8)]
        art.path(through([(640, 225), *((640 + p.x, 225 + p.y) for p in ends)]), ray)
    art.glow(640, 215, 460, 190, "#FFF4C4", 0.85)
    for x, y, scale, opacity in (
        (225, 116, 1.05, 0.96),
        (1095, 88, 0.85, 0.94),
        (40, 182, 0.65, 0.8),
        (1228, 160, 0.62, 0.85),
        (372, 176, 0.36, 0.6),
        (925, 168, 0.4, 0.6),
    ):
        scenery.cloud(art, x, y, scale, opacity)


def distance(art: Drawing, rng: Random) -> None:
    PEAKS.fill(art, "#B4CFBA", "#DDE4B6", 85)
    FAR.fill(art, "#B3CE94", "#94BC88", 110)
    for x, scale in ((108, 0.3), (138, 0.42), (166, 0.26), (1098, 0.38), (1128, 0.28)):
        scenery.tree(art, rng, x, FAR(x) + 5, scale, GREEN, haze=0.45)
    for left, right, drop in ((-10, 120, 44), (215, 330, 20), (820, 930, 22), (1150, 1290, 42)):
        for x in range(left, right, 11):
            y = FAR(x) + drop + 7 * math.sin(x / 60)
            scenery.bush(art, rng, x, y, rng.uniform(0.17, 0.3), GREEN, haze=0.5)
    art.glow(640, 235, 400, 70, "#FFF0B8", 0.6)


def field(art: Drawing, left: float, right: float, fan: float, ground: str, crop: str) -> None:
    """Rows that fan out down the hill from its ridge."""

    def furrow(x: float) -> list[Point]:
        spread = fan + (x - (left + right) / 2) * 1.1
        return [
            (x + spread * (1 - (1 - t / 16) ** 1.7), FIELDS(x) + 1.5 + 130 * (t / 16) ** 1.5)
            for t in range(17)
        ]

    def strip(start: float, end: float) -> str:
        top = [(x, FIELDS(x) + 1.5) for x in range(math.ceil(start), int(end), 3)]
        return through(furrow(start)[::-1] + top + furrow(end))

    art.path(strip(left, right), art.linear(mix(ground, scenery.HAZE, 0.35), ground))
    for x in range(int(left) + 3, int(right) - 6, 12):
        art.path(strip(x, x + 7), art.linear(mix(crop, scenery.HAZE, 0.35), crop))


def farmland(art: Drawing, rng: Random) -> None:
    FIELDS.fill(art, "#B5D276", "#72AA5E", 150)
    field(art, 270, 410, -10, "#CFC860", "#F4D75E")
    field(art, 1130, 1290, 70, "#8FB070", "#9C7FD6")
    for x, scale in ((418, 0.44), (434, 0.56), (451, 0.4), (842, 0.42), (858, 0.54)):
        scenery.poplar(art, x, FIELDS(x) + 9, scale, haze=0.25)
    for x, scale, tones in ((232, 0.34, LIME), (255, 0.42, GREEN), (1075, 0.62, GREEN)):
        scenery.tree(art, rng, x, FIELDS(x) + 12, scale, tones, haze=0.22)
    scenery.tree(art, rng, 1110, 286, 0.44, LIME, haze=0.18)
    scenery.tree(art, rng, 968, 278, 0.42, BLOSSOM, haze=0.18)
    lane = "M1008 287C996 304 944 304 948 324S1020 344 1016 372H1050C1052 338 970 336 966 322"
    art.path(lane + "S1010 306 1017 287Z", "#EADCA6")
    scenery.cottage(art, 1024, 288, 0.82)
    scenery.bush(art, rng, 1062, 293, 0.36, LIME, haze=0.12)


def drift(art: Drawing, rng: Random, at: Point, reach: float, colours: tuple[str, ...]) -> None:
    """A patch of flowers, larger the nearer they grow."""
    art.glow(at[0], at[1], reach * 1.3, reach * 0.3, SHADE, 0.2)
    spots = [
        (rng.gauss(at[1], reach * 0.095), rng.gauss(at[0], reach * 0.46))
        for _ in range(int(reach * 1.05))
    ]
    for y, x in sorted(spots):
        size = (y - 255) / 88 * rng.uniform(0.75, 1.2)
        scenery.bloom(art, x, y, size, rng.choice(colours))


def grass(art: Drawing, rng: Random, ridge: Ridge, depth: float, count: int) -> None:
    for _ in range(count):
        x = rng.uniform(0, WIDTH)
        y = ridge(x) + rng.uniform(6, depth)
        colour = rng.choice(("#C8E27C", "#2F7038"))
        scenery.tuft(art, x, y, (y - 220) / 270 * rng.uniform(0.7, 1.2), colour, 0.3)


def pasture(art: Drawing, rng: Random) -> None:
    for x, scale in ((372, 0.6), (410, 0.45), (1200, 0.6), (1250, 0.8), (880, 0.5)):
        scenery.bush(art, rng, x, MIDDLE(x) + 4, scale, GREEN, haze=0.12)
    MIDDLE.fill(art, "#A2CC60", "#52964A", 190)
    art.glow(1080, 385, 230, 30, "#D5E87C", 0.35)
    grass(art, rng, MIDDLE, 90, 230)
    lane = "M1017 349C1000 374 900 378 896 412S950 452 950 474H1030C1020 436 936 432 936 408"
    art.path(lane + "S1030 378 1043 346Z", art.linear("#EADCA6", "#D6BE80"))
    drift(art, rng, (340, 388), 70, (WHITE, YELLOW))
    drift(art, rng, (850, 398), 40, (PINK, WHITE))
    drift(art, rng, (1230, 385), 60, (YELLOW, YELLOW, WHITE))
    for x, y, scale, paint in (
        (1072, 404, 0.86, "#A9D8EE"),
        (1164, 402, 0.84, "#F8B9B0"),
        (1118, 414, 0.98, "#FFE9A0"),
    ):
        scenery.box_hive(art, x, y, scale, paint)
    scenery.tree(art, rng, 18, 352, 0.92, GREEN, haze=0.06)


def apiary(art: Drawing, rng: Random) -> None:
    NEAR.fill(art, "#86BE50", "#2F7038", 200)
    art.glow(290, 462, 250, 42, "#C8E270", 0.35)
    grass(art, rng, NEAR, 150, 420)
    top = f"M946 {NEAR(946):.1f}C970 500 846 520 790 604H960C980 540 1066 506 1016 {NEAR(1016):.1f}"
    art.path(top + "Q980 460 950 463Z", art.linear("#E4CF92", "#C2A868", "#7E8248"))
    for x, y, size in ((985, 484, 3), (948, 516, 4), (974, 522, 2.6), (890, 552, 5), (925, 560, 3)):
        art.oval(x, y + 1, size * 1.1, size * 0.5, "#7A6A3C", opacity=0.5)
        art.oval(x, y, size, size * 0.5, "#E8DAB0")
    # Grass over the verges softens the lane's edge.
    for x, y, scale in (
        (941, 484, 1.1),
        (913, 511, 1.4),
        (903, 518, 1),
        (861, 547, 1.6),
        (1029, 494, 1.2),
        (1014, 526, 1.5),
        (1007, 533, 1.1),
        (987, 556, 1.6),
    ):
        scenery.tuft(art, x, y, scale, "#589E46", 1)
    scenery.fence(art, [(1052 + i * 40, 488 + i * 4.5, 27 + i * 1.6) for i in range(7)])
    scenery.tree(art, rng, 132, 462, 1.85, BLOSSOM)
    for _ in range(46):
        fallen = rng.gauss(140, 42), rng.gauss(468, 6)
        art.oval(*fallen, 1.8, 0.9, rng.choice(BLOSSOM[1:]), opacity=0.85)
    scenery.bush(art, rng, 26, 476, 1.15, GREEN)
    scenery.stand(art, 308, 484, 0.95)
    for x in (247, 256, 360, 370):
        scenery.tuft(art, x, 488, 1.1, "#5EA246", 1)
    for x, y, turn in ((252, 392, -15), (352, 378, 10), (402, 416, 20), (1094, 350, -10)):
        scenery.bee(art, x, y, turn)
    drift(art, rng, (425, 512), 52, (VIOLET, VIOLET, WHITE))
    drift(art, rng, (110, 522), 95, (WHITE, WHITE, YELLOW))
    drift(art, rng, (290, 546), 66, (PINK, PINK, WHITE))
    drift(art, rng, (842, 500), 44, (YELLOW, WHITE))
    drift(art, rng, (1100, 524), 66, (PINK, PINK, WHITE))
    drift(art, rng, (1220, 538), 58, (VIOLET, VIOLET, WHITE))


def foreground(rng: Random) -> pygame.Surface:
    """Dark grass, out of focus so that the buttons over it stand out."""
    art = Drawing(WIDTH, HEIGHT)
    edge = [(x, FRONT(x)) for x in range(0, WIDTH + 8, 8)]
    art.path(through([*edge, (WIDTH, HEIGHT), (0, HEIGHT)]), art.linear("#2C6835", "#143620"))
    for i in range(1900):
        near = max(0, i - 600) / 1300
        x = rng.uniform(-10, WIDTH + 10)
        y = FRONT(x) + 6 + near * 185
        tall = rng.uniform(10, 24) * (1 + near)
        lean, half = rng.uniform(-0.35, 0.35) * tall, 1.5 + near * 1.3
        lit = rng.random() ** 2
        colour = mix(mix("#28622F", "#4C9444", lit), mix("#102E1A", "#2C6634", lit), near)
        with art.at(x, y):
            blade = f"M{-half:.1f} 0Q{-half:.1f} {-tall * 0.6:.1f} {lean:.1f} {-tall:.1f}"
            art.path(f"{blade}Q{half:.1f} {-tall * 0.5:.1f} {half:.1f} 0Z", colour)
    for _ in range(110):
        x, y = rng.uniform(0, WIDTH), rng.uniform(590, HEIGHT)
        radius = rng.uniform(1.2, 3.2) * (y - 400) / 250
        colour = rng.choice((WHITE, PINK, YELLOW, VIOLET))
        art.circle(x, y, radius, colour, opacity=rng.uniform(0.3, 0.75))
    # Clear pixels are black, so blurring them unweighted would leave a dark fringe.
    return pygame.transform.gaussian_blur(art.render(SCALE).premul_alpha(), 3)


def bake() -> None:
    rng = Random(7)
    art = Drawing(WIDTH, HEIGHT)
    art.box(0, 0, WIDTH, HEIGHT, "#2F7038")
    sky(art)
    for layer in (distance, farmland, pasture, apiary):
        layer(art, rng)
    image = art.render(SCALE)
    image.blit(foreground(rng), special_flags=pygame.BLEND_PREMULTIPLIED)
    mottle(image, rng, (6, 6), 2)
    save_backdrop(image, "meadow")
