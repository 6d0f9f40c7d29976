"""The coach's look at a turn before it is over, and before anything hidden is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.worker import PendingResult, Worker
from hivegames.core.match import Match
from hivegames.teaching.review.commentary import AnyCommentary
from hivegames.teaching.review.turns import Run, runs_of, turns_of
from hivegames.teaching.review.verdicts import VerdictJob

_MUCH = 2  # Times the least that a review calls a mistake.


@dataclass
class HeldTurn:
    """Its last moves are held back until the coach, and perhaps the player, has answered."""

    run: Run
    moves: Sequence[Any]
    shown: Match  # With those moves, unless they would show something hidden.
    pending: PendingResult
    loss: float | None = None  # Once it is being offered.


class TakeBackCoach:
    def __init__(
        self, forecaster: AnyForecaster, commentary: AnyCommentary, worker: Worker
    ) -> None:
        self._forecaster, self._commentary, self._worker = forecaster, commentary, worker
        self._offered: set[int] = set()  # One offer to a turn, or it could be asked for every move.

    def hold(self, match: Match, seat: int, moves: Sequence[Any]) -> HeldTurn | None:
        """None unless these moves are the last that could be taken back."""
        ahead, forecaster = match.copy(), self._forecaster
        steps = [ahead.play(seat, move) for move in moves]
        reveals = any(step.reveals for step in steps)
        if not (reveals or ahead.result or forecaster.begins_turn(ahead.state)):
            return None
        run = next(reversed([*runs_of(ahead, turns_of(ahead, forecaster)[-1], forecaster)]), None)
        if run is None or (run.seat, run.end) != (seat, len(ahead.steps)):
            return None
        others = (step for step in ahead.steps[run.start :] if step.seat != seat)
        if run.turn in self._offered or any(e.from_hand for step in others for e in step.events):
            return None
        job = replace(VerdictJob.of(run, ahead, type(forecaster), self._commentary), hurried=True)
        return HeldTurn(run, moves, match if reveals else ahead, self._worker.ask(job))

    def objects(self, held: HeldTurn) -> bool:
        """Once its job is done."""
        assert held.pending.answer is not None
        (verdict,) = held.pending.answer
        if verdict.better and verdict.loss >= _MUCH * self._forecaster.slack:
            held.loss = verdict.loss
            self._offered.add(held.run.turn)
        return held.loss is not None
