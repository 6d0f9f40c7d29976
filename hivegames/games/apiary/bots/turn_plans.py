"""Tries each move on a made-up position, plays its action out, and evaluates the result."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hivegames.games.apiary.bots import dances
from hivegames.games.apiary.bots.evaluate import FITTED, Evaluator, Weights
from hivegames.games.apiary.rules import legality, moves, tasks, turns
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State
from hivegames.games.apiary.rules.transaction import Transaction


class Skill(NamedTuple):
    tried: int  # Moves that are looked at in one decision.
    noise: float  # The most VP that chance adds to a move's value.
    weights: Weights = FITTED
    shallow: bool = False  # It values a move by the defaults that follow, and not by the best.
    sensible: bool = False  # It leaves out moves that look pointless, whatever they are worth.


class Planner:
    def __init__(
        self,
        components: Components,
        state: State,
        skill: Skill,
        rng: random.Random,
        seat: int | None = None,
        value: Callable[[State], float] | None = None,
    ) -> None:
        """Without a `value`, it goes by the prices of its skill."""
        self._components, self._skill, self._rng = components, skill, rng
        self._seat = state.board.agenda[0].seat if seat is None else seat
        self._value = value or Evaluator(components, state.board, self._seat, skill.weights).value

    def best(self, state: State) -> Move:
        options, task = self._options(state), state.board.agenda[0]
        if self._skill.sensible:
            options = [move for move in options if not _looks_pointless(state, move, options)]
        if isinstance(task, tasks.Turn):
            # A card is played when that beats holding it; then the action is chosen afresh.
            plays = [move for move in options if isinstance(move, moves.Play | moves.Cash)]
            value, play = self.best_of(state, plays, deep=True) if plays else (0, None)
            if play and value > self._value(state) + 0.1 + self._skill.noise / 2:
                return play
            if task.acted:
                return moves.End()
            options = [move for move in options if move not in plays]
        return self.best_of(state, options, deep=True)[1]

    def ranked(self, state: State) -> list[tuple[float, Move]]:
        """The options but for seed cards, the best first, and each tile on its best hex alone."""
        options = [m for m in self._options(state) if not isinstance(m, moves.Play | moves.Cash)]
        best: dict[object, tuple[float, Move]] = {}
        for value, move in sorted(self._valued(state, options, deep=True), key=lambda one: -one[0]):
            best.setdefault(move.tile if isinstance(move, moves.Build) else move, (value, move))
        return list(best.values())

    def best_of(self, state: State, options: Sequence[Move], deep: bool) -> tuple[float, Move]:
        return max(
            self._valued(state, options, deep and not self._skill.shallow), key=lambda one: one[0]
        )

    def _valued(
        self, state: State, options: Sequence[Move], deep: bool
    ) -> list[tuple[float, Move]]:
        valued = []
        for move in self._sample(options):
            after = self.after(state, move)
            if isinstance(move, moves.Teach):
                played_out = self._after_best(self._filled(after, move.dance))
            else:
                played_out = self._after_best(after) if deep else self._after_defaults(after)
            value = self._value(played_out)
            valued.append((value + self._rng.random() * self._skill.noise, move))
        return valued

    def _filled(self, state: State, dance: str) -> State:
        tokens = dances.best_filling(Transaction(self._components, state), self._seat, dance)
        for token in tokens:
            if isinstance(state.board.agenda[0], tasks.Fill):  # The last token left needs no move.
                state = self.after(state, moves.Fill(token))
        return state

    def _after_best(self, state: State) -> State:
        """Each decision that follows takes the move that looks best with defaults after it."""
        while self._pending(state):
            options = self._options(state)
            mine = state.board.agenda[0].seat == self._seat
            move = self.best_of(state, options, deep=False)[1] if mine else options[0]
            state = self.after(state, move)
        return state

    def _after_defaults(self, state: State) -> State:
        """Every decision lists a fair default first."""
        if not self._pending(state):
            return state
        tx = Transaction.on_copy(self._components, state)
        while self._pending(tx.state):
            turns.make(tx, legality.options(tx)[0])
        return tx.state

    def _pending(self, state: State) -> bool:
        agenda = state.board.agenda
        return bool(agenda) and not isinstance(agenda[0], tasks.Turn | tasks.Draft)

    def _sample(self, options: Sequence[Move]) -> Sequence[Move]:
        """Where there are many, a few of each kind, and each tile at least once."""
        if len(options) <= self._skill.tried:
            return options
        kinds: dict[object, list[Move]] = {}
        for move in options:
            key: object = move.space if isinstance(move, moves.Place) else type(move)
            key = move.tile if isinstance(move, moves.Build) else key
            kinds.setdefault(key, []).append(move)
        few = isinstance(options[-1], moves.Frame | moves.Done)
        each = 3 if few else max(1, self._skill.tried // len(kinds))
        each += isinstance(options[0], moves.Place) * (self._skill.tried > 9)
        return [
            move for kind in kinds.values() for move in self._rng.sample(kind, min(each, len(kind)))
        ]

    def _options(self, state: State) -> list[Move]:
        return legality.options(Transaction(self._components, state))

    def after(self, state: State, move: Move) -> State:
        tx = Transaction.on_copy(self._components, state)
        turns.make(tx, move)
        return tx.state


def _looks_pointless(state: State, move: Move, options: Sequence[Move]) -> bool:
    """Retrieving fewer workers than are waiting to be placed, or swapping to and fro."""
    task = state.board.agenda[0]
    if isinstance(move, moves.Retrieve) and any(isinstance(one, moves.Place) for one in options):
        waiting = len(state.board.players[task.seat].pool)
        return waiting > counting.workers(state.board, task.seat) - waiting
    return isinstance(move, moves.Swap) and isinstance(task, tasks.Convert) and task.begun
