"""A hint: the normal bot's move, and its reason."""

import random

from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.teaching.reasons import explain, hinted
from hivegames.teaching.teacher import Advice


def advise(seat_view: BeezSeatView, rng: random.Random) -> Advice[Move]:
    move = hinted(seat_view)
    return Advice(move, explain(seat_view, move))
