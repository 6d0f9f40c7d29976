"""The table: dark wood, oak and felt."""

import math
from random import Random

import pygame
from pygame import Surface

from .raster import mottle, save_backdrop
from .svg import Drawing, mix, through

SCALE = 3


def wood(height: int, base: str, dark: str, light: str, seed: int) -> Surface:
    rng = Random(seed)
    art = Drawing(1280, height)
    art.box(-1, -1, 1282, height + 2, base)
    swirls = [
        (rng.uniform(0, 1280), y + rng.uniform(-20, 20), rng.uniform(90, 220), rng.uniform(5, 11))
        for y in range(40, height, 75)
    ]

    def fibre(x: float, y: float) -> float:
        # All fibres follow one flow, so they bend together and never cross.
        bend = 2.6 * math.sin(x / 210 + y / 63) + 0.9 * math.sin(x / 71 - y / 41)
        for sx, sy, length, push in swirls:
            near = math.exp(-(((x - sx) / length) ** 2) - ((y - sy) / 42) ** 2)
            bend += push * near * math.tanh((y - sy) / 5)
        return y + bend

    # Broad bands of tone, then growth lines, then short pores.
    for count, lengths, widths, opacities in (
        (height // 5, (500, 1500), (4, 16), (0.05, 0.16)),
        (height, (200, 900), (0.7, 2), (0.07, 0.28)),
        (height, (16, 70), (0.5, 0.9), (0.1, 0.25)),
    ):
        for _ in range(count):
            length, width = rng.uniform(*lengths), rng.uniform(*widths)
            left, y = rng.uniform(-length, 1280), rng.uniform(-10, height + 10)
            steps = max(4, int(length / 14))
            upper, lower = [], []
            for i in range(steps + 1):
                x, half = left + length * i / steps, width / 2 * math.sin(math.pi * i / steps)
                middle = fibre(x, y)
                upper.append((x, middle - half))
                lower.append((x, middle + half))
            colour = dark if rng.random() < 0.56 else light
            art.path(through(upper + lower[::-1]), colour, opacity=rng.uniform(*opacities))
    # Softer lines look less drawn, and make a smaller file.
    image = pygame.transform.box_blur(art.render(SCALE), 1)
    mottle(image, rng, (110, 5), 3)
    return image


def felt() -> Surface:
    rng = Random(3)
    art = Drawing(1280, 720)
    tones = [mix("#2F5C4D", "#122823", (i / 10) ** 1.6) for i in range(11)]
    with art.at(640, 345, tall=0.66):
        art.box(-650, -600, 1300, 1200, art.radial(0, 0, 800, *tones))
    image = art.render(SCALE)
    # Besides looking like cloth, the grain hides the gradient's bands.
    mottle(image, rng, (22, 22), 2)
    mottle(image, rng, (4, 4), 4)
    return image


def bake() -> None:
    save_backdrop(wood(720, "#3F2819", "#1E1008", "#684429", seed=1), "wood")
    save_backdrop(wood(320, "#8A5A30", "#573316", "#B9844C", seed=2), "oak")
    save_backdrop(felt(), "felt")
