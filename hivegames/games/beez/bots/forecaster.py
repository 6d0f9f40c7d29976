"""Beez, for the judge. A trial plans each rival's next turns, and then this seat's against them."""

import functools
import math
import random
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Network, Outlook, Standing, outlook_of
from hivegames.games.beez import INFO
from hivegames.games.beez.bots import features
from hivegames.games.beez.bots.evaluate import evaluate
from hivegames.games.beez.bots.features import Cards, Comb, Time
from hivegames.games.beez.bots.lines import PACE, Meadow, Search, Stage
from hivegames.games.beez.bots.progress import Progress
from hivegames.games.beez.bots.routes import BITS
from hivegames.games.beez.rules.comb import large_in
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.moves import Discard, Move, Store
from hivegames.games.beez.rules.scoring import earned, held_in
from hivegames.games.beez.rules.state import Board, Hand, State, View

Plan = tuple[Move, ...]
# Beams, as their widths and their turns.
_QUICK, _THOROUGH, _TRIAL = (4, 3), (80, 8), (8, 6)
_QUICK_RIVAL, _RIVAL = 1, 3
_CANDIDATES, _NEAR = 4, 1.5  # At most so many are tried, of those within so many points.
# Fitted to 220 games: the points by which a trial flatters a seat at the start, how many more it
# does by the end, and what a point's lead adds to the logarithm of the odds.
_HOPE, _BUILT_FOR, _SURENESS = 4.5, 5.5, 0.16


