"""How the seats' chances went over a game, and what luck did to them."""

import math
from dataclasses import dataclass
from typing import Any

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import Estimate, Judge
from hivegames.bots.network import Outlook
from hivegames.core.game import AnyGame
from hivegames.teaching.review.verdicts import SURE

_WORLDS = 6


@dataclass(frozen=True)
class GraphJob:
    """It values real states, since a finished game has no secrets left."""

    forecaster: type[AnyForecaster]
    game: AnyGame
    seats: int
    states: list[Any]  # None for one that cannot be valued, which counts as even.

    def answer(self) -> list[list[Outlook]]:
        forecaster, even = self.forecaster(self.game), Outlook(0, 1 / self.seats)
        return [
            [even if state is None else forecaster.value(state, seat) for seat in range(self.seats)]
            for state in self.states
        ]


@dataclass(frozen=True)
class LuckJob:
    """What a roll or a draw was worth to the seat that made it, beyond what it could expect."""

    forecaster: type[AnyForecaster]
    game: AnyGame
    seat: int
    before: Any  # Its views.
    move: Any
    after: Any

    def answer(self) -> list[float]:
        """0 unless it stands clear of the judge's error."""
        hoped, got = self._margin(self.before, [self.move]), self._margin(self.after, [])
        luck = got.mean - hoped.mean
        # The spread of `hoped` is mostly the luck itself, so it is taken to be as sure as `got`.
        error = math.sqrt(2) * got.error
        return [luck if abs(luck) > max(self.forecaster.slack, SURE * error) else 0]

    def _margin(self, view: Any, plan: list[Any]) -> Estimate:
        judge = Judge(self.forecaster(self.game), view, self.seat, 0)
        return judge.judge([plan], _WORLDS)[0].margin
