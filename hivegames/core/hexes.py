"""Hex geometry in axial coordinates, for hexes that stand on a point."""

import math
import re
from collections.abc import Iterable

Cell = tuple[int, int]

ORIGIN: Cell = (0, 0)
# Clockwise on screen from east, so that edge `n` of a hex faces 60·n degrees.
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
CELL_PATTERN = r"(-?[0-9]{1,6}),(-?[0-9]{1,6})"
ROOT3 = math.sqrt(3)


def step(cell: Cell, direction: int, times: int = 1) -> Cell:
    dq, dr = DIRECTIONS[direction % 6]
    return (cell[0] + dq * times, cell[1] + dr * times)


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells round this one, in the order of DIRECTIONS."""
    q, r = cell
    return ((q + 1, r), (q, r + 1), (q - 1, r + 1), (q - 1, r), (q, r - 1), (q + 1, r - 1))


def distance(a: Cell, b: Cell = ORIGIN) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def bearing(start: Cell, end: Cell) -> int | None:
    """The direction of the straight line from one cell to another, if there is one."""
    dq, dr = end[0] - start[0], end[1] - start[1]
    if start == end or (dq and dr and dq + dr):  # Along a line, one of the three axes is constant.
        return None
    far = abs(dq or dr)
    return DIRECTIONS.index((dq // far, dr // far))


def turned(cell: Cell, sixths: int) -> Cell:
    """Clockwise round the origin."""
    q, r = cell
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return (q, r)


def disc(radius: int, centre: Cell = ORIGIN) -> list[Cell]:
    """Every cell within `radius` of the centre, row by row."""
    span = range(-radius, radius + 1)
    return [(centre[0] + q, centre[1] + r) for r in span for q in span if abs(q + r) <= radius]


def rim(cells: Iterable[Cell]) -> list[Cell]:
    """The empty cells that touch these, in a repeatable order."""
    taken = dict.fromkeys(cells)
    return list({n: None for cell in taken for n in neighbours(cell) if n not in taken})


def pieces(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Splits cells into connected pieces, each led by the first of its cells that was given."""
    left = dict.fromkeys(cells)
    found = []
    while left:
        piece = [next(iter(left))]
        del left[piece[0]]
        for cell in piece:
            for near in neighbours(cell):
                if near in left:
                    del left[near]
                    piece.append(near)
        found.append(piece)
    return found


def to_point(cell: Cell) -> tuple[float, float]:
    """The centre of a cell, where a hex measures 1 from centre to corner."""
    return (ROOT3 * (cell[0] + cell[1] / 2), 1.5 * cell[1])


def from_point(x: float, y: float) -> Cell:
    """The cell that holds a point; the inverse of `to_point`."""
    r = y / 1.5
    q = x / ROOT3 - r / 2
    corners = [(a, b) for a in (math.floor(q), math.ceil(q)) for b in (math.floor(r), math.ceil(r))]
    return min(corners, key=lambda cell: math.dist(to_point(cell), (x, y)))


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def read_cell(text: str) -> Cell:
    """The inverse of `cell_text`. Raises ValueError."""
    if not (found := re.fullmatch(CELL_PATTERN, text)):
        raise ValueError(f"{text!r} is not a cell: write '2,0'")
    return int(found[1]), int(found[2])
