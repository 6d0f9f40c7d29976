"""What the results show of Nectar: each bank, and the place that it took."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.text.words import ordinal
from hivegames.games.nectar.rules.state import Board, Tokens
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.text import log
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.table import Column, Sheet
from hivegames.ui.widgets import marks


def sheet(board: Board, art: Art) -> Sheet:
    components = art.components
    columns = [
        Column(
            [
                ScoreLine(str(v), f"Tokens worth {v}", v * bank.count(v))
                for v in sorted(components.tokens)
            ],
            functools.partial(_draw, art, seat, bank),
            place=ordinal(board.place(seat)),
        )
        for seat, bank in enumerate(board.banks)
    ]
    return Sheet(log.ending(board.ending or "", components), columns)


def _draw(
    art: Art,
    seat: int,
    bank: Tokens,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    art.paint(canvas, keys.Bee(seat, 0), Appearance(Pose(rect.centerx, rect.top + 66, 56), -1.5))
    room = FRect(rect.left + 8, rect.top + 124, rect.width - 16, rect.height - 132)
    size = next(
        (s for s in range(52, 26, -2) if (room.width // s) * (room.height // s) >= len(bank)), 26
    )
    across = int(room.width // size)
    for index, value in enumerate(bank[: across * int(room.height // size)]):
        row, column = divmod(index, across)
        in_row = min(across, len(bank) - row * across)
        at = (room.centerx + (column - (in_row - 1) / 2) * size, room.top + (row + 0.5) * size)
        if lit and lit.rule == str(value):
            marks.halo(canvas, at, size * 0.48)
        art.token(canvas, value, at, size - 4)
