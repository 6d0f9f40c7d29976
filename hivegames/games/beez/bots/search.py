"""The hard bot. It plans several turns of flights and stores, against guesses at the rivals'."""

import functools
import random
from collections.abc import Iterator
from typing import NamedTuple

from hivegames.bots import search
from hivegames.core.chance import stream
from hivegames.core.hexes import Cell
from hivegames.games.beez.bots.evaluate import evaluate
from hivegames.games.beez.bots.routes import Route, routes_on
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import flight
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee, Offer
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Fly, Move, Store
from hivegames.games.beez.rules.scoring import tell_sizes_apart
from hivegames.games.beez.rules.state import View

TRIALS = 110
_OPTIONS, _BEAM, _TURNS = 10, 6, 5
_SLOTS = 2  # The best places that are tried for each token.
_TOKEN = 1.0  # What any token is worth while there is time to build on it.
_RIVALS_TURN = 3.4  # What a rival gains in a turn, which ending the game denies them.

Held = frozenset[tuple[int, str, bool]]  # Slots, their colours, and which count as large.


class Line(NamedTuple):
    worth: float
    bee: Bee
    held: Held
    taken: frozenset[Cell]
    moves: tuple[Move, ...]  # Of its latest turn.


def plan_turn(components: Components, view: View, rng: random.Random) -> list[Move]:
    """A whole turn, for a bee that is about to fly. Empty if it has no flight."""
    planner = _Planner(components, view, rng.getrandbits(48))
    options = planner.openings()
    return [*search.best(options, planner.trial, TRIALS).moves] if options else []


