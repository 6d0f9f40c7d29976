"""What a turn does, and what its player could do after it."""

import functools
import operator
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.game import AnyGame
from hivegames.core.text.words import listed
from hivegames.games.beez.bots.evaluate import evaluate
from hivegames.games.beez.rules import events, patterns
from hivegames.games.beez.rules.comb import Token, large_in, placings
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.moves import Fly, Move, Store
from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.rules.scoring import earned, held_in, suits
from hivegames.games.beez.rules.state import State


class Later(NamedTuple):
    """A whole turn to come, if no other bee moved first."""

    points: int
    tokens: tuple[Token, ...]
    moves: tuple[Move, ...]
    landing: hexes.Cell
    state: State

    @property
    def worth(self) -> int:
        """A token is worth a point in itself."""
        return self.points + len(self.tokens)


class Played:
    def __init__(self, seat_view: BeezSeatView, plan: Sequence[Move]) -> None:
        game, view, self._seat = seat_view.game, seat_view.view, seat_view.seat
        self._game, self._components, self.gains = game, seat_view.components, Counter[str]()
        self.cells = [move.cell for move in plan if isinstance(move, Fly)]
        self._seat_view, self._plan = seat_view, plan
        self.stores = [move for move in plan if isinstance(move, Store)]
        self.stored = {move.slot: view.board.token_at(move.cell).colour for move in self.stores}
        self.colours = [*self.stored.values()]
        state, self._flown = seat_view.made_up_state(), list[events.Flew]()
        for move in plan:
            if isinstance(move, Store):
                self.gains.update(game.preview(state, self._seat, move))
            state, happened = game.apply(state, self._seat, move, 0)
            self._flown += [e for e in happened if isinstance(e, events.Flew)]
        self._state, self.board = state, state.board
        self._cards = {name: self._components.cards[name] for name in view.board.public + view.hand}
        self.points = self.gains.total()

    @property
    def flight(self) -> str:
        """To follow "flew". Blank if the bee stayed."""
        legs = " to a drop, then ".join(f"{f.distance} {hexes.COMPASS[f.way]}" for f in self._flown)
        return legs + f" for {listed(self.colours)}" * bool(self.colours)

    def gain_on(self, card: Card) -> int:
        return sum(gain for name, gain in self.gains.items() if self._cards[name] == card)

    def flies_as(self, other: "Played") -> bool:
        """And to nectar."""
        return self.cells == other.cells and bool(self.colours)

    def takes_as(self, other: "Played") -> bool:
        return self.flies_as(other) and sorted(self.colours) == sorted(other.colours)

    def ahead_on(self, other: "Played") -> str:
        """The names of the cards on which it gains more."""
        return listed(self._cards[name].name for name in self.gains - other.gains)

    def is_as_good_with(self, store: Store) -> bool:
        """In place of one of its own."""
        plans = ([store if move == own else move for move in self._plan] for own in self.stores)
        changed = (Played(self._seat_view, plan) for plan in plans if self._is_legal(plan))
        return any(all(map(operator.ge, one._measures, self._measures)) for one in changed)

    def _is_legal(self, plan: Sequence[Move]) -> bool:
        seat_view: BeezSeatView | None = self._seat_view
        for move in plan:
            if seat_view is None or seat_view.refusal(move):
                return False
            seat_view = seat_view.supposing(move)
        return True

    @functools.cached_property
    def _measures(self) -> tuple[float, ...]:
        """All that the review's sentences compare."""
        best_next = max(turn.points for turn in self.next_turns)
        return self.points, best_next, -self.left_to_rival, *self.promise().values()

    @functools.cached_property
    def next_turns(self) -> list[Later]:
        return [*self._turns_after(self._state)]

    @property
    def ways_to_nectar(self) -> list[hexes.Cell]:
        """Where each first lands."""
        firsts = (turn.moves[0] for turn in self.next_turns if turn.tokens)
        return sorted({move.cell for move in firsts if isinstance(move, Fly)})

    @functools.cached_property
    def best_two(self) -> tuple[Later, Later]:
        """Of the next turns that end alike, only the best is followed."""
        ranked = sorted(self.next_turns, key=lambda turn: turn.worth)
        firsts = {turn.state.board.bee(self._seat): turn for turn in ranked}.values()
        pairs = ((first, then) for first in firsts for then in self._turns_after(first.state))
        return max(pairs, key=lambda pair: pair[0].worth + pair[1].worth)

    @property
    def after_best_two(self) -> Counter[str]:
        """What each card would then pay, by its id."""
        comb = self.best_two[1].state.board.combs[self._seat]
        return Counter({name: earned(card, comb).points for name, card in self._cards.items()})

    def paying_for(self, turn: Later) -> list[Card]:
        """Those that one of its next turns gains on, the most first."""
        before, after = (board.combs[self._seat] for board in (self.board, turn.state.board))
        gains = {
            c: earned(c, after).points - earned(c, before).points for c in self._cards.values()
        }
        return [card for card, _ in (+Counter(gains)).most_common()]

    def promise(self) -> dict[str, float]:
        """Of each card, by its id."""
        comb, goal = self.board.combs[self._seat], self._components.goal
        held, large = held_in(comb), large_in(comb)
        return {name: evaluate([card], held, large, goal) for name, card in self._cards.items()}

    @functools.cached_property
    def left_to_rival(self) -> int:
        """The most that the next seat could then score, on the cards that are open."""
        return max((turn.points for turn in self._rivals_turns), default=0)

    def is_contested(self, turn: Later) -> bool:
        """Whether the next seat could take a token of this turn first."""
        return any(token in one.tokens for one in self._rivals_turns for token in turn.tokens)

    def lacking_for(self, card: Card) -> list[int]:
        """The empty slots of the card's fullest pattern among those that this turn added to."""
        match card.each:
            case patterns.Shape(slots=shape, colours=mix):
                places = placings(shape)
            case patterns.Place(places=places, colours=mix, least=None):
                pass
            case _:
                return []
        held = held_in(self.board.combs[self._seat])
        begun = (
            [slot for slot in place if slot not in held]
            for place in places
            if self.stored.keys() & place
            and suits(mix, [held[slot] for slot in place if slot in held])
        )
        return min(filter(None, begun), key=len, default=[])

    def lacks_as_few(self, other: "Played", card: Card) -> bool:
        """Then the `other` is no nearer to scoring for it, whatever else it has begun."""
        return 0 < len(self.lacking_for(card)) <= len(other.lacking_for(card))

    @functools.cached_property
    def _rivals_turns(self) -> list[Later]:
        rival = (self._seat + 1) % len(self.board.bees)
        cards = [self._cards[name] for name in self.board.public]
        return [] if self.board.ending else [*_turns(self._game, self._state, rival, cards)]

    def _turns_after(self, start: State) -> Iterator[Later]:
        return _turns(self._game, start, self._seat, self._cards.values())


def _turns(game: AnyGame, start: State, seat: int, cards: Collection[Card]) -> Iterator[Later]:
    """All that this seat could make, if it were to move."""
    start = replace(start, board=replace(start.board, turn=seat, phase="fly", ending=None))

    def score(state: State) -> int:
        return sum(earned(card, state.board.combs[seat]).points for card in cards)

    before = score(start)

    def follow(state: State, made: tuple[Move, ...]) -> Iterator[Later]:
        if made and state.board.phase == "fly":
            taken = (start.board.token_at(m.cell) for m in made if isinstance(m, Store))
            landing = state.board.bee(seat).cell
            yield Later(score(state) - before, (*taken,), made, landing, state)
            return
        for move in game.legal_moves(state, seat):
            yield from follow(game.apply(state, seat, move, 0)[0], (*made, move))

    return follow(start, ())
