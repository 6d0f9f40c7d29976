"""A match's history as turns, and each turn as the runs of moves that can be judged."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from hivegames.bots.forecaster import AnyForecaster
from hivegames.core.match import Match


class Run(NamedTuple):
    """Moves that a seat made with nothing new to learn on the way. It holds places in a history."""

    seat: int
    turn: int  # Where its turn began.
    start: int
    end: int

    def moves(self, match: Match) -> list[Any]:
        return [step.move for step in match.steps[self.start : self.end] if step.seat == self.seat]


def turns_of(match: Match, forecaster: AnyForecaster) -> list[range]:
    """Of the moves that can be replayed. A set position may open in mid-turn."""
    steps, first = match.steps, match.sealed
    later = (n for n in range(first + 1, len(steps)) if forecaster.begins_turn(steps[n].before))
    bounds = [first, *later, len(steps)]
    return [range(start, end) for start, end in itertools.pairwise(bounds) if start < end]


def runs_of(match: Match, turn: range, forecaster: AnyForecaster) -> Iterator[Run]:
    """Those in which the turn's owner had a choice. Before play, the judge is too unsure."""
    steps, game = match.steps, match.game
    if not forecaster.is_under_way(steps[turn.start].before):
        return
    seat, start = steps[turn.start].seat, None
    for place in turn:
        step = steps[place]
        if start is None and step.seat == seat and game.legal_moves(step.before, seat)[1:]:
            start = place
        if start is not None and (step.reveals or place == turn[-1]):
            yield Run(seat, turn.start, start, place + 1)
            start = None


def state_after(match: Match, moves: int) -> Any:
    return match.rewound(moves).state
