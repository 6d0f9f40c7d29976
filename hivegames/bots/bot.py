"""What a bot does when it is asked: plan a turn, or a whole timed round of a race."""

import random
from dataclasses import dataclass
from typing import Any

from hivegames.core.match import Played
from hivegames.core.seat_view import AnySeatView
from hivegames.core.spec import AnyRulesSpec

RANDOM = "random"
# A racing bot's time over each move varies by this share either way, as a person's would.
_PACE_SPREAD = 0.3


@dataclass(frozen=True)
class Bot:
    spec: AnyRulesSpec
    components: Any
    level: str
    slowed: bool = False

    def plan(self, seat_view: AnySeatView, rng: random.Random) -> list[Any]:
        """One or more moves to make in a row. Only the last may show something hidden."""
        if self.level == RANDOM:
            return [rng.choice(seat_view.legal_moves)]
        return self.spec.plan(seat_view, self.level, rng)

    def race(self, seat_view: AnySeatView, rng: random.Random, start: int) -> list[Played]:
        """This seat's moves from `start` until it ends the round or drops out."""
        assert self.spec.racing is not None
        log: list[Played] = []
        at = start
        ahead: AnySeatView | None = seat_view
        while ahead is not None and ahead.to_move:
            for move in self.plan(ahead, rng):
                seconds = self.spec.racing.pace(self.components, move, self.level, self.slowed)
                at += round(1000 * seconds * rng.uniform(1 - _PACE_SPREAD, 1 + _PACE_SPREAD))
                log.append(Played(seat_view.seat, str(move), at))
                ahead = ahead and ahead.supposing(move)
        return log


def kinds_of_bot(spec: AnyRulesSpec) -> tuple[str, ...]:
    return (RANDOM, *spec.levels)
