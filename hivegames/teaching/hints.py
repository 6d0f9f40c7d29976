"""Asking for a hint, which is worked out in the bots' process."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import Judge
from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.seat_view import AnySeatView, SeatView
from hivegames.teaching.teacher import Advice

_WORLDS = 12


@dataclass(frozen=True)
class HintJob:
    """It holds a view, so a hint has no secret to give away."""

    advise: Callable[[AnySeatView, random.Random], Advice[Any]]
    game: AnyGame
    seat: int
    view: Any
    seed: str = "hint"  # Always the same, so that asking again does not change the plan.

    def answer(self) -> list[Advice[Any]]:
        seat_view = SeatView.made_up(self.game, self.view, self.seat, stream(self.seed))
        return [self.advise(seat_view, stream(self.seed))]


@dataclass(frozen=True)
class OpinionJob:
    """A hint, and then the seat's chance of winning if it is taken, where there is a judge."""

    hint: HintJob
    forecaster: type[AnyForecaster] | None

    def answer(self) -> list[Any]:
        hint, (advice,) = self.hint, self.hint.answer()
        if self.forecaster is None:
            return [advice, None]
        judge = Judge(self.forecaster(hint.game), hint.view, hint.seat, 0)
        (judged,) = judge.judge([[one.move for one in (advice, *advice.then)]], _WORLDS)
        return [advice, judged.chance.mean]
