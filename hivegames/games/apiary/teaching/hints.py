"""Hints: the judge's best move, and the rest of its action as far as anything hidden."""

import random

from hivegames.bots.judge import expert_plan
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.teaching.teacher import Advice, in_a_row


def advise(seat_view: ApiarySeatView, rng: random.Random) -> Advice[Move]:
    game, seat, advice = seat_view.game, seat_view.seat, list[Advice[Move]]()
    forecaster, state = ApiaryForecaster(game), game.sample(seat_view.view, rng)
    plan = expert_plan(forecaster, seat_view.view, seat, rng)
    for move, after in forecaster.following(state, plan):
        if seat in game.to_move(state):
            why = explain(ApiarySeatView(game, state, seat), move, plan[len(advice) + 1 :])
            advice.append(Advice(move, why))
        state = after
    return in_a_row(advice)
