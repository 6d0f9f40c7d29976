"""Cheap ways to play Nectar. Each bee walks to a goal of its own, and walks any load home."""

import functools
import random
from collections.abc import Callable, Sequence

from build_scripts.benchmark.spoilers.spoiler import Spoiler, in_turns
from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move
from hivegames.games.nectar.rules.state import Bee, Board
from hivegames.games.nectar.spec import SPEC

Goals = Callable[[Layout, Board, Bee], Sequence[Cell]]  # Of a bee with no load.


def _nearest(layout: Layout, board: Board, bee: Bee) -> Sequence[Cell]:
    return [cell for cell, _ in board.nectar] or hexes.neighbours(ORIGIN)


def _centre(layout: Layout, board: Board, bee: Bee) -> Sequence[Cell]:
    """It waits beside the field, since a bee that stood on it would keep the nectar off."""
    return [ORIGIN] if ORIGIN in dict(board.nectar) else hexes.neighbours(ORIGIN)


def _robbing(layout: Layout, board: Board, bee: Bee) -> Sequence[Cell]:
    prey = [b.cell for b in board.bees if b.seat != bee.seat and b.load and b.cell]
    return prey or _nearest(layout, board, bee)


def _doorstep(layout: Layout, board: Board, bee: Bee) -> Sequence[Cell]:
    """Two bees wait where the rival's loads must pass, and the third fetches."""
    if bee.number == 0:
        return _nearest(layout, board, bee)
    assert bee.cell is not None
    near = layout.terrain.near[bee.cell]
    prey = [b.cell for b in board.bees if b.seat != bee.seat and b.load and b.cell in near]
    door = hexes.rim(layout.terrain.home(board, 1 - bee.seat))
    return [cell for cell in prey if cell] or [c for c in door if c in layout.terrain.meadow]


def _plan(goals: Goals, seat_view: NectarSeatView, rng: random.Random) -> list[Move]:
    layout, board = layout_of(seat_view.game), seat_view.view.board
    if board.phase != "act":
        return SPEC.plan(seat_view, "normal", rng)
    home, moves = layout.terrain.home(board, board.turn), seat_view.legal_moves
    if banking := [move for move in moves if isinstance(move, Chain) and move.end in home]:
        return [banking[0]]

    def nearer(fly: Fly) -> int:
        bee = board.bee(fly.start)
        wanted = home if bee.load else goals(layout, board, bee)
        before, after = (min(hexes.distance(c, w) for w in wanted) for c in (fly.start, fly.end))
        return before - after

    steps = [move for move in moves if isinstance(move, Fly) and not move.boosts]
    rng.shuffle(steps)
    best = max(steps, key=nearer, default=None)
    if best and (nearer(best) > 0 or End() not in moves):
        return [best]
    return [End() if End() in moves else rng.choice(moves)]


SPOILERS = tuple(
    Spoiler(name, 0.55, in_turns("nectar", functools.partial(_plan, goals)))
    for name, goals in (
        ("Fetches the nearest nectar", _nearest),
        ("Camps round the centre", _centre),
        ("Chases every loaded rival", _robbing),
        ("Waits at the rival's comb with two bees", _doorstep),
    )
)