class _Planner:
    def __init__(self, components: Components, view: View, seed: int) -> None:
        self._components, self._seed = components, seed
        self._board, self._seat = view.board, view.seat
        self._cards = [components.cards[name] for name in view.board.public + view.hand]
        self._by_size = tell_sizes_apart(self._cards)
        self._flights = routes_on(components.flights, view.board.tiles)
        self._offers = {cell: flight.offer_at(view.board.nectar, cell) for cell in CENTRES}
        # Each is asked the same thing many times in one search.
        self._worth = functools.cache(self._worth_of)
        self._places = functools.cache(self._places_for)
        self._world = functools.cache(self._guess)

    def openings(self) -> list[Line]:
        """The best ways to play this turn, with at least one for each flight if there is room."""
        board, seat = self._board, self._seat
        held = frozenset((s, *self._kind(t)) for s, t in combs.tokens(board.combs[seat]).items())
        start = Line(0, board.bee(seat), held, frozenset(), ())
        routes = self._flights.avoiding(start.bee, frozenset(board.others(seat)))
        lines = sorted(self._turns(start, routes, frozenset(), len(self._world(0))), key=_by_worth)
        firsts = {line.bee: line for line in reversed(lines)}
        rest = [line for line in lines if firsts[line.bee] is not line]
        return sorted(
            [*sorted(firsts.values(), key=_by_worth), *rest[:4]][: _OPTIONS + 4], key=_by_worth
        )

    def trial(self, opening: Line, world: int) -> float:
        """The most that can be made of this opening, if the rivals fly as guessed."""
        gone, beam, best = self._world(world), [opening], float("-inf")
        turns = min(_TURNS, len(gone))
        for turn in range(turns + 1):
            ended = [
                line
                for line in beam
                if len(line.held) >= self._components.goal or turn == len(gone)
            ]
            best = max([best, *(self._worth(line.held, 0) - _RIVALS_TURN * turn for line in ended)])
            beam = [line for line in beam if line not in ended]
            if turn == turns:
                return max([best, *(line.worth - _RIVALS_TURN * turn for line in beam)])
            lines = {
                (after.bee, after.held): after
                for line in beam
                for after in self._turns(
                    line, self._flights.of(line.bee), gone[turn], len(gone) - turn - 1
                )
            }
            beam = sorted(lines.values(), key=_by_worth)[:_BEAM]
        return best

    def _turns(
        self, line: Line, routes: list[Route], gone: frozenset[Cell], turns_left: int
    ) -> Iterator[Line]:
        for route in routes:
            flights: tuple[Move, ...] = tuple(map(Fly, route.flights))
            lines = [line._replace(bee=route.bee, moves=flights)]
            for pile in self._left(self._offers[route.bee.cell], line.taken | gone):
                lines = [
                    after
                    for one in lines
                    for after in self._stores(one, pile[0], route, turns_left)
                ]
            for one in lines:
                yield one._replace(worth=self._worth(one.held, turns_left))

    def _stores(self, line: Line, token: Token, route: Route, turns_left: int) -> list[Line]:
        return [
            Line(
                0, line.bee, held, line.taken | {token.cell}, (*line.moves, Store(token.cell, slot))
            )
            for slot, held in self._places(line.held, self._kind(token), route.distance, turns_left)
        ] or [line]

    def _places_for(
        self, held: Held, kind: tuple[str, bool], distance: int, turns_left: int
    ) -> list[tuple[int, Held]]:
        full = {slot for slot, *_ in held}
        slots = (slot for row in self._components.rows_for(distance) for slot in combs.ROWS[row])
        grown = [(slot, held | {(slot, *kind)}) for slot in slots if slot not in full]
        return sorted(grown, key=lambda one: -self._worth(one[1], turns_left))[:_SLOTS]

    def _worth_of(self, held: Held, turns_left: int) -> float:
        to_come = max(0, min(self._components.goal + 1 - len(held), turns_left + (turns_left > 0)))
        to_come *= len(held) < self._components.goal
        for_tokens = _TOKEN * len(held) if to_come else 0
        colours = {slot: colour for slot, colour, _ in sorted(held)}
        large = sum([is_large << slot for slot, _, is_large in held]) if self._by_size else 0
        return evaluate(self._cards, colours, large, to_come) + for_tokens

    def _kind(self, token: Token) -> tuple[str, bool]:
        """Tokens that the cards cannot tell apart are searched once."""
        return token.colour, token.large and self._by_size

    @staticmethod
    def _left(offer: Offer, gone: frozenset[Cell]) -> list[list[Token]]:
        piles = ([token for token in pile if token.cell not in gone] for pile in offer)
        return [pile for pile in piles if pile]

    def _guess(self, world: int) -> list[frozenset[Cell]]:
        """For each turn of ours after this one, the cells that rivals will have emptied by then.

        Their cards are unknown, so each is taken to want any nectar, with a taste of its own.
        """
        board, rng, seats = self._board, stream(self._seed, world), len(self._board.bees)
        bees = list(board.bees)
        stored = [len(combs.tokens(comb)) for comb in board.combs]
        taste = {cell: rng.uniform(0.5, 1.5) for cell in CENTRES}
        gone, guesses, closing = frozenset[Cell](), [], board.closing is not None

        def haul(route: Route) -> float:
            return len(self._left(self._offers[route.bee.cell], gone)) * taste[route.bee.cell]

        def outlook(route: Route) -> float:
            return haul(route) + 0.7 * max(map(haul, self._flights.of(route.bee)), default=0)

        for later in range(1, (self._components.goal + _TURNS) * seats):
            seat = (self._seat + later) % seats
            if seat == board.first and closing:
                break
            if seat == self._seat:
                guesses.append(gone)
            elif (bee := bees[seat]) and (routes := self._flights.of(bee)):
                bees[seat] = bee = max(routes, key=outlook).bee
                taken = {pile[0].cell for pile in self._left(self._offers[bee.cell], gone)}
                gone, stored[seat] = gone | taken, stored[seat] + len(taken)
                closing |= stored[seat] >= self._components.goal
        return guesses


def _by_worth(line: Line) -> float:
    return -line.worth
