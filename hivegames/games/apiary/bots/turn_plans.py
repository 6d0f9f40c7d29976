"""Tries each move on a made-up position, plays its action out, and judges the result."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from hivegames.games.apiary.bots.evaluate import SHREWD, Judge, Taste
from hivegames.games.apiary.rules import counting, effects, moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import DECISIONS
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State
from hivegames.games.apiary.rules.transaction import Transaction


class Skill(NamedTuple):
    tried: int  # Moves that are looked at in one decision.
    whim: float  # VP of chance in each judgement.
    taste: Taste = SHREWD
    hasty: bool = False  # It judges a move by the defaults that follow, and not by the best.
    plain: bool = False  # It leaves out moves that look pointless, whatever they are worth.


class Trier:
    def __init__(
        self,
        components: Components,
        state: State,
        skill: Skill,
        rng: random.Random,
        seat: int | None = None,
    ) -> None:
        self._components, self._skill, self._rng = components, skill, rng
        self._seat = state.board.agenda[0].seat if seat is None else seat
        self._judge = Judge(components, state.board, self._seat, skill.taste)

    def best(self, state: State) -> Move:
        options, task = self._options(state), state.board.agenda[0]
        if self._skill.plain:
            options = [move for move in options if not _looks_pointless(state, move, options)]
        if isinstance(task, tasks.Turn):
            # A card is played when that beats holding it; then the action is chosen afresh.
            plays = [move for move in options if isinstance(move, moves.Play | moves.Cash)]
            worth, play = self._best_of(state, plays, deep=True) if plays else (0, None)
            if play and worth > self._judge.worth(state) + 0.1 + self._skill.whim / 2:
                return play
            if task.acted:
                return moves.End()
            options = [move for move in options if move not in plays]
        return self._best_of(state, options, deep=True)[1]

    def ranked(self, state: State) -> list[tuple[float, Move]]:
        """The options but for seed cards, the best first, and each tile on its best hex alone."""
        options = [m for m in self._options(state) if not isinstance(m, moves.Play | moves.Cash)]
        best: dict[object, tuple[float, Move]] = {}
        for worth, move in sorted(self._judged(state, options, deep=True), key=lambda one: -one[0]):
            best.setdefault(move.tile if isinstance(move, moves.Build) else move, (worth, move))
        return list(best.values())

    def _best_of(self, state: State, options: Sequence[Move], deep: bool) -> tuple[float, Move]:
        return max(
            self._judged(state, options, deep and not self._skill.hasty), key=lambda one: one[0]
        )

    def _judged(
        self, state: State, options: Sequence[Move], deep: bool
    ) -> list[tuple[float, Move]]:
        judged = []
        for move in self._some(options):
            after = self.after(state, move)
            worth = self._played_well(after) if deep else self._judge.worth(self._hurried(after))
            judged.append((worth + self._rng.random() * self._skill.whim, move))
        return judged

    def _played_well(self, state: State) -> float:
        """Each decision that follows takes the move that looks best if the rest is hurried."""
        while self._pending(state):
            options = self._options(state)
            mine = state.board.agenda[0].seat == self._seat
            move = self._best_of(state, options, deep=False)[1] if mine else options[0]
            state = self.after(state, move)
        return self._judge.worth(state)

    def _hurried(self, state: State) -> State:
        """Every decision lists a fair default first."""
        if not self._pending(state):
            return state
        tx = Transaction.on_copy(self._components, state)
        while self._pending(tx.state):
            task = tx.board.agenda[0]
            effects.make(tx, DECISIONS[type(task)].options(tx, task)[0])
        return tx.state

    def _pending(self, state: State) -> bool:
        agenda = state.board.agenda
        return bool(agenda) and not isinstance(agenda[0], tasks.Turn | tasks.Draft)

    def _some(self, options: Sequence[Move]) -> Sequence[Move]:
        """Where there are many, a few of each kind, and each tile at least once."""
        if len(options) <= self._skill.tried:
            return options
        kinds: dict[object, list[Move]] = {}
        for move in options:
            key = (
                move.tile
                if isinstance(move, moves.Build)
                else move.space
                if isinstance(move, moves.Place)
                else type(move)
            )
            kinds.setdefault(key, []).append(move)
        each = (
            3
            if isinstance(options[-1], moves.Frame | moves.Done)
            else max(1, self._skill.tried // len(kinds))
        )
        each += isinstance(options[0], moves.Place) * (self._skill.tried > 9)
        return [
            move for kind in kinds.values() for move in self._rng.sample(kind, min(each, len(kind)))
        ]

    def _options(self, state: State) -> list[Move]:
        task = state.board.agenda[0]
        return DECISIONS[type(task)].options(Transaction(self._components, state), task)

    def after(self, state: State, move: Move) -> State:
        tx = Transaction.on_copy(self._components, state)
        effects.make(tx, move)
        return tx.state


def _looks_pointless(state: State, move: Move, options: Sequence[Move]) -> bool:
    """Retrieving fewer workers than are waiting to be placed, or swapping to and fro."""
    task = state.board.agenda[0]
    if isinstance(move, moves.Retrieve) and any(isinstance(one, moves.Place) for one in options):
        waiting = len(state.board.players[task.seat].pool)
        return waiting > counting.workers(state.board, task.seat) - waiting
    return isinstance(move, moves.Swap) and isinstance(task, tasks.Convert) and task.begun
