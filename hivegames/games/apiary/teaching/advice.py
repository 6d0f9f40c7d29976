"""Hints: the normal bot's move, and what it does."""

import random

from hivegames.core.side import AnySide
from hivegames.games.apiary import moves, strategy
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.games.apiary.trying import Trier
from hivegames.teaching.teacher import Advice


def advise(side: AnySide, rng: random.Random) -> Advice:
    (move,) = strategy.plan(side, "normal", rng)
    if isinstance(move, moves.Swap) and _would_swap_back(side, move, rng):
        state = side.game.sample(side.view, rng)
        ranked = Trier(side.game.components, state, strategy.SKILLS["normal"], rng).ranked(state)
        move = next((other for _, other in ranked if not isinstance(other, moves.Swap)), move)
    return Advice(move, explain(side, move))


def _would_swap_back(side: AnySide, swap: moves.Swap, rng: random.Random) -> bool:
    """A bot may do that to use up its action, but it teaches nothing."""
    after = side.supposing(swap)
    back = [moves.Swap(swap.take, swap.give)]
    return after is not None and after.to_move and strategy.plan(after, "normal", rng) == back
