"""The number on each landing, which says how far away it is."""

import functools

from pygame import Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.meadow import drops
from hivegames.games.beez.rules.state import Board
from hivegames.games.beez.table.art import Art
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.render.drawing import around

# How far each thing reaches from the middle of its cell, in cell radii.
_SMALL, _LARGE, _BEE = 0.52, 0.72, 1.0
_CORNERS = (90, 270, 30, 150, 330, 210)  # In degrees, the best first.


def draw(
    canvas: Canvas, lens: Lens, art: Art, board: Board, start: Cell, landings: tuple[Cell, ...]
) -> None:
    size = max(18, min(30, round(lens.radius * 0.66)))
    asides = _asides(board, landings, round(size / 2 / lens.radius, 2))
    for cell, aside in zip(landings, asides, strict=True):
        centre = lens.point(cell) + aside * lens.radius
        shown = size if aside else max(size, lens.radius * 0.85)
        art.chip(canvas, hexes.distance(start, cell), centre, shown)
        canvas.landmark(f"distance:{hexes.cell_text(cell)}", around(centre, shown))


@functools.lru_cache(maxsize=4)
def _asides(board: Board, landings: tuple[Cell, ...], radius: float) -> list[Vector2]:
    """A number stands in its cell, or if something lies there, in the cell's clearest corner."""
    reaches = dict.fromkeys(drops(board.tiles), _SMALL)
    reaches |= {token.cell: _LARGE if token.large else _SMALL for token in board.nectar}
    reaches |= dict.fromkeys(board.others(-1), _BEE)
    taken = [(Vector2(hexes.to_point(cell)), reach) for cell, reach in reaches.items()]

    def clearance(point: Vector2) -> float:
        return round(min(0, *(point.distance_to(at) - reach - radius for at, reach in taken)), 2)

    asides = []
    for cell in landings:
        centre, aside = Vector2(hexes.to_point(cell)), Vector2()
        if cell in reaches:
            corners = [Vector2(reaches[cell] + radius, 0).rotate(turn) for turn in _CORNERS]
            aside = max((centre + corner for corner in corners), key=clearance) - centre
        taken.append((centre + aside, radius))
        asides.append(aside)
    return asides
