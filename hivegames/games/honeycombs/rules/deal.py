"""Dealing hands that the solver can finish."""

import random
from collections.abc import Sequence

from hivegames.core.game import CannotDeal
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.solver import QUICK, Solver
from hivegames.games.honeycombs.rules.state import Builder

_SHUFFLES = 30
# Far less than the bots' patience, so that a hand that passes is one that they will finish too.
_PATIENCE = 25


def deal(
    components: Components,
    size: int,
    head_starts: Sequence[int],
    rng: random.Random,
    among: Sequence[int] | None = None,
) -> tuple[Builder, ...]:
    """A hand for each seat. A head start is that many tiles, built as the solver built them."""
    for _ in range(_SHUFFLES):
        tiles = rng.sample(components.numbers if among is None else among, size * len(head_starts))
        builders = []
        for seat, head_start in enumerate(head_starts):
            hand = tiles[seat * size : (seat + 1) * size]
            solved = Solver(components, hand).solve(QUICK, rng, patience=_PATIENCE)
            if solved is None:
                break
            built = solved[: min(head_start, size - 1)]
            used = {placed.tile for placed in built}
            builders.append(Builder(tuple(tile for tile in hand if tile not in used), built))
        else:
            return tuple(builders)
    raise CannotDeal(
        f"no hands of {size} tiles that can be finished were found in {_SHUFFLES} shuffles",
        "Give the tiles fewer kinds of symbol, or more wild ones",
        "tiles",
    )


def unseen(components: Components, held: Sequence[int], *combs: Comb) -> list[int]:
    """The tiles that a seat neither holds nor sees in a comb."""
    seen = {*held, *(placed.tile for comb in combs for placed in comb)}
    return [tile for tile in components.numbers if tile not in seen]
