"""Asking for a hint, which is worked out in the bots' process."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hivegames.core.chance import stream
from hivegames.core.game import AnyGame
from hivegames.core.side import AnySide, Side
from hivegames.teaching.teacher import Advice


@dataclass(frozen=True)
class HintQuestion:
    """It holds a view, so a hint has no secret to give away."""

    advise: Callable[[AnySide, random.Random], Advice]
    game: AnyGame
    seat: int
    view: Any
    seed: str = "hint"  # Always the same, so that asking again does not change the plan.

    def answer(self) -> list[Advice]:
        state = self.game.sample(self.view, stream(self.seed))
        return [self.advise(Side(self.game, state, self.seat), stream(self.seed))]
