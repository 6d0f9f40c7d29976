"""What the network is told of a seat: its comb, the nectar near its bee, and the time left."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from hivegames.bots.network import Network
from hivegames.games.beez.bots import progress
from hivegames.games.beez.bots.progress import Masks, Progress
from hivegames.games.beez.bots.routes import MIDDLES, Reach
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.scoring import tell_sizes_apart

_OF_COMB = {
    "tokens": 0.0,
    "tallest pile": 0,
    "colours": 0,
    **{f"free in row {row}": 0 for row in range(1, len(combs.ROWS) + 1)},
}
_OF_BEE = {
    "petals with nectar, next turn": 0.3,
    "middles with nectar, next turn": 0.6,
    "no nectar, next turn": -1,
    "two at once, next turn": 0.5,
    "petals with nectar, the turn after": 0.03,
    "middles with nectar, the turn after": 0.2,
    "its commonest colour, next turn": 0,
    "its commonest colour, the turn after": 0,
}
_OF_TIME = {
    "tokens to the end": 1.0,
    "tokens behind the leader": -1,
    "tokens ahead of the rest": 1,
    "last round": 0,
    "no turn left": 0,
    "has yet to move in this round": 1,
    "turns before its own": 0,
    "seats": 0,
}
GUESSES = {**progress.GUESSES, **_OF_COMB, **_OF_BEE, **_OF_TIME}
COMB_AT = len(progress.GUESSES)
BEE_AT, TIME_AT = COMB_AT + len(_OF_COMB), len(GUESSES) - len(_OF_TIME)
_ROWS = [combs.mask(row) for row in combs.ROWS]


class Time(NamedTuple):
    to_the_end: int
    behind: int
    ahead: int
    last_round: bool
    over: bool
    to_move: bool
    turns_before: int
    seats: int


def time_of(goal: int, tokens: Sequence[int], place: int, mover: int, closing: bool) -> Time:
    """Just after `mover` has played. Seats go by their places in the round, as `tokens` does."""
    own, most, seats = tokens[place], max(tokens), len(tokens)
    closing |= most >= goal
    lead = own - sorted(tokens)[-2] if own == most else 0
    to_move, wait = place > mover, (place - mover - 1) % seats
    to_come = 0 if closing else goal - most
    return Time(to_come, most - own, lead, closing, closing and not to_move, to_move, wait, seats)


def of_comb(masks: Masks, taken: int) -> list[int]:
    tallest, colours = max(map(int.bit_count, masks)), len(masks) - masks.count(0)
    return [taken.bit_count(), tallest, colours, *[(row & ~taken).bit_count() for row in _ROWS]]


def of_bee(reach: Reach, nectar: int, liked: int) -> tuple[int, ...]:
    soon, later = reach.landings & nectar, reach.landings_after & nectar
    beside, middles = reach.beside & nectar, soon & MIDDLES
    petals = soon & ~MIDDLES | beside
    petals_later = later & ~MIDDLES | reach.beside_after & nectar
    return (
        min(4, petals.bit_count()),
        middles.bit_count(),
        not (soon or beside),
        bool(middles and beside),
        petals_later.bit_count(),
        (later & MIDDLES).bit_count(),
        bool((soon | beside) & liked),
        min(4, ((later | petals_later) & liked).bit_count()),
    )


class Comb(NamedTuple):
    masks: Masks
    large: int  # The slots of its large tokens, if any card tells them apart.
    taken: int
    weighed: int
    points: int
    commonest: int  # The number of that colour.


class Cards:
    """The cards that one seat scores. It keeps what each comb is worth to them."""

    def __init__(self, network: Network, components: Components, cards: Sequence[Progress]):
        self._network, self._components, self._cards = network, components, cards
        self.by_size = tell_sizes_apart(one.card for one in cards)
        self._offers = [offer for card in cards for offer in card.offers]
        self._loose = [card for card in cards if card.by_number]
        self._plain = [card for card in cards if card.by_slots]
        self._coloured = [card for card in cards if not (card.by_number or card.by_slots)]
        self._by_numbers: dict[tuple[int, ...], tuple[int, int]] = {}
        self._by_slots: dict[int, tuple[int, int]] = {}
        self._weighed = functools.cache(self._weigh)
        self.comb = functools.cache(self._comb)

    def features(self, masks: Masks, large: int) -> list[int]:
        found, taken = [0] * COMB_AT, sum(masks)
        for number, value in (
            *self._offers,
            *(p for c in self._cards for p in c.of(masks, taken, large)),
        ):
            found[number] += value
        return found + of_comb(masks, taken)

    def _comb(self, masks: Masks, large: int) -> Comb:
        taken, heights = sum(masks), [*map(int.bit_count, masks)]
        numbers, network = tuple(sorted(heights)), self._network
        if (loose := self._by_numbers.get(numbers)) is None:
            pairs = (
                *self._offers,
                *(p for card in self._loose for p in card.of(masks, taken, large)),
            )
            weighed, points = self._weigh(pairs)
            weighed += network.weigh(of_comb(masks, taken)[:3], COMB_AT)
            loose = self._by_numbers[numbers] = weighed, points
        if (plain := self._by_slots.get(taken)) is None:
            weighed, points = self._weighed(
                tuple(p for c in self._plain for p in c.of(masks, taken, large))
            )
            weighed += network.weigh(of_comb(masks, taken)[3:], COMB_AT + 3)
            plain = self._by_slots[taken] = weighed, points
        weighed, points = loose[0] + plain[0], loose[1] + plain[1]
        for card in self._coloured:
            more, earned = self._weighed(card.of(masks, taken, large))
            weighed, points = weighed + more, points + earned
        return Comb(masks, large, taken, weighed, points, heights.index(numbers[-1]))

    def _weigh(self, pairs: tuple[tuple[int, int], ...]) -> tuple[int, int]:
        return self._network.weigh_some(pairs), sum(value for number, value in pairs if not number)
