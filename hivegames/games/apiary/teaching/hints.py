"""Hints: the judge's best move, and the rest of its action as far as anything hidden."""

import random
from collections.abc import Iterator

from hivegames.bots.judge import expert_plan
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.teaching.teacher import Advice, in_a_row


def advise(seat_view: ApiarySeatView, rng: random.Random) -> Advice[Move]:
    views, plan = zip(*_plan(seat_view, rng), strict=True)
    return in_a_row(
        [Advice(move, explain(views[n], move, plan[n + 1 :])) for n, move in enumerate(plan)]
    )


def _plan(seat_view: ApiarySeatView, rng: random.Random) -> Iterator[tuple[ApiarySeatView, Move]]:
    """It guesses what a bumped rival will choose, so as to name the tile that comes after."""
    game, seat = seat_view.game, seat_view.seat
    forecaster, state = ApiaryForecaster(game), game.sample(seat_view.view, rng)
    (move,), mover, undoing = expert_plan(forecaster, seat_view.view, seat, rng), seat, set[Move]()
    while True:
        if mover == seat:
            yield ApiarySeatView(game, state, seat), move
        if isinstance(move, moves.Swap):
            undoing.add(moves.Swap(move.take, move.give))
        state, events = game.apply(state, mover, move, 0)
        board = state.board
        if board.ending or board.turn != seat or any(event.reveals for event in events):
            return
        if isinstance(board.agenda[0], tasks.Turn | tasks.Draft):
            return
        mover = board.agenda[0].seat
        move = next(one for _, one in forecaster.ranked(state, rng) if one not in undoing)
