"""A bot's guess at what a comb will earn: its points now, and a share for each pattern begun."""

import functools
from collections.abc import Iterable, Sequence

from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import patterns, scoring
from hivegames.games.beez.rules.comb import Group
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.patterns import Card, Mix
from hivegames.games.beez.rules.scoring import Held

# The chance of adding one more token of the kind that a pattern needs.
_ODDS = {"any": 0.66, "different": 0.56, "same": 0.45}
_RARE_ROW = 5.0


def evaluate(cards: Iterable[Card], held: Held, large: int, to_come: int) -> float:
    """`large` is a mask of slots. `to_come` is how many more tokens there may be time for."""
    piles = scoring.piles(held)
    masks = [combs.mask(pile) for pile in piles]
    return sum(_of_card(card, held, large, piles, masks, to_come) for card in cards)


def rare_row_bonus(
    components: Components, cards: Iterable[Card], held: Held, to_come: int
) -> dict[int, float]:
    """Extra worth for the slots of a place that only turning back can fill.

    So few flights lead there that the place is finished only by going out of one's way each time.
    """
    flights = components.flights
    common = {*flights.gentle, *flights.sharp}
    bonus: dict[int, float] = {}
    for card in cards:
        if isinstance(card.each, patterns.Place) and card.each.least is None:
            for place in card.each.places:
                free = [slot for slot in place if slot not in held]
                rare = [s for s in free if not common & set(components.rows[combs.row_of(s)])]
                for slot in rare if len(free) <= to_come else ():
                    bonus[slot] = bonus.get(slot, 0) + _RARE_ROW * card.points / len(place)
    return bonus


def _of_card(
    card: Card, held: Held, large: int, piles: list[list[int]], masks: list[int], to_come: int
) -> float:
    def odds(mix: Mix, missing: int) -> float:
        return _ODDS[mix] ** missing if missing <= to_come else 0

    heights = sorted(map(len, piles), reverse=True)
    match card.each:
        case patterns.Colour(least, most):
            return card.points * sum(odds("same", max(0, least - n)) for n in heights if n <= most)
        case patterns.Set(size, "different"):
            layers = [sum(n > layer for n in heights) for layer in range(max(heights, default=0))]
            return card.points * sum(odds("different", max(0, size - n)) for n in layers)
        case patterns.Set(size, mix):
            heights = heights if mix == "same" else [len(held)]
            begun = sum(odds(mix, size - n % size) for n in heights if n % size)
            return card.points * (sum(n // size for n in heights) + begun)
        case patterns.Shape(slots=shape, colours=mix):
            begun_shapes = sorted(_begun(_masks(combs.placings(shape)), mix, masks), reverse=True)
            total, used = 0.0, 0
            for count, place in begun_shapes:
                if not place & used:
                    total, used = total + odds(mix, len(shape) - count), used | place
            return card.points * total
        case patterns.Place(places=places, colours=mix, least=least, better=better):
            tiers = [(mix, card.points)]
            tiers += [(better.colours, better.points - card.points)] if better else []
            return sum(
                points * odds(wanted, max(0, (least or place.bit_count()) - count))
                for wanted, points in tiers
                for count, place in _begun(_masks(places), wanted, masks)
            )
        case patterns.Single(next_to="large"):
            free = {s for slot in held if large >> slot & 1 for s in combs.BESIDE[slot]} - {*held}
            hoped = min(len(free), to_come) * _ODDS["same"]
            return card.points * (len([*scoring.matches(card.each, held, large)]) + hoped)
    return card.points * len(list(scoring.matches(card.each, held, large)))


@functools.cache
def _masks(places: tuple[Group, ...]) -> tuple[int, ...]:
    return tuple(map(combs.mask, places))


def _begun(places: Sequence[int], mix: Mix, colours: Sequence[int]) -> list[tuple[int, int]]:
    """Each place whose tokens so far suit the mix, with how many those are."""
    taken, found = sum(colours), []
    for place in places:
        if count := (place & taken).bit_count():
            kinds = sum([1 for colour in colours if colour & place])
            if mix == "any" or kinds == (1 if mix == "same" else count):
                found.append((count, place))
    return found
