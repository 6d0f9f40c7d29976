"""A good move, and why."""

import random

from hivegames.games.nim.bots.evaluate import winning_moves
from hivegames.games.nim.rules.game import NimSeatView
from hivegames.games.nim.rules.moves import Take

from hivegames.teaching.teacher import Advice


def advise(seat_view: NimSeatView, rng: random.Random) -> Advice[Take]:
    if winning := winning_moves(seat_view):
        return Advice(winning[0], "This leaves your rival no winning move.")
    return Advice(seat_view.legal_moves[0], "Nothing is sure to win, so take one and wait.")
