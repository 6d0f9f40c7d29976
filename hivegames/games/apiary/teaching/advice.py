"""Hints: the normal bot's move, and what it does."""

import random

from hivegames.core.side import AnySide
from hivegames.games.apiary import strategy
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.teaching.teacher import Advice


def advise(side: AnySide, rng: random.Random) -> Advice:
    (move,) = strategy.plan(side, "normal", rng)
    return Advice(move, explain(side, move))
