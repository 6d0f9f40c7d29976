"""Asking for a hint, which is worked out in the bots' process."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.seat_view import AnySeatView, SeatView
from hivegames.teaching.teacher import Advice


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
