"""How far a comb has got with a card, in terms that hold for any card."""

import functools
import itertools
from collections.abc import Sequence

from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import CELLS
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.patterns import Card, Mix
from hivegames.games.beez.rules.scoring import matches

Masks = tuple[int, ...]  # For each colour, the slots that hold it.

_SHORT = 4  # A match that lacks more tokens than this counts as lacking so many.
_ODDS = {"same": 0.45, "different": 0.56, "any": 0.66}
# The points of the matches that are made or begun, and a first guess at what each will bring.
GUESSES = {
    "points now": 1.0,
    "points for each more of a colour": 1.5,
    "points for each more of a patch": 1.0,
    "points that one token too many would lose": -0.2,
    "points begun that need a rare flight": -0.1,
    **{
        f"points {where}, {mix}, lacking {short}": _ODDS[mix] ** short
        for where in ("loose", "in a shape", "in a place")
        for mix in _ODDS
        for short in range(1, _SHORT + 1)
    },
    **{
        f"points offered {where}, {mix}, for {size}": 0.0
        for where in ("loose", "in a shape", "in a place")
        for mix in _ODDS
        for size in range(1, _SHORT + 1)
    },
}
_NOW, _COLOUR, _PATCH, _FRAGILE, _RARE, _BEGUN = range(6)
_OFFERED = 3 * len(_ODDS) * _SHORT  # From a match that is begun, to one that the card offers.


def _column(where: int, mix: Mix) -> int:
    """Add the number of tokens that are lacking."""
    return _BEGUN + (3 * where + [*_ODDS].index(mix)) * _SHORT - 1


class Progress:
    """Of one card. Pairs of a feature's number and its value."""

    def __init__(self, components: Components, card: Card) -> None:
        self.card, each = card, card.each
        self.by_number = isinstance(each, patterns.Colour | patterns.Set | patterns.Commonest)
        self.by_slots = False  # It takes no notice of colours.
        if isinstance(each, patterns.Shape | patterns.Place):
            self._prepare(components, each)

    @property
    def offers(self) -> list[tuple[int, int]]:
        """What it pays, and for how many tokens, whatever is in the comb."""
        each, points = self.card.each, self.card.points
        match each:
            case patterns.Shape() | patterns.Place():
                tiers = [(column, min(self._sizes), pay) for _, pay, column in self._tiers]
            case patterns.Set(size, mix):
                tiers = [(_column(0, mix), size, points)]
            case patterns.Colour(least):
                tiers = [(_column(0, "same"), least, points)]
            case _:
                tiers = []
        return [(column + _OFFERED + min(size, _SHORT), pay) for column, size, pay in tiers]

    def _prepare(self, components: Components, each: patterns.Shape | patterns.Place) -> None:
        """A set of places has a bit for each, so that all are counted at once."""
        shape = isinstance(each, patterns.Shape)
        places = combs.placings(each.slots) if isinstance(each, patterns.Shape) else each.places
        least, better = (
            (None, None) if isinstance(each, patterns.Shape) else (each.least, each.better)
        )
        tiers = [(each.colours, self.card.points)]
        tiers += [(better.colours, better.points - self.card.points)] if better else []
        self._tiers = [(mix, points, _column(2 - shape, mix)) for mix, points in tiers]
        self.by_slots = all(mix == "any" for mix, _ in tiers)
        self._with = {s: sum(1 << n for n, p in enumerate(places) if s in p) for s in CELLS}
        self._sizes: dict[int, int] = {}
        for n, place in enumerate(places):
            size = least or len(place)
            self._sizes[size] = self._sizes.get(size, 0) | 1 << n
        self._most = max(2, *self._sizes)
        self._clashing = [
            functools.reduce(int.__or__, (self._with[s] for s in place)) if shape else 1 << n
            for n, place in enumerate(places)
        ]
        flights = components.flights
        common = {*flights.gentle, *flights.sharp}
        rare = combs.mask(s for s in CELLS if common.isdisjoint(components.rows[combs.row_of(s)]))
        self._rare = [0 if least else combs.mask(place) & rare for place in places]
        self._holding: dict[int, list[int]] = {0: [-1, *[0] * self._most]}

    def of(self, masks: Masks, taken: int, large: int) -> tuple[tuple[int, int], ...]:
        if self.by_number:
            return self._of_numbers(sorted(filter(None, map(int.bit_count, masks)), reverse=True))
        if isinstance(self.card.each, patterns.Cluster):
            points = self.card.points
            return (_NOW, points * max(map(_largest_patch, masks))), (_PATCH, points)
        if isinstance(self.card.each, patterns.Single):
            held = {s: str(n) for n, mask in enumerate(masks) for s in CELLS if mask >> s & 1}
            return ((_NOW, self.card.points * len([*matches(self.card.each, held, large)])),)
        return self._of_places(masks, taken)

    def _of_numbers(self, heights: Sequence[int]) -> tuple[tuple[int, int], ...]:
        points, found = self.card.points, []
        mix: Mix = "same"
        match self.card.each:
            case patterns.Colour(least, most):
                lacking = [least - n for n in heights if n <= most]
                found += [(_FRAGILE, points)] * heights.count(most)
            case patterns.Set(size, "different"):
                layers = range(max(heights, default=0))
                mix, lacking = "different", [size - sum(n > up for n in heights) for up in layers]
            case patterns.Set(size, mix):
                piles = heights if mix == "same" else [sum(heights)]
                lacking = [0] * sum(n // size for n in piles) + [
                    -n % size for n in piles if n % size
                ]
            case _:
                return (_NOW, points * max(heights, default=0)), (_COLOUR, points)
        columns = (_column(0, mix) + min(n, _SHORT) if n > 0 else _NOW for n in lacking)
        return (*found, *((column, points) for column in columns))

    def _of_places(self, masks: Masks, taken: int) -> tuple[tuple[int, int], ...]:
        holding, found = self._at_least(taken), []
        for mix, points, column in self._tiers:
            free, begun = holding[1], 0
            for own in map(self._at_least, masks) if mix != "any" else ():
                free &= ~(own[1] & begun if mix == "same" else own[2])
                begun |= own[1]
            for count in range(self._most, 0, -1):
                while here := free & holding[count]:
                    first = here & -here
                    n = first.bit_length() - 1
                    free &= ~self._clashing[n]
                    short = next(size for size, of in self._sizes.items() if of & first) - count
                    found.append((column + min(short, _SHORT) if short > 0 else _NOW, points))
                    if short > 0 and (rare := (self._rare[n] & ~taken).bit_count()):
                        found.append((_RARE, points * rare // short))
        return tuple(found)

    def _at_least(self, slots: int) -> list[int]:
        """For each number, the places that have so many of these slots, or more."""
        if (known := self._holding.get(slots)) is None:
            last = slots.bit_length() - 1
            fewer, with_it = self._at_least(slots ^ 1 << last), self._with[last]
            more = [one | less & with_it for less, one in itertools.pairwise(fewer)]
            known = self._holding[slots] = [-1, *more]
        return known


@functools.lru_cache(maxsize=4096)
def _largest_patch(slots: int) -> int:
    held = {slot: "" for slot in CELLS if slots >> slot & 1}
    return len([*matches(patterns.Cluster(), held, 0)])
