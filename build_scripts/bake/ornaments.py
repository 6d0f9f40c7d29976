"""The SVG sprites that repeat a shape too often to write out, and the window icon."""

import math

import pygame
from pygame import Vector2

from .raster import save, sprite
from .svg import Drawing, cell, hexagon, mix, through


def comb(rows: tuple[str, ...], right: bool) -> Drawing:
    """A corner of comb. Rows run outwards from the window's side: `o` is full, `.` is empty."""
    art = Drawing(180, 165)
    radius = 27
    cells = []
    for row, kinds in enumerate(rows):
        for column, kind in enumerate(kinds):
            x, y = cell(column - row % 2, row, radius)
            cells.append((180 - x - 6 if right else x + 6, y + 3, kind))
    # Stacked faint outlines stand in for a blurred shadow.
    for spread in range(6, -1, -1):
        shape = "".join(hexagon(x + 0.5, y + 6, radius + spread, 0.2) for x, y, _ in cells)
        art.path(shape, "#3A2414", opacity=0.03 + (6 - spread) * 0.012)
    side = art.linear("#CE8A22", "#96560C", x=100, y=0)
    for x, y, _ in cells:
        art.path(hexagon(x, y + 4.5, radius + 0.6), side, stroke="#7A440A", stroke_width=0.7)
    wax = art.linear("#FFE896", "#FFC93E", "#E59C22", x=45)
    for x, y, kind in cells:
        with art.at(x, y):
            art.path(hexagon(0, 0, radius), wax, stroke="#D08A1C", stroke_width=0.6)
            art.path(hexagon(0, 0, 22), art.linear("#D9861A", "#FFE896", x=45))
            if kind == ".":
                art.path(hexagon(0, 0, 20.8), art.linear("#5E3008", "#B87418", x=30))
                art.path(hexagon(1.2, 3, 16.5), art.linear("#7A440C", "#A86614"))
                continue
            art.path(hexagon(0, 0, 20.8), art.linear("#F28E0E", "#FFB52A", "#FFD04C"))
            art.glow(3, 8, 13, 9, "#FFEE9E", 0.55)
            art.line("M-12.5-3V-6.5Q-12.5-8-11-8.8L-4-13", "#FFFBE0", 2.8, opacity=0.8)
            art.circle(-12.5, 2.5, 1.3, "#FFFBE0", opacity=0.7)
    return art


def leaf(art: Drawing, x: float, y: float, scale: float, turn: float) -> None:
    with art.at(x, y, scale, turn):
        blade = "M0 0C-19-10-15-34 0-46C15-34 19-10 0 0Z"
        art.path(blade, art.linear("#8AD04E", "#348F38"), stroke="#1B4D1E", stroke_width=1.6)
        art.line("M0 0V-35M0-10L-7-17M0-10L7-17M0-21L-5-27M0-21L5-27", "#1F6426", 1.3)


def stem(art: Drawing, x: float, y: float, foot: float) -> None:
    curve = f"M{x} {y}Q{foot} {(y + 132) / 2} {foot} 132"
    art.line(curve, "#1B4D1E", 6.4)
    art.line(curve, "#4FA444", 4)


def daisy(art: Drawing, x: float, y: float, scale: float, tones: tuple[str, str, str]) -> None:
    light, dark, edge = tones
    petal = "M0-6C-12-20-10-44 0-45C10-44 12-20 0-6Z"
    with art.at(x, y, scale, turn=8):
        for first, paint in ((15, mix(dark, edge, 0.25)), (0, art.linear(light, light, dark))):
            for turn in range(first, 360, 30):
                with art.at(0, 0, 0.95 if first else 1, turn):
                    art.path(petal, paint, stroke=edge, stroke_width=0.8)
        art.circle(0.6, 1.6, 15.5, "#5C3410", opacity=0.2)
        heart = art.linear("#FFD84A", "#D9821A", x=30)
        art.circle(0, 0, 14, heart, stroke="#A8620C", stroke_width=1.2)
        for i in range(1, 30):
            seed = Vector2(2.1 * math.sqrt(i), 0).rotate(137.5 * i)
            art.circle(seed.x, seed.y, 0.85, "#A8620C", opacity=0.6)


def rose(art: Drawing, x: float, y: float, scale: float, tones: tuple[str, str, str]) -> None:
    light, dark, edge = tones
    with art.at(x, y, scale, turn=14):
        for turn in range(0, 360, 72):
            with art.at(0, 0, turn=turn):
                petal = "M0 0C-33-20-24-47 0-47C24-47 33-20 0 0Z"
                art.path(petal, art.linear(light, dark), stroke=edge, stroke_width=1.8)
                art.line("M0-18V-33M-6-17L-9-26M6-17L9-26", "#FFFFFF", 2, opacity=0.45)
        art.circle(0, 0, 13, art.linear("#FFE678", "#F7B21E"), stroke=edge, stroke_width=1.8)
        art.circle(-4, -4, 3.6, "#FFFFFF", opacity=0.7)


