"""Packing resources into a hive's spots."""

import functools
import struct
from collections.abc import Iterable

from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import RESOURCES, Kinds, Stock
from hivegames.games.apiary.rules.state import Player

Spots = tuple[Kinds, ...]
Packing = tuple[str | None, ...]  # What lies on each spot.

# Listing overflows is the rules' hottest loop, so there a stock is one integer with a field for
# each kind, and a set of kinds is a mask of those fields.
_FIELDS, _ALL = struct.Struct(f">{len(RESOURCES)}I"), 0xFFFFFFFF
_ONES = [1 << 32 * at for at in range(len(RESOURCES))]


def spots_of(components: Components, player: Player) -> Spots:
    """The faction's, and then each farm's in the order built."""
    return _spots(components, player.faction, player.tiles)


@functools.lru_cache(maxsize=512)
def _spots(
    components: Components, faction: str | None, tiles: tuple[tuple[Cell, str], ...]
) -> Spots:
    words = [*components.factions[faction].spots] if faction else []
    for farm in (components.farms.get(tile) for _, tile in tiles):
        words += farm.spots if farm else ()
    return tuple(map(goods.kinds_in, words))


@functools.lru_cache(maxsize=1 << 14)
def best_packing(stock: Stock, spots: Spots) -> Packing:
    """What lies on each spot when most is kept, and of that the most valuable."""
    packed: list[str | None] = [None] * len(spots)
    fitting = _fitting(spots)

    def find_room(kind: str, tried: set[int]) -> bool:
        for at in fitting[kind]:
            if packed[at] is None:
                packed[at] = kind
                return True
        for at in fitting[kind]:
            if at not in tried:
                tried.add(at)
                if find_room(packed[at] or "", tried):
                    packed[at] = kind
                    return True
        return False

    full = set[str]()  # What has once found no room never will.
    for kind in _by_worth(stock, len(spots)):
        if None not in packed:
            break
        if kind not in full and not find_room(kind, set()):
            full.add(kind)
    return tuple(packed)


@functools.lru_cache(maxsize=1024)
def _fitting(spots: Spots) -> dict[str, list[int]]:
    """For each kind, the spots that take it, the choosiest first."""
    ordered = sorted(range(len(spots)), key=lambda at: len(spots[at]))
    return {kind: [at for at in ordered if kind in spots[at]] for kind in RESOURCES}


@functools.lru_cache(maxsize=4096)
def _by_worth(stock: Stock, most: int) -> list[str]:
    """Honey, wax, and then one of each basic before a second of any, since costs ask for a mix."""
    fiber, pollen, water, wax, honey = (min(held, most) for held in stock)
    basics = (("water", water), ("pollen", pollen), ("fiber", fiber))
    mixed = [kind for n in range(max(fiber, pollen, water)) for kind, held in basics if n < held]
    return ["honey"] * honey + ["wax"] * wax + mixed


@functools.lru_cache(maxsize=1 << 14)
def kept(stock: Stock, spots: Spots) -> Stock:
    return tuple(map(best_packing(stock, spots).count, RESOURCES))


@functools.lru_cache(maxsize=1 << 14)
def overflows(stock: Stock, spots: Spots) -> tuple[Stock, ...]:
    """All that may be left over: by any packing in which no empty spot would take any of it."""
    choosy, anywhere = _sorted_out(spots, tuple(map(bool, stock)))
    if not choosy:
        return _parts(stock, max(0, sum(stock) - anywhere))
    # Each is what is still in hand, and the kinds that the spots left empty would have taken.
    packings = {(_coded(stock), 0)}
    for kinds, room_later in choosy:
        packings = {
            (left - taken, empty | shunned)
            for left, empty in packings
            for taken, shunned in _fillings(left & kinds, kinds, room_later)
        }
    # Spots for any kind come last. They must take all that an empty spot would have taken.
    legal = set[Stock]()
    for left, empty in packings:
        in_hand = left % _ALL  # The sum of its fields.
        legal.update(_parts(_decoded(left & ~empty), max(0, in_hand - anywhere)))
    return tuple(sorted(legal))


def _coded(stock: Iterable[int]) -> int:
    return int.from_bytes(_FIELDS.pack(*stock))


def _decoded(code: int) -> Stock:
    return _FIELDS.unpack(code.to_bytes(_FIELDS.size))


@functools.lru_cache(maxsize=2048)
def _fillings(fitting: int, kinds: int, room_later: int) -> list[tuple[int, int]]:
    """What one spot may take, each with the kinds that it would still have room for."""
    ways = [(one, 0) for one in _ONES if fitting & one * _ALL]
    if fitting % _ALL <= room_later:  # It may stay empty if all of those go elsewhere.
        ways.append((0, kinds if ways else 0))
    return ways


@functools.lru_cache(maxsize=4096)
def _sorted_out(spots: Spots, held: tuple[bool, ...]) -> tuple[list[tuple[int, int]], int]:
    """The spots that take only some of the kinds held, and the number that take them all.

    Each of the first comes with how many later spots share a kind with it.
    """
    kinds = _coded(held) * _ALL
    takes = sorted(filter(None, [kinds & _mask(spot) for spot in spots]), key=int.bit_count)
    choosy = [
        (taken, len([later for later in takes[after:] if taken & later]))
        for after, taken in enumerate(takes, 1)
        if taken != kinds
    ]
    return choosy, len(takes) - len(choosy)


@functools.cache
def _mask(kinds: Kinds) -> int:
    return _coded(goods.stock_of(kinds)) * _ALL


@functools.lru_cache(maxsize=4096)
def _parts(stock: Stock, size: int) -> tuple[Stock, ...]:
    """Every way to pick so many from a stock."""
    if not stock:
        return ((),)
    firsts = range(max(0, size - sum(stock[1:])), min(stock[0], size) + 1)
    return tuple([(first, *rest) for first in firsts for rest in _parts(stock[1:], size - first)])


def leftover(stock: Stock, packing: Packing) -> Stock:
    return goods.plus(stock, goods.stock_of(filter(None, packing)), -1)


def has_room(packing: Packing, spots: Spots, spare: Stock) -> bool:
    """Whether an empty spot would take any of it."""
    empty = {kind for held, spot in zip(packing, spots, strict=True) if not held for kind in spot}
    return any(number and kind in empty for kind, number in zip(RESOURCES, spare, strict=True))


def usual_overflow(components: Components, player: Player) -> Stock:
    """What the best packing leaves over."""
    return goods.plus(player.stock, kept(player.stock, spots_of(components, player)), -1)


def rearranged(
    packing: Packing, spots: Spots, kind: str, start: int | None, end: int | None
) -> Packing | None:
    """With a resource moved between spots, where None is the overflow. None if it does not fit.

    What lay on the spot takes its place if it can, and otherwise overflows.
    """
    if end is not None and kind not in spots[end]:
        return None
    moved = list(packing)
    if start is not None:
        ousted = None if end is None else packing[end]
        moved[start] = ousted if ousted in spots[start] else None
    if end is not None:
        moved[end] = kind
    return tuple(moved)