class BeezForecaster(Forecaster[Components, State, Move, View]):
    name, guesses, trials, turns, win = INFO.name, features.GUESSES, 16, 0, 5
    slack = 2.5

    def __init__(self, game: Any, network: Network | None = None) -> None:
        super().__init__(game, network)
        self._head_starts: Sequence[int] = game.head_starts
        self._meadow: Meadow | None = None
        self._progress = functools.cache(
            lambda name: Progress(self.components, self.components.cards[name])
        )
        self._cards = functools.cache(self._cards_of)
        self._lines: dict[object, list[Stage]] = {}

    def ends_turn(self, state: State) -> bool:
        return state.board.phase == "fly"

    def begins_turn(self, state: State) -> bool:
        return state.board.phase in ("discard", "start", "fly")

    def is_under_way(self, state: State) -> bool:
        return state.board.phase not in ("discard", "start")

    def at_set_prices(self, start: State, end: State, seat: int) -> float:
        """A token is worth a point in itself, and there may be time for two beyond the goal."""
        components, own = self.components, end.board.combs[seat]
        to_come = components.goal + 2 - max(len(held_in(comb)) for comb in start.board.combs)
        cards = (components.cards[name] for name in end.board.public + end.hands[seat])
        return evaluate(cards, held := held_in(own), large_in(own), to_come) + len(held)

    def features(self, state: State) -> list[list[int]]:
        board, seats, meadow = state.board, len(state.hands), self._meadow_of(state.board)
        stages = [self._stage(state, self._seat(board, place)) for place in range(seats)]
        tokens, found = [stage.comb.taken.bit_count() for stage in stages], []
        nectar, goal = sum(BITS[token.cell] for token in board.nectar), self.components.goal
        for seat, hand in enumerate(state.hands):
            stage = stages[place := self._place(board, seat)]
            reach, liked = meadow.routes.reach(stage.bee), meadow.tokens[stage.comb.commonest]
            time = features.time_of(goal, tokens, place, self._mover(board), bool(board.closing))
            comb = self._cards(board.public + hand).features(stage.comb.masks, stage.comb.large)
            found.append([*comb, *features.of_bee(reach, nectar, liked), *time])
        return found

    def candidates(self, state: State, rng: random.Random) -> list[Plan]:
        if state.board.phase in ("discard", "start"):
            moves = self.game.legal_moves(state, state.board.turn)
            moves.sort(key=lambda move: -self._worth_before_play(state, move))
            return [(move,) for move in moves]
        ranked = self._ranked(state, *_THOROUGH, _RIVAL)
        return [plan for worth, plan in ranked[:_CANDIDATES] if worth >= ranked[0][0] - _NEAR]

    def alternatives(self, state: State, rng: random.Random) -> list[Plan]:
        """With the turn that scores most at once, which the search may drop for a longer hope."""
        seat = state.board.turn
        cards = [self.components.cards[name] for name in state.board.public + state.hands[seat]]

        def score(turn: tuple[Plan, State]) -> int:
            return sum(earned(card, turn[1].board.combs[seat]).points for card in cards)

        richest, _ = max(self._whole_turns(state, every_store=True), key=score)
        return [*self.candidates(state, rng), richest]

    def quick_plan(self, state: State, rng: random.Random, noise: float = 0) -> Plan:
        if state.board.phase in ("discard", "start"):
            moves = self.game.legal_moves(state, state.board.turn)
            worths = {move: self._worth_before_play(state, move) for move in moves}
            return (max(moves, key=lambda move: worths[move] + 3 * noise * rng.random()),)
        ranked = self._ranked(state, *_QUICK, _QUICK_RIVAL)
        return max(ranked, key=lambda one: one[0] + noise * rng.random())[1]

    def outlook(self, state: State, seat: int, rng: random.Random) -> Outlook:
        if not self.ends_turn(state):
            state = self.after_turn(state, rng)
        if state.board.ending:
            return self.value(state, seat)
        (width, turns), pace = _TRIAL, PACE * rng.uniform(0.8, 1.2)
        search = self._search(state, seat, self._mover(state.board), _RIVAL, turns, pace)
        last = search.run([self._stage(state, seat)], width, turns)
        standings = search.standings(*max(last, key=lambda one: one[0])[1:])
        seats = [self._seat(state.board, place) for place in standings]
        return outlook_of([*map(self.standing_of, seats, standings.values())], len(seats) - 1)

    def calibrated(self, outlook: Outlook, view: View) -> Outlook:
        """A trial searches hardest for its own seat, and deals cards that no rival built for."""
        combs = [comb for seat, comb in enumerate(view.board.combs) if seat != view.seat]
        done = min(1, max(len(held_in(comb)) for comb in combs) / self.components.goal)
        margin = outlook.margin - _HOPE - _BUILT_FOR * done
        odds = math.exp(min(50, margin * _SURENESS * (1 + done / 2))) / len(combs) ** (1 - done)
        return Outlook(margin, odds / (1 + odds))

    def standing_of(self, seat: int, standing: Standing) -> Standing:
        ahead = self._head_starts[seat]
        return standing._replace(points=standing.points + ahead) if ahead else standing

    def _worth_before_play(self, state: State, move: Move) -> float:
        seat, after = state.board.turn, self.after(state, [move])
        meadow, seats = self._meadow_of(state.board), len(state.hands)
        time = Time(self.components.goal, 0, 0, False, False, True, 0, seats)
        if isinstance(move, Discard):
            empty = self._comb(after, seat)
            return self.network.points(empty.weighed + meadow.of_time(time))
        return meadow.points(self._stage(after, seat), sum(meadow.tokens), time)

    def _ranked(self, state: State, width: int, turns: int, rival: int) -> list[tuple[float, Plan]]:
        """The ways to finish this turn, by the best line that follows from each."""
        board, seat = state.board, state.board.turn
        played = [*self._whole_turns(state)]
        nectar = sum(BITS[token.cell] for token in board.nectar)
        stages = [
            self._stage(after, seat)._replace(took=nectar - left, opening=number)
            for number, (_, after) in enumerate(played)
            for left in [sum(BITS[token.cell] for token in after.board.nectar)]
        ]
        best: dict[int, float] = {}
        search = self._search(state, seat, self._place(board, seat), rival, turns)
        for worth, _, stage in sorted(search.run(stages, width, turns), key=lambda one: -one[0]):
            best.setdefault(stage.opening, worth)
        return [(worth, played[opening][0]) for opening, worth in best.items()]

    def _whole_turns(self, state: State, every_store: bool = False) -> Iterator[tuple[Plan, State]]:
        board, seat, meadow = state.board, state.board.turn, self._meadow_of(state.board)
        moves: Sequence[Move] = ()
        if board.phase == "store" and not every_store:
            cards, token = self._cards(board.public + state.hands[seat]), board.offered[0]
            kind = meadow.colours[token.colour], token.large and cards.by_size
            comb = self._comb(state, seat)
            slots = meadow.best_slots(cards, comb.masks, comb.large, *kind, board.flown)
            moves = [Store(token.cell, slot) for slot, _ in slots]
        for move in moves or self.game.legal_moves(state, seat):
            after = self.after(state, [move])
            if self.ends_turn(after):
                yield (move,), after
            else:
                rests = self._whole_turns(after, every_store)
                yield from (((move, *rest), end) for rest, end in rests)

    def _search(
        self, state: State, seat: int, mover: int, width: int, turns: int, pace: float = PACE
    ) -> Search:
        """Against the lines that the rivals would take if each had the meadow to itself."""
        board, meadow = state.board, self._meadow_of(state.board)
        now = {self._place(board, one): [self._stage(state, one)] for one in range(len(board.bees))}

        def search(place: int, lines: dict[int, list[Stage]]) -> Search:
            cards = self._cards(board.public + state.hands[self._seat(board, place)])
            others = {other: line for other, line in lines.items() if other != place}
            return Search(meadow, board, mover, place, cards, others, pace)

        lines, nectar = {}, sum(BITS[token.cell] for token in board.nectar)
        for place in now.keys() - {self._place(board, seat)}:
            key = (
                place,
                state.hands[self._seat(board, place)],
                now[place][0][:2],
                mover,
                width,
                turns,
            )
            line = self._lines.get(key)
            if line is None or line[-1].took & ~nectar:
                last = search(place, now).run(now[place], width, turns + 1)
                line = max(last, key=lambda one: one[0])[2].line()
                self._lines.setdefault(key, line)
            lines[place] = line
        return search(self._place(board, seat), lines)

    def _stage(self, state: State, seat: int) -> Stage:
        return Stage(state.board.bee(seat), self._comb(state, seat))

    def _comb(self, state: State, seat: int) -> Comb:
        cards = self._cards(state.board.public + state.hands[seat])
        colours = self._meadow_of(state.board).colours
        masks = [0] * len(colours)
        for slot, token in enumerate(state.board.combs[seat], 1):
            if token:
                masks[colours[token.colour]] |= 1 << slot
        return cards.comb(tuple(masks), large_in(state.board.combs[seat]) if cards.by_size else 0)

    def _cards_of(self, names: Hand) -> Cards:
        return Cards(self.network, self.components, [*map(self._progress, names)])

    def _meadow_of(self, board: Board) -> Meadow:
        """It is kept while it knows every token, though the first board may have lost some."""
        if not (self._meadow and self._meadow.nectar.issuperset(board.nectar)):
            known = self._meadow.nectar if self._meadow else frozenset()
            whole = replace(board, nectar=tuple(known.union(board.nectar)))
            self._meadow = Meadow(self.network, self.components, whole)
        return self._meadow

    def _mover(self, board: Board) -> int:
        return (self._place(board, board.turn) - 1) % len(board.bees)

    @staticmethod
    def _place(board: Board, seat: int) -> int:
        return (seat - board.first) % len(board.bees)

    @staticmethod
    def _seat(board: Board, place: int) -> int:
        return (place + board.first) % len(board.bees)