def flowers_left() -> Drawing:
    art = Drawing(150, 130)
    stem(art, 30, 46, 20)
    stem(art, 101, 92, 107)
    leaf(art, 22, 122, 0.95, 48)
    leaf(art, 19, 128, 0.7, -42)
    leaf(art, 108, 133, 0.72, 52)
    daisy(art, 30, 46, 0.92, ("#FFFFFF", "#E4DED6", "#B4ACA6"))
    rose(art, 101, 90, 0.6, ("#F9A0B8", "#EE4B78", "#A83456"))
    return art


def flowers_right() -> Drawing:
    art = Drawing(150, 130)
    stem(art, 122, 50, 132)
    stem(art, 58, 102, 52)
    leaf(art, 130, 126, 0.9, -52)
    leaf(art, 133, 130, 0.7, 36)
    leaf(art, 51, 135, 0.66, -60)
    daisy(art, 122, 50, 0.88, ("#FFE070", "#F7B21E", "#C4820E"))
    rose(art, 58, 100, 0.52, ("#CDB2F8", "#966AE0", "#5A3A9E"))
    return art


def fern() -> Drawing:
    art = Drawing(170, 170)
    for turn, curl, length in ((6, 16, 131), (84, -15, 130)):
        with art.at(18, 18, turn=turn):
            spine = [(length * i / 16, curl * (i / 16) ** 2) for i in range(17)]
            art.line(through(spine), "#8FD0B0", 1.6)
            for i in range(4, 17, 2):
                heading = math.degrees(math.atan(2 * curl * i / 16 / length))
                size = 0.55 + 0.45 * math.sin(math.pi * (i - 3) / 15)
                for side in (0,) if i == 16 else (-52, 52):
                    with art.at(*spine[i], size, heading + side):
                        art.path("M0 0C7-7.5 20-6.5 29 0C20 6.5 7 7.5 0 0Z", "#8FD0B0")
    return art


def back() -> Drawing:
    """Follows tile.svg, so that a tile keeps its outline when it turns over."""
    art = Drawing(120, 120)
    with art.at(60, 60):
        art.path(hexagon(0, 4, 50), "#8E520A", stroke="#5C3410", stroke_width=1)
        for y in (2.4, 0, -2):
            art.path(hexagon(0, y, 50), art.linear("#D48A22", "#BC7412", "#94560C", x=100, y=0))
        art.path(hexagon(0, -4, 50), art.linear("#FFEDA8", "#FFCB45", "#D98E18", x=45))
        art.path(hexagon(0, -4, 46.75), art.linear("#FFD960", "#FCC038", "#F5A91F", x=35))
        art.line(hexagon(0.4, -3.2, 39), "#FFEDA8", 1.2, opacity=0.7)
        art.line(hexagon(0, -4, 39), "#D98E18", 1.2, opacity=0.7)
        for spot in (Vector2(), *(Vector2(16.4, 0).rotate(60 * i) for i in range(6))):
            art.path(hexagon(spot.x + 0.5, spot.y - 3.1, 8.3), "#FFEDA8")
            art.path(hexagon(spot.x, spot.y - 4, 8.2), "#C4780E")
            art.path(hexagon(spot.x + 0.4, spot.y - 3.4, 7.5), art.linear("#E39618", "#F2AC26"))
    return art


def badge() -> Drawing:
    art = Drawing(110, 110)
    ink = "#2A1A10"
    with art.at(55, 52.5):
        side = art.linear("#CE8A22", "#96560C", x=100, y=0)
        art.path(hexagon(0, 5.5, 52), side, stroke="#6E3E08", stroke_width=1)
        art.path(hexagon(0, 0, 52), art.linear("#FFEDA8", "#FFCB45", "#D98E18", x=45))
        art.path(hexagon(0, 0, 47), art.linear("#FFD960", "#F7A91C", x=35))
        # A pale disc parts the yellow bee from the yellow ground.
        art.glow(0, 2, 38, 38, "#FFF6D0", 0.75)
        with art.at(0, 1, 0.74):
            art.line("M-5-34Q-8-44-16-46M5-34Q8-44 16-46", ink, 5)
            for way in (-1, 1):
                with art.at(27 * way, -2, turn=-52 * way):
                    art.oval(0, 0, 14, 25, "#DDF2FF", stroke="#33506B", stroke_width=4)
            body = "M0-20C26-20 28 26 0 47C-28 26-26-20 0-20Z"
            art.path(body, "#FFC928", stroke=ink, stroke_width=5)
            art.path("M-19 0Q0 6 19 0L19 10Q0 16-19 10ZM-16 21Q0 27 16 21L12 31Q0 35-12 31Z", ink)
            art.circle(0, -24, 14, ink)
    return art


def bake() -> None:
    comb(("ooo.", "ooo", "o.", ".o"), right=False).save("title/comb-left.svg")
    comb(("oo.o", "o.o", "oo", "oo"), right=True).save("title/comb-right.svg")
    flowers_left().save("title/flowers-left.svg")
    flowers_right().save("title/flowers-right.svg")
    fern().save("backdrops/fern.svg")
    back().save("honeycombs/back.svg")
    badge().save("title/badge.svg")
    save(pygame.transform.smoothscale_by(sprite("title/badge.svg", 512), 0.5), "title/icon.png")
