"""The network's guess at the seats' chances over a game, and what luck did to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hivegames.bots.forecaster import AnyForecaster
from hivegames.bots.judge import Estimate, Judge
from hivegames.bots.network import Outlook
from hivegames.core.game import AnyGame
from hivegames.teaching.review.verdicts import SURE

_WORLDS = 18
_MUCH_CHANCE = 0.15  # Of winning.
NO_LUCK = Outlook(0, 0)


class Luck(NamedTuple):
    notable: Outlook  # 0 unless it is large, and stands clear of the judge's error.
    points: Estimate  # However small, since many small ones add up.


def added_up(points: Sequence[Estimate]) -> float:
    """0 unless it stands clear of the error."""
    total, error = sum(one.mean for one in points), math.hypot(*(one.error for one in points))
    return total if abs(total) > SURE * error else 0


@dataclass(frozen=True)
class GraphJob:
    """It values real states, since a finished game has no secrets left."""

    forecaster: type[AnyForecaster]
    game: AnyGame
    seats: int
    states: list[Any]  # None for one that cannot be valued, which leaves the chances as they were.

    def answer(self) -> list[list[Outlook]]:
        """They are even to begin with, and then there is a row for each state."""
        value, seats = self.forecaster(self.game).in_hindsight, range(self.seats)
        rows = [[Outlook(0, 1 / self.seats)] * self.seats]
        for state in self.states:
            rows.append(rows[-1] if state is None else [value(state, seat) for seat in seats])
        return rows


@dataclass(frozen=True)
class LuckJob:
    """What a roll or a draw was worth to the seat that made it, beyond what it could expect."""

    forecaster: type[AnyForecaster]
    game: AnyGame
    seat: int
    before: Any  # Its views.
    move: Any
    after: Any

    def answer(self) -> list[Luck]:
        forecaster = self.forecaster(self.game)
        hoped = Judge(forecaster, self.before, self.seat, 0).at_best([self.move], _WORLDS)
        got = Judge(forecaster, self.after, self.seat, 0).at_best([], _WORLDS)
        luck = Outlook(got.margin.mean - hoped.margin.mean, got.chance.mean - hoped.chance.mean)
        # The spread of `hoped` is mostly the luck itself, so it is taken to be as sure as `got`.
        error = math.sqrt(2) * got.margin.error
        large = abs(luck.margin) > self.forecaster.slack or (
            abs(luck.chance) > _MUCH_CHANCE and abs(luck.margin) > 0.5
        )
        stands_out = large and abs(luck.margin) > SURE * error
        return [Luck(luck if stands_out else NO_LUCK, Estimate(luck.margin, error))]
