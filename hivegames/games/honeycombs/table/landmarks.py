"""The names of places on the felt, for lessons, tips and the ghost hand to point at."""

import functools
from collections.abc import Collection

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.ui.board.camera import Camera, Lens, cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks


def mark(canvas: Canvas, camera: Camera, cells: Collection[Cell], rim: Collection[Cell]) -> None:
    """Names the `comb`, its `surroundings` and each joint, as in `joint:0,0:east`.

    Cells where only a wrong drop goes have no hotspot, so they are named here too.
    """
    lens = camera.lens
    places, beside = _places(tuple(cells), tuple(rim), tuple(lens.rect), *lens.centre, lens.radius)
    for name, rect in places.items():
        canvas.landmark(name, rect)
    canvas.rather_clear += beside


@functools.lru_cache(maxsize=4)
def _places(
    cells: tuple[Cell, ...],
    rim: tuple[Cell, ...],
    felt: tuple[float, ...],
    x: float,
    y: float,
    radius: float,
) -> tuple[dict[str, FRect], list[FRect]]:
    lens = Lens(FRect(felt), Vector2(x, y), radius)
    rects = {
        cell: marks.hex_rect(lens.point(cell), radius)
        for cell in (*cells, *rim, *hexes.rim([*cells, *rim]))
    }
    places = {
        cell_id(cell): rect
        for cell, rect in rects.items()
        if cell not in rim and lens.rect.collidepoint(rect.center)
    }
    if tiles := [rects[cell] for cell in cells]:
        places["comb"] = tiles[0].unionall(tiles)
    beside = [rects[cell] for cell in rim]
    places["surroundings"] = beside[0].unionall(beside).clip(lens.rect.inflate(-24, -24))
    for joint in combs.joints(cells):
        name = f"joint:{hexes.cell_text(joint.cell)}:{hexes.COMPASS[joint.edge]}"
        places[name] = around(lens.toward(*joint), radius * 1.25)
    return places, beside
