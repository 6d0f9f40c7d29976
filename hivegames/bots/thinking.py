"""What a bot does when it is asked: plan a turn, or a whole timed round of a race."""

import random
from dataclasses import dataclass
from typing import Any

from hivegames.core.box import Box
from hivegames.core.match import Played
from hivegames.core.side import AnySide

RANDOM = "random"
# A racing bot's time over each move varies by this share either way, as a person's would.
_PACE_SPREAD = 0.3


@dataclass(frozen=True)
class Bot:
    box: Box
    components: Any
    level: str
    slowed: bool = False

    def plan(self, side: AnySide, rng: random.Random) -> list[Any]:
        """One or more moves to make in a row. Only the last may show something hidden."""
        if self.level == RANDOM:
            return [rng.choice(side.legal_moves)]
        return self.box.plan(side, self.level, rng)

    def race(self, side: AnySide, rng: random.Random, start: int) -> list[Played]:
        """This seat's moves from `start` until it ends the round or drops out."""
        assert self.box.pace is not None, "a game with a racing variant sets a pace"
        log: list[Played] = []
        at = start
        ahead: AnySide | None = side
        while ahead is not None and ahead.to_move:
            for move in self.plan(ahead, rng):
                seconds = self.box.pace(self.components, move, self.level, self.slowed)
                at += round(1000 * seconds * rng.uniform(1 - _PACE_SPREAD, 1 + _PACE_SPREAD))
                log.append(Played(side.seat, str(move), at))
                ahead = ahead and ahead.supposing(move)
        return log


def kinds_of_bot(box: Box) -> tuple[str, ...]:
    return (RANDOM, *box.levels)
