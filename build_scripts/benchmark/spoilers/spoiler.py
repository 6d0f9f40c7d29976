"""What a spoiler is, and how one plays a game of turns."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.cli.summing import Outcome
from hivegames.core.seat_view import AnySeatView
from hivegames.core.setup import FIRST
from hivegames.storage.packs.pack import load_pack

# (seed, the spoiler's seat, a level) -> its share of the win, in a game for two against that bot.
Play = Callable[[int, int, str], float]
Plan = Callable[[AnySeatView, random.Random], list[Any]]  # One or more moves to make in a row.


@dataclass(frozen=True)
class Spoiler:
    name: str  # What it does, as the docs' table says it.
    limit: float  # The share of its games that it may win.
    play: Play
    strictly_under: bool = False  # Reaching the limit is too much.

    def holds(self, wins: float, games: int) -> bool:
        share = wins / games
        return share < self.limit if self.strictly_under else share <= self.limit


def in_turns(game: str, plan: Plan) -> Play:
    """It plays the usual variant by this plan. Seat 0 starts."""

    class Planned(Bot):
        def plan(self, seat_view: AnySeatView, rng: random.Random) -> list[Any]:
            return plan(seat_view, rng)

    def play(seed: int, seat: int, level: str) -> float:
        pack = load_pack(catalogue.spec(game))
        match = pack.deal(pack.spec.setup(pack.components, 2, options={FIRST: 0}), seed)
        kinds = (Planned if other == seat else Bot for other in range(2))
        play_out(match, [kind(pack.spec, pack.components, level) for kind in kinds], False, seed)
        return Outcome.of(pack.spec, match, range(2)).wins[seat]

    return play
