"""The levels of bot: how hard each looks, and how fast it races."""

import random

from hivegames.bots.judge import expert_plan
from hivegames.games.honeycombs.bots import search
from hivegames.games.honeycombs.bots.forecaster import SharedForecaster
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Move, Place
from hivegames.games.honeycombs.rules.solver import THOROUGH, Effort
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, RaceView

LEVELS = ("easy", "normal", "hard", "expert")

_EFFORT = {
    "easy": Effort(steps=0, choices=1, tidy=False),
    "normal": Effort(steps=40, choices=2),
    "hard": THOROUGH,
    "expert": Effort(steps=12_000, choices=8),
}
# On the shared comb: the placements that a bot looks at, and those whose consequences it weighs.
_LOOKS_AT, _WEIGHS = {"easy": 8}, {"hard": 14}
_EXPERT_PACE = 0.7  # Of hard's time over a tile.
_OTHER_MOVES = 1.0  # Seconds. Lifting, calling and giving up are quick.


def pace(components: Components, move: Move, level: str, slowed: bool) -> float:
    if not isinstance(move, Place):
        return _OTHER_MOVES
    seconds = components.race.pace
    if slowed:
        return seconds.slowed
    paces = {"normal": seconds.normal, "hard": seconds.hard, "expert": _EXPERT_PACE * seconds.hard}
    return paces.get(level, seconds.easy)


def plan(seat_view: HoneycombsSeatView, level: str, rng: random.Random) -> list[Move]:
    components, view = seat_view.components, seat_view.view
    if isinstance(view, RaceView):
        return search.finish_comb(components, view, _EFFORT[level], rng)
    if level == "expert":
        return expert_plan(SharedForecaster(seat_view.game), view, seat_view.seat, rng)
    places = [move for move in seat_view.legal_moves if isinstance(move, Place)]
    if not places:
        return [rng.choice(seat_view.legal_moves)]
    rng.shuffle(places)
    return [search.best_place(components, view, places[: _LOOKS_AT.get(level)], _WEIGHS.get(level))]
