"""The bots."""

import random

from hivegames.bots.judge import expert_plan
from hivegames.games.apiary.bots import search
from hivegames.games.apiary.bots.evaluate import BEGINNER
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.bots.turn_plans import Planner, Skill
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move

SKILLS = {"easy": Skill(5, 3.0, BEGINNER, sensible=True), "normal": Skill(16, 0.05)}
LEVELS = (*SKILLS, "hard", "expert")


def plan(seat_view: ApiarySeatView, level: str, rng: random.Random) -> list[Move]:
    if level == "hard":
        return search.plan(seat_view, rng)
    # The real state is never touched: it may hold the secrets.
    state = seat_view.game.sample(seat_view.view, rng)
    if level == "expert":
        forecaster = ApiaryForecaster(seat_view.game)
        if move := forecaster.plain_move(state, rng):
            return [move]
        return expert_plan(forecaster, seat_view.view, seat_view.seat, rng)[:1]
    return [Planner(seat_view.components, state, SKILLS[level], rng).best(state)]
