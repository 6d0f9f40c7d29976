"""Apiary, for the judge. A position is valued after the action, before the market refills."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Network, Outlook, mean_of
from hivegames.core.game import Event, usual_move
from hivegames.games.apiary import INFO
from hivegames.games.apiary.bots import features
from hivegames.games.apiary.bots.evaluate import FITTED, Evaluator, turns_to_come
from hivegames.games.apiary.bots.features import Describer
from hivegames.games.apiary.bots.last_turn import best_last_turn
from hivegames.games.apiary.bots.turn_plans import Planner, Skill
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View

_QUICK, _THOROUGH = Skill(16, 0), Skill(40, 0)
_IN_A_TRIAL = Skill(16, 0.01, shallow=True)
_CANDIDATES, _NEAR = 6, 5.0  # At most so many are tried, of those within so many VP of the best.
_ACTIONS = (moves.Place, moves.Retrieve)
_JUDGED = (tasks.Draft, tasks.Buy, tasks.Explore, tasks.KeepCard, tasks.Hibernate, tasks.Bumped)


class ApiaryForecaster(Forecaster[Components, State, Move, View]):
    name, guesses, trials, turns, win = INFO.name, features.GUESSES, 72, 4, 0
    slack, trust, needs_both, doubted = 2.0, 1 / 3, True, 8

    def __init__(self, game: Any, network: Network | None = None) -> None:
        super().__init__(game, network)
        self._describe = Describer(self.components).describe

    def ends_turn(self, state: State) -> bool:
        agenda = state.board.agenda
        return not agenda or (isinstance(agenda[0], tasks.Turn) and agenda[0].acted)

    def features(self, state: State) -> list[list[int]]:
        return [self._describe(state, seat) for seat in range(len(state.board.players))]

    def begins_turn(self, state: State) -> bool:
        board = state.board
        task = board.agenda[0]
        fresh = isinstance(task, tasks.Turn) and not (task.acted or board.played)
        return fresh or isinstance(task, tasks.Draft)

    def is_under_way(self, state: State) -> bool:
        return all(player.faction and player.mat for player in state.board.players)

    def at_set_prices(self, start: State, end: State, seat: int) -> float:
        seats = range(len(start.board.players))
        if not turns_to_come(start.board, seat):  # Then its own points need no price.
            return self._points(end, seat, last_turn=True)
        values = [Evaluator(self.components, start.board, one, FITTED).value(end) for one in seats]
        return values.pop(seat) - sum(values) / len(values)

    def to_judge(self, made: Sequence[Move]) -> tuple[Move, ...]:
        return tuple(move for move in made if not isinstance(move, moves.End | moves.Overflow))

    def closing_moves(self, state: State) -> Sequence[Move]:
        """With what a bumped rival has yet to choose, as far as anything hidden."""
        board = state.board
        if board.ending:
            return ()
        if (mover := board.agenda[0].seat) == board.turn:
            return [m for m in self.game.legal_moves(state, mover) if not self.to_judge([m])][:1]
        after, events = self.game.apply(
            state, mover, move := usual_move(self.game, state, mover), 0
        )
        return [move, *(() if _reveal(events) else self.closing_moves(after))]

    def plain_move(self, state: State, rng: random.Random) -> Move | None:
        """For a decision that is too small for trials."""
        if isinstance(state.board.agenda[0], _JUDGED):
            return None
        move = self._planner(state, _THOROUGH, rng).best(state)
        return None if isinstance(move, moves.Place | moves.Retrieve) else move

    def candidates(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        move = self.plain_move(state, rng)
        if isinstance(move, moves.Play | moves.Cash):
            after, events = self.game.apply(state, state.board.turn, move, 0)
            task = after.board.agenda[0]
            if isinstance(task, tasks.Turn) and not task.acted and not _reveal(events):
                return [(move, *plan) for plan in self.candidates(after, rng)]
        if move:
            return [self._completed(state, move, rng)]
        return self._best_options(state, rng)

    def alternatives(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        """Each has its action. A card that only leads to a draw would teach nothing."""
        board, plans = state.board, self.candidates(state, rng)
        if isinstance(task := board.agenda[0], tasks.Turn) and not task.acted:
            acting = [p for p in plans if any(isinstance(m, _ACTIONS) for m in p)]
            plans = acting or self._best_options(state, rng)
        is_last = task.seat == board.turn and not turns_to_come(board, board.turn)
        counted = best_last_turn(self.game, state) if is_last else None
        return [counted, *plans] if counted else plans

    def settled(self, state: State) -> State:
        """A card that outlasts its owner's last turn is lost, so a trial must not play it."""
        return self.after(state, [moves.End()]) if _has_acted_for_good(state) else state

    def _best_options(self, state: State, rng: random.Random) -> list[tuple[Move, ...]]:
        ranked = self._planner(state, _THOROUGH, rng).ranked(state)[:_CANDIDATES]
        near = (move for value, move in ranked if value > ranked[0][0] - _NEAR)
        return [self._completed(state, move, rng) for move in near]

    def _completed(self, state: State, move: Move, rng: random.Random) -> tuple[Move, ...]:
        """With the rest of its action."""
        seat = mover = state.board.agenda[0].seat
        plan, undoing = list[Move](), set[Move]()
        while True:
            plan += [move] * (mover == seat)
            if isinstance(move, moves.Swap):
                undoing.add(moves.Swap(move.take, move.give))
            state, events = self.game.apply(state, mover, move, 0)
            board = state.board
            if board.ending or board.turn != seat or _reveal(events):
                return tuple(plan)
            if isinstance(board.agenda[0], tasks.Turn | tasks.Draft):
                return tuple(plan)
            if (mover := board.agenda[0].seat) != seat:
                move = usual_move(self.game, state, mover)
            else:
                ranked = self._planner(state, _QUICK, rng).ranked(state)
                move = next(one for _, one in ranked if one not in undoing)

    def following(self, state: State, plan: Sequence[Move]) -> Iterator[tuple[Move, State]]:
        """It is given up if what a rival does shows something hidden, or stands in its way."""
        game, seat, interrupted = self.game, state.board.agenda[0].seat, False
        for move in plan:
            while (mover := state.board.agenda[0].seat) != seat:
                answer, interrupted = usual_move(game, state, mover), True
                state, events = game.apply(state, mover, answer, 0)
                yield answer, state
                if _reveal(events):
                    return
            if interrupted and move not in game.legal_moves(state, seat):
                return
            state, events = game.apply(state, seat, move, 0)
            yield move, state
            if _reveal(events):
                return

    def quick_plan(self, state: State, rng: random.Random, noise: float = 0) -> list[Move]:
        return [self._planner(state, _QUICK._replace(noise=noise), rng).best(state)]

    def trial_plan(self, state: State, rng: random.Random) -> list[Move]:
        """By set prices, which are far quicker."""
        return [Planner(self.components, state, _IN_A_TRIAL, rng).best(state)]

    def trials_for(self, view: View) -> int:
        return self.trials if isinstance(view.board.agenda[0], tasks.Turn) else self.trials // 3

    def outlook(self, state: State, seat: int, rng: random.Random) -> Outlook:
        """The mean over its turns: a later one is better informed, but has more luck in it."""
        ends = [*self.played_on(state, rng)]
        valued = ends[-1:] if ends[-1].board.ending else ends
        return mean_of([self.value(one, seat) for one in valued])

    def _points(self, state: State, seat: int, last_turn: bool) -> float:
        if not last_turn:
            return self.network.points(self.network.weigh(self._describe(state, seat)))
        stored = scoring.once_stored(self.components, state.board, seat)
        return scoring.total(self.components, stored, seat)

    def _planner(self, state: State, skill: Skill, rng: random.Random) -> Planner:
        board, seat = state.board, state.board.agenda[0].seat
        rivals = [other for other in range(len(board.players)) if other != seat]
        last_turn = not turns_to_come(board, seat)  # Then its score can simply be counted.

        def lead(after: State) -> float:
            theirs = sum([self._points(after, rival, False) for rival in rivals]) / len(rivals)
            return self._points(after, seat, last_turn) - theirs

        value = lead if self.is_under_way(state) else None
        return Planner(self.components, state, skill, rng, value=value)


def _has_acted_for_good(state: State) -> bool:
    """In a seat's last turn, with only its seed cards left to play."""
    board = state.board
    acted = any(isinstance(task, tasks.Turn) and task.acted for task in board.agenda[:1])
    return acted and bool(board.closing) and board.turns_left < len(board.players)


def _reveal(events: Sequence[Event]) -> bool:
    return any(event.reveals for event in events)
