"""Finds dances that give back their own cost, and so can be danced for ever."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping

from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import BASICS, FAVOR, RESOURCES, SEED, VP, Goods
from hivegames.games.apiary.rules.schema.pieces import Dance, Recipe

MOST_CONVERSIONS = 8  # That are tried, on what one dance gives.

# How many of each of _KINDS. One basic resource can be swapped for another, so they count as one.
Amounts = tuple[int, ...]
_KINDS = (BASICS, *((kind,) for kind in (*RESOURCES[3:], VP, FAVOR, SEED)))
_CASHING = Recipe("1 seed", "1 basic")


def loops(
    dance: Dance, tokens: Mapping[str, Goods], recipes: Iterable[Recipe]
) -> Iterator[tuple[str, ...]]:
    """Each filling whose gain, alone or through the recipes, pays for it again."""
    conversions = (*recipes, _CASHING)
    for filling in itertools.permutations(tokens, len(dance.blanks)):
        recipe = dance.filled(tokens[token] for token in filling)
        made = _made_from(recipe.get, conversions)
        if any(_covers(held, price) for price in _ways(recipe.pay) for held in made):
            yield filling


@functools.lru_cache(maxsize=1024)
def _made_from(gained: Goods, conversions: tuple[Recipe, ...]) -> set[Amounts]:
    trades = [
        way for one in conversions for way in itertools.product(*map(_ways, (one.pay, one.get)))
    ]
    found = newest = _ways(gained)
    for _ in range(MOST_CONVERSIONS):
        newest = {
            tuple(has - paid + got for has, paid, got in zip(held, pay, get, strict=True))
            for held in newest
            for pay, get in trades
            if _covers(held, pay)
        } - found
        found = found | newest
    return found


@functools.lru_cache(maxsize=1024)
def _ways(written: Goods) -> set[Amounts]:
    """What these goods can come to, by the choices in them."""
    ways = {(0,) * len(_KINDS)}
    for number, kinds in goods.lots(written):
        places = [at for at, alike in enumerate(_KINDS) if set(alike) & set(kinds)]
        ways = {
            tuple(held + chosen.count(at) for at, held in enumerate(way))
            for way in ways
            for chosen in itertools.combinations_with_replacement(places, number)
        }
    return ways


def _covers(held: Amounts, price: Amounts) -> bool:
    return all(has >= asked for has, asked in zip(held, price, strict=True))
