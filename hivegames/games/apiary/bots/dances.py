"""Which tokens a bot would teach a dance with. There are too many fillings to try them all."""

import functools
import itertools

from hivegames.games.apiary.bots import prices
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.state import Ids, Teaching
from hivegames.games.apiary.rules.transaction import Transaction


def gain(components: Components, taught: Teaching) -> float:
    """From dancing it once."""
    recipe = converting.recipe_of(components, taught)
    return prices.of_effect(recipe.get) - prices.of_effect(recipe.pay)


def best_filling(tx: Transaction, seat: int, dance: str) -> Ids:
    """The one that gains most, of those that the seat can dance at once if there are any."""
    left = converting.tokens_left(tx.components, tx.board).keys()
    possible = [one for one in _ranked(tx.components, dance) if left >= set(one.tokens)]
    payable = (
        one for one in possible if tx.payments(seat, converting.recipe_of(tx.components, one).pay)
    )
    return next(payable, possible[0]).tokens


@functools.lru_cache(maxsize=64)
def _ranked(components: Components, dance: str) -> list[Teaching]:
    blanks = len(components.dances[dance].blanks)
    fillings = itertools.permutations(components.dance_tokens, blanks)
    taught = (Teaching(dance, None, tokens) for tokens in fillings)
    return sorted(taught, key=lambda one: -gain(components, one))
