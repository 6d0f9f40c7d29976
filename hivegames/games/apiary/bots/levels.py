"""The bots."""

import random

from hivegames.core.seat_view import AnySeatView
from hivegames.games.apiary.bots import search
from hivegames.games.apiary.bots.evaluate import NAIVE
from hivegames.games.apiary.bots.turn_plans import Skill, Trier
from hivegames.games.apiary.rules.moves import Move

SKILLS = {"easy": Skill(5, 3.0, NAIVE, plain=True), "normal": Skill(16, 0.05)}
LEVELS = (*SKILLS, "hard")


def plan(seat_view: AnySeatView, level: str, rng: random.Random) -> list[Move]:
    if level == "hard":
        return search.plan(seat_view, rng)
    # The side's own state is never touched: it may hold the secrets.
    state = seat_view.game.sample(seat_view.view, rng)
    return [Trier(seat_view.game.components, state, SKILLS[level], rng).best(state)]
