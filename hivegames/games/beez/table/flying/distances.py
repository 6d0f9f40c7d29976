"""The number on each landing, which says how far away it is.

It stays inside its cell, where no focus ring reaches. Whatever lies there moves up to make room.
"""

from collections.abc import Collection
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.meadow import drops
from hivegames.games.beez.rules.state import Board
from hivegames.games.beez.table.art import Art
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render.drawing import around


class _Sharing(NamedTuple):
    """How a piece and a number share a cell, in cell radii."""

    scale: float
    rise: float
    foot: float  # Where the piece then ends, below the middle of the cell.


_SMALL, _LARGE = _Sharing(1, 0.36, 0.17), _Sharing(0.9, 0.48, 0.18)


def making_room(lens: Lens, cell: Cell, large: bool = False) -> Pose:
    """Where a token or a water drop lies, on a landing."""
    sharing = _LARGE if large else _SMALL
    return Pose.at(lens.point(cell) - (0, sharing.rise * lens.radius), sharing.scale * lens.radius)


def draw(
    canvas: Canvas, lens: Lens, art: Art, board: Board, start: Cell, landings: Collection[Cell]
) -> None:
    shared = dict.fromkeys(drops(board.tiles), _SMALL)
    shared |= {token.cell: _LARGE if token.large else _SMALL for token in board.nectar}
    for cell in landings:
        centre, size = lens.point(cell), max(18, min(30, round(lens.radius * 0.66)))
        if cell in shared:
            centre.y += shared[cell].foot * lens.radius + size / 2
        else:
            size = max(size, round(lens.radius * 0.85))
        art.chip(canvas, hexes.distance(start, cell), centre, size)
        canvas.landmark(f"distance:{hexes.cell_text(cell)}", around(centre, size))
