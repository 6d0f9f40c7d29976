"""The bots."""

import random

from hivegames.core.side import AnySide
from hivegames.games.apiary import foresight
from hivegames.games.apiary.judging import NAIVE
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.trying import Skill, Trier

SKILLS = {"easy": Skill(5, 3.0, NAIVE, plain=True), "normal": Skill(16, 0.05)}
LEVELS = (*SKILLS, "hard")


def plan(side: AnySide, level: str, rng: random.Random) -> list[Move]:
    if level == "hard":
        return foresight.plan(side, rng)
    # The side's own state is never touched: it may hold the secrets.
    state = side.game.sample(side.view, rng)
    return [Trier(side.game.components, state, SKILLS[level], rng).best(state)]
