"""Nim is solved, so a position needs no search."""

import functools
import operator

from hivegames.games.nim.rules.game import NimSeatView
from hivegames.games.nim.rules.moves import Take


def winning_moves(seat_view: NimSeatView) -> list[Take]:
    """Those that leave a nim-sum of zero, from which every move loses against best play."""
    cycle = seat_view.components.most + 1
    return [
        move
        for move in seat_view.legal_moves
        if not functools.reduce(operator.xor, (size % cycle for size in seat_view.preview(move)))
    ]
