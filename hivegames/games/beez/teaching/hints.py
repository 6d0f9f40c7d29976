"""A hint: the judge's best turn, with a reason for each move."""

import random

from hivegames.games.beez.bots import levels
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.teaching.reasons import explain
from hivegames.teaching.teacher import Advice, in_a_row


def advise(seat_view: BeezSeatView, rng: random.Random) -> Advice[Move]:
    plan, advice = levels.plan(seat_view, "expert", rng), []
    for made, move in enumerate(plan, 1):
        advice.append(Advice(move, explain(seat_view, move, plan[made:])))
        seat_view = seat_view.supposing(move) or seat_view
    return in_a_row(advice)
