"""The picture on the Honeycombs card."""

import math

import pygame
from pygame import Surface, Vector2

from .raster import blurred, save, sprite
from .svg import Drawing, cell, hexagon

WIDTH, HEIGHT, SCALE = 340, 220, 3
RADIUS = 47
SYMBOL = 0.56 * RADIUS
# In tile.svg the face has a radius of 50 and lies 4 above the middle of a box of 120.
BOX, RISE = RADIUS * 120 / 50, RADIUS * 4 / 50

# Symbols go clockwise from the right edge. Tiles are keyed by (column, row), back row first.
PLACED = {
    (0, -1): "bee leaf hive crown drop flower",
    (0, 0): "flower leaf drop bee crown hive",
    (1, 0): "bee drop hive flower leaf crown",
    (2, 0): "hive leaf drop bee flower crown",
}
EMPTY = 1, -1
ARRIVING = "leaf flower crown bee hive drop"


def middle(column: int, row: int) -> Vector2:
    pitch = RADIUS + 0.6
    return Vector2(WIDTH / 2 - pitch * math.sqrt(3), 147) + Vector2(cell(column, row, pitch))


def felt() -> Surface:
    art = Drawing(WIDTH, HEIGHT)
    art.box(0, 0, WIDTH, HEIGHT, art.radial(170, 90, 230, "#3A7460", "#285546", "#15322A"))
    for row in range(-2, 2):
        for column in range(-2, 5):
            x, y = middle(column, row)
            art.line(hexagon(x, y, RADIUS - 3), "#8FD0B0", 0.9, opacity=0.13)
    return art.render(SCALE)


def lights() -> Surface:
    art = Drawing(WIDTH, HEIGHT)
    x, y = middle(*EMPTY)
    gold = art.radial(x, y, RADIUS, (0, "#FFE07A", 0.16), (1, "#FFC233", 0.42))
    art.path(hexagon(x, y, RADIUS - 4), gold, stroke="#FFE07A", stroke_width=2.2)
    for x, y, size in ((178, 22, 10), (58, 58, 8), (74, 34, 4), (298, 112, 5), (163, 11, 3)):
        with art.at(x, y, size / 10):
            art.path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", "#FFE9A0")
    return art.render(SCALE)


def tile(symbols: str, at: Vector2, turn: float = 0) -> Surface:
    """One tile on a clear sheet as large as the cover."""
    fine = SCALE * 2
    piece = sprite("honeycombs/tile.svg", BOX * fine)
    face = Vector2(piece.get_rect().center) - Vector2(0, RISE * fine)
    pip = Drawing(20, 20)
    pip.path(hexagon(10, 10, 7), "#E8D8AE", stroke="#DCC796", stroke_width=0.8)
    mark = pip.render(fine)
    piece.blit(mark, mark.get_rect(center=face))
    for edge, name in enumerate(symbols.split()):
        symbol = sprite(f"honeycombs/{name}.svg", SYMBOL * fine)
        offset = Vector2(RADIUS * 0.56 * fine, 0).rotate(60 * edge)
        piece.blit(symbol, symbol.get_rect(center=face + offset))
    if turn:
        piece = pygame.transform.rotozoom(piece, turn, 1)
    piece = pygame.transform.smoothscale_by(piece, 0.5)
    sheet = Surface((WIDTH * SCALE, HEIGHT * SCALE), pygame.SRCALPHA)
    sheet.blit(piece, piece.get_rect(center=(at + Vector2(0, RISE)) * SCALE))
    return sheet


def bake() -> None:
    image = Surface((WIDTH * SCALE, HEIGHT * SCALE), depth=24)
    image.blit(felt())
    comb = Surface(image.get_size(), pygame.SRCALPHA)
    for place, symbols in PLACED.items():
        comb.blit(tile(symbols, middle(*place)))
    image.blit(blurred(comb, "#06120E", 8 * SCALE, 0.65), (SCALE, 5 * SCALE))
    image.blit(blurred(comb, "#06120E", 2 * SCALE, 0.5), (0, 2 * SCALE))
    glow = lights()
    image.blit(blurred(glow, "#FFC233", 10 * SCALE, 0.9))
    image.blit(glow)
    image.blit(comb)
    arriving = tile(ARRIVING, middle(*EMPTY) + Vector2(44, -23), turn=-14)
    image.blit(blurred(arriving, "#06120E", 10 * SCALE, 0.5), (5 * SCALE, 12 * SCALE))
    image.blit(arriving)
    save(image, "honeycombs/cover.jpg")
