"""The levels differ in how often they look for a winning move."""

import random

from hivegames.games.nim.bots.evaluate import winning_moves
from hivegames.games.nim.rules.game import NimSeatView
from hivegames.games.nim.rules.moves import Take

_CARE = {"easy": 0.3, "normal": 0.7, "hard": 1.0}
LEVELS = tuple(_CARE)


def plan(seat_view: NimSeatView, level: str, rng: random.Random) -> list[Take]:
    winning = winning_moves(seat_view) if rng.random() < _CARE[level] else []
    return [rng.choice(winning or seat_view.legal_moves)]
