"""The names of places on the felt, for lessons, tips and the ghost hand to point at."""

from collections.abc import Collection

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.honeycombs import comb as combs
from hivegames.ui.camera import Camera
from hivegames.ui.canvas import Canvas, around


def cell_id(cell: Cell) -> str:
    return f"cell:{hexes.cell_text(cell)}"


def mark(canvas: Canvas, camera: Camera, cells: Collection[Cell], rim: Collection[Cell]) -> None:
    """Names the `comb`, its `surroundings` and each joint, as in `joint:0,0:east`.

    Cells where only a wrong drop goes have no hotspot, so they are named here too.
    """
    lens = camera.lens
    for cell in (*cells, *hexes.rim([*cells, *rim])):
        if lens.rect.collidepoint(lens.point(cell)):
            canvas.landmark(cell_id(cell), camera.rect(cell))
    if tiles := [camera.rect(cell) for cell in cells]:
        canvas.landmark("comb", tiles[0].unionall(tiles))
    beside = [camera.rect(cell) for cell in rim]
    canvas.landmark("surroundings", beside[0].unionall(beside).clip(lens.rect.inflate(-24, -24)))
    canvas.rather_clear += beside
    for joint in combs.joints(cells):
        name = f"joint:{hexes.cell_text(joint.cell)}:{hexes.COMPASS[joint.edge]}"
        canvas.landmark(name, around(lens.toward(*joint), lens.radius * 1.25))
