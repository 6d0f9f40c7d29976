"""Things to gain and to pay, as the components write them: "2 fiber + 1 wax/honey + 3 vp"."""

import functools
import operator
import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta

from hivegames.core.parts import TIDY, Flaw, choose_from

RESOURCES = ("fiber", "pollen", "water", "wax", "honey")
BASICS = RESOURCES[:3]
VP, FAVOR, SEED = "vp", "favor", "seed"
MOST_LOTS, MOST_PIECES = 5, 12  # In one text of goods. Pieces are resources and cards.
_OTHERS = (VP, FAVOR, SEED)
_GROUPS = {"basic": BASICS, "valuable": RESOURCES[3:], "any": RESOURCES}

Kinds = tuple[str, ...]  # One of these, of the player's choice.
Stock = tuple[int, ...]  # How many of each resource, in the order of RESOURCES.
NOTHING: Stock = (0,) * len(RESOURCES)


class Lot(NamedTuple):
    number: int
    kinds: Kinds


@functools.lru_cache(maxsize=2048)
def kinds_in(word: str, also: Kinds = ()) -> Kinds:
    """The resources that a word such as "basic" or "fiber/water" allows. Raises Flaw."""
    named = {kind for part in word.split("/") for kind in _GROUPS.get(part, (part,))}
    if not named <= set(RESOURCES):
        odd = min(named - set(RESOURCES))
        raise Flaw(f"{word!r} is no resource", choose_from(odd, [*RESOURCES, *_GROUPS, *also]))
    return tuple(kind for kind in RESOURCES if kind in named)


@functools.lru_cache(maxsize=2048)
def lots(goods: str) -> tuple[Lot, ...]:
    """Raises Flaw."""
    found = []
    for part in goods.split("+") if goods else ():
        if not (match := re.fullmatch(r"\s*([1-9][0-9]?) +(\S+)\s*", part)):
            raise Flaw(f"{goods!r} cannot be read", "Write goods like '2 fiber + 1 vp'")
        word = match[2]
        found.append(Lot(int(match[1]), (word,) if word in _OTHERS else kinds_in(word, _OTHERS)))
    return tuple(found)


def _tidy_spot(text: str) -> str:
    word = re.sub(" ?/ ?", "/", text)
    kinds_in(word)
    return word


def _tidy_goods(text: str) -> str:
    goods = re.sub(r" ?\+ ?", " + ", re.sub(" ?/ ?", "/", text))
    pieces = sum(lot.number for lot in lots(goods) if lot.kinds[0] not in (VP, FAVOR))
    if len(lots(goods)) > MOST_LOTS or pieces > MOST_PIECES:
        remedy = f"Keep to {MOST_LOTS} parts, and {MOST_PIECES} resources and cards in all"
        raise Flaw(f"{goods!r} is too much at once", remedy)
    return goods


Spot = Annotated[str, Meta(max_length=60, extra={TIDY: _tidy_spot})]
Goods = Annotated[str, Meta(max_length=200, extra={TIDY: _tidy_goods})]


@functools.lru_cache(maxsize=2048)
def amount(goods: str, kind: str) -> int:
    return sum(lot.number for lot in lots(goods) if lot.kinds == (kind,))


@functools.lru_cache(maxsize=2048)
def units(goods: str) -> tuple[Kinds, ...]:
    """Its resources, one at a time."""
    resources = (lot for lot in lots(goods) if lot.kinds[0] in RESOURCES)
    return tuple(lot.kinds for lot in resources for _ in range(lot.number))


@functools.lru_cache(maxsize=2048)
def others(goods: str) -> tuple[tuple[str, int], ...]:
    """How much it has of each thing that is no resource, if any."""
    return tuple((kind, number) for kind in _OTHERS if (number := amount(goods, kind)))


def stock_of(names: Iterable[str]) -> Stock:
    held = list(names)
    return tuple(map(held.count, RESOURCES))


def plus(stock: Stock, more: Stock, times: int = 1) -> Stock:
    if times == -1:
        return tuple(map(operator.sub, stock, more))
    return tuple([held + times * added for held, added in zip(stock, more, strict=True)])


@functools.lru_cache(maxsize=2048)
def stock_text(stock: Stock) -> str:
    return " + ".join(f"{n} {kind}" for kind, n in zip(RESOURCES, stock, strict=True) if n)


@functools.lru_cache(maxsize=1024)
def _exactly(price: tuple[Kinds, ...]) -> Stock | None:
    """None if it leaves a choice."""
    return None if any(kinds[1:] for kinds in price) else stock_of(kinds[0] for kinds in price)


@functools.lru_cache(maxsize=1 << 14)
def payments(stock: Stock, price: tuple[Kinds, ...], discount: int = 0) -> tuple[Stock, ...]:
    """Every way to pay from a stock. The payer picks which units the discount covers."""
    if len(price) - discount > sum(stock):
        return ()
    if not discount and (exact := _exactly(price)):
        return (exact,) * all(map(operator.le, exact, stock))
    ways = {(NOTHING, min(discount, len(price)))}
    for kinds in price:
        paying = {
            ((*paid[:at], paid[at] + 1, *paid[at + 1 :]), off)
            for paid, off in ways
            for at in map(RESOURCES.index, kinds)
            if paid[at] < stock[at]
        }
        ways = paying | {(paid, off - 1) for paid, off in ways if off}
    return tuple(sorted((paid for paid, off in ways if not off), key=lambda paid: paid[::-1]))
