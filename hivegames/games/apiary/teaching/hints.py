"""Hints: the normal bot's move, and what it does."""

import random

from hivegames.games.apiary.bots import levels
from hivegames.games.apiary.bots.turn_plans import Planner
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.teaching.teacher import Advice


def advise(seat_view: ApiarySeatView, rng: random.Random) -> Advice[moves.Move]:
    (move,) = levels.plan(seat_view, "normal", rng)
    if isinstance(move, moves.Swap) and _would_swap_back(seat_view, move, rng):
        state = seat_view.game.sample(seat_view.view, rng)
        ranked = Planner(seat_view.components, state, levels.SKILLS["normal"], rng).ranked(state)
        move = next((other for _, other in ranked if not isinstance(other, moves.Swap)), move)
    return Advice(move, explain(seat_view, move))


def _would_swap_back(seat_view: ApiarySeatView, swap: moves.Swap, rng: random.Random) -> bool:
    """A bot may do that to use up its action, but it teaches nothing."""
    after = seat_view.supposing(swap)
    back = [moves.Swap(swap.take, swap.give)]
    return after is not None and after.to_move and levels.plan(after, "normal", rng) == back
