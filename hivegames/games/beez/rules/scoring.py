"""What a comb earns from a card."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.game import highest
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import CELLS, SLOTS, Comb, Group
from hivegames.games.beez.rules.patterns import Card, Mix

Held = dict[int, str]  # The colour in each slot that is taken.


class Earned(NamedTuple):
    points: int
    groups: tuple[Group, ...]

    @property
    def slots(self) -> list[int]:
        return sorted({slot for group in self.groups for slot in group})


def held_in(comb: Comb) -> Held:
    return {slot: token.colour for slot, token in combs.tokens(comb).items()}


@functools.lru_cache(maxsize=4096)
def earned(card: Card, comb: Comb) -> Earned:
    held = held_in(comb)
    groups = tuple(matches(card.each, held, combs.large_in(comb)))
    return Earned(sum(points_for(card, [held[slot] for slot in group]) for group in groups), groups)


def winners(scores: Sequence[int], filled: Sequence[Comb]) -> tuple[int, ...]:
    """The most large nectar breaks a tie."""
    large = [sum(token.large for token in comb if token) for comb in filled]
    tied = highest(scores)
    return tuple(seat for seat in tied if large[seat] == max(large[other] for other in tied))


def points_for(card: Card, colours: Sequence[str]) -> int:
    """The points for one match, made of these colours."""
    better = card.each.better if isinstance(card.each, patterns.Place) else None
    return better.points if better and suits(better.colours, colours) else card.points


def suits(mix: Mix, colours: Sequence[str]) -> bool:
    return mix == "any" or len(set(colours)) == (1 if mix == "same" else len(colours))


def matches(pattern: patterns.Pattern, held: Held, large: int) -> Iterable[Group]:
    """`large` is the mask of the slots whose tokens are large."""
    match pattern:
        case patterns.Colour(least, most):
            return (tuple(pile) for pile in piles(held) if least <= len(pile) <= most)
        case patterns.Set(size, colours):
            return _sets(size, colours, held)
        case patterns.Commonest():
            return ((slot,) for slot in max(piles(held), key=len, default=[]))
        case patterns.Cluster():
            clusters = (c for pile in piles(held) for c in hexes.pieces(CELLS[s] for s in pile))
            return ((SLOTS[cell],) for cell in max(clusters, key=len, default=[]))
        case patterns.Shape(slots=shape, colours=colours):
            return most_apart(tuple(_filled(combs.placings(shape), colours, None, held)))
        case patterns.Place(places=places, colours=colours, least=least):
            return _filled(places, colours, least, held)
        case patterns.Single():
            return ((slot,) for slot in held if _counts(pattern, slot, held, large))


def tell_sizes_apart(cards: Iterable[Card]) -> bool:
    singles = (card.each for card in cards if isinstance(card.each, patterns.Single))
    return any({each.which, each.next_to} & {"large", "small"} for each in singles)


def _counts(pattern: patterns.Single, slot: int, held: Held, large: int) -> bool:
    def words_for(other: int) -> tuple[str, ...]:
        size = "large" if large >> other & 1 else "small"
        return "any", size, "same" if held[other] == held[slot] else "different"

    beside = (word for other in combs.BESIDE[slot] if other in held for word in words_for(other))
    return pattern.which in words_for(slot) and (not pattern.next_to or pattern.next_to in beside)


def piles(held: Held) -> list[list[int]]:
    """The slots of each colour that is held."""
    found: dict[str, list[int]] = {}
    for slot, colour in held.items():
        found.setdefault(colour, []).append(slot)
    return list(found.values())


def _sets(size: int, mix: Mix, held: Held) -> Iterator[Group]:
    left = [list(held)] if mix == "any" else piles(held)
    if mix != "different":
        for pile in left:
            yield from (tuple(pile[n - size : n]) for n in range(size, len(pile) + 1, size))
        return
    # Drawing on the tallest piles keeps the most colours for later sets.
    while len(left := sorted(filter(None, left), key=len, reverse=True)) >= size:
        yield tuple(pile.pop(0) for pile in left[:size])


def _filled(places: Iterable[Group], mix: Mix, least: int | None, held: Held) -> Iterator[Group]:
    for place in places:
        taken = tuple(slot for slot in place if slot in held)
        if len(taken) >= (least or len(place)) and suits(mix, [held[slot] for slot in taken]):
            yield taken


def most_apart(groups: tuple[Group, ...]) -> tuple[Group, ...]:
    """As many of these groups as can be had with no slot in two."""
    masks = {combs.mask(group): group for group in groups}

    @functools.cache
    def best(free: int) -> tuple[Group, ...]:
        fitting = [mask for mask in masks if mask & free == mask]
        if not fitting:
            return ()
        # The lowest slot that can be used is either in one of its groups, or in none.
        lowest = min(mask & -mask for mask in fitting)
        using = ((masks[m], *best(free & ~m & -lowest)) for m in fitting if m & lowest)
        return max((*using, best(free & -2 * lowest)), key=len)

    return best(combs.mask(CELLS))
