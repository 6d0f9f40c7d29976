"""Cheap ways to play Beez. Each chooses only its flights: it discards and stores as normal does."""

import functools
import random
from collections.abc import Callable

from build_scripts.benchmark.spoilers.spoiler import Spoiler, in_turns
from hivegames.core import hexes
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.moves import Fly, Move
from hivegames.games.beez.rules.state import Board, Landing
from hivegames.games.beez.spec import SPEC

Liking = Callable[[Board, Landing], tuple[float, ...]]


def _haul(landing: Landing) -> int:
    return min(len(landing.offer), len(landing.slots))


def _nearest(board: Board, landing: Landing) -> tuple[float, ...]:
    far = min((hexes.distance(landing.bee.cell, token.cell) for token in board.nectar), default=0)
    return bool(_haul(landing)), -far


def _most(board: Board, landing: Landing) -> tuple[float, ...]:
    """It hurries to fill its comb, and so to end the game before a rival's patterns are made."""
    return _haul(landing), landing.flies_again, *_nearest(board, landing)


def _one_colour(board: Board, landing: Landing) -> tuple[float, ...]:
    held = [token.colour for token in board.combs[board.turn] if token]
    alike = (held.count(token.colour) for pile in landing.offer for token in pile)
    return bool(_haul(landing)), max(alike, default=0), *_most(board, landing)


def _plan(liking: Liking, seat_view: BeezSeatView, rng: random.Random) -> list[Move]:
    flights = [move for move in seat_view.legal_moves if isinstance(move, Fly)]
    if not flights:
        return SPEC.plan(seat_view, "normal", rng)
    rng.shuffle(flights)
    return [max(flights, key=lambda fly: liking(seat_view.view.board, seat_view.preview(fly)))]


SPOILERS = tuple(
    Spoiler(name, 0.55, in_turns("beez", functools.partial(_plan, liking)))
    for name, liking in (
        ("Flies to the nearest nectar", _nearest),
        ("Takes the most tokens, to end the game early", _most),
        ("Takes the colour that it has most of", _one_colour),
    )
)
