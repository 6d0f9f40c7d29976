"""A price as one seat would pay it, after its discounts."""

import functools
import itertools
from collections import Counter

from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.text.components import of_goods


@functools.lru_cache(maxsize=512)
def reduced(price: str, less: int) -> tuple[str, int]:
    """The goods that are left to pay, and how many of those the payer may still leave out."""
    units = sorted(goods.units(price))
    if not (less and units):
        return price, 0
    ways = set(itertools.combinations(units, max(0, len(units) - less)))
    if len(units) - less == 1:
        ways = {(tuple(dict.fromkeys(itertools.chain(*units))),)}
    if len(ways) > 1:
        return price, less
    left = [f"{number} {'/'.join(kinds)}" for kinds, number in Counter(ways.pop()).items()]
    return " + ".join(left + [f"{number} {kind}" for kind, number in goods.others(price)]), 0


def of_price(price: str, less: int) -> str:
    left, chosen = reduced(price, less)
    if chosen:
        return f"{of_goods(left)}, less any {chosen}"
    return of_goods(left) if left else "nothing"


def of_cost(price: str, less: int) -> str:
    return f"Costs you {of_price(price, less)}" if less else f"Costs {of_goods(price)}"
