"""Looks for a way to finish this turn. A beam misses one whose first moves gain nothing."""

import heapq
import itertools
from collections.abc import Callable, Iterable

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.bots.turn_plans import Skill, options
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Move
from hivegames.games.nectar.rules.state import Board

_MOST_POSITIONS = 3000  # Four times as many find 3% more.
_EVERY_TRICK = Skill(0, True, 0)


def finishing_turn(
    layout: Layout, board: Board, allowed: Callable[[Move], bool] = lambda _: True
) -> tuple[Move, ...] | None:
    """It tries first the positions that hold most and could bank most, and so many at most."""
    seat, order, seen = board.turn, itertools.count(), {key_of(board)}
    target = layout.targets[seat]
    if ceiling(layout, board, seat) < target:
        return None
    waiting = [(0, next(order), board, tuple[Move, ...]())]
    while waiting and len(seen) < _MOST_POSITIONS:
        *_, before, moves = heapq.heappop(waiting)
        for after, more in options(layout, before, _EVERY_TRICK):
            if not all(map(allowed, more)):
                continue
            if seat in after.finished:
                return moves + more
            if after.ending or (key := key_of(after)) in seen:
                continue
            seen.add(key)
            if (most := ceiling(layout, after, seat)) >= target:
                held = sum(after.banks[seat]) + sum(sum(bee.load) for bee in after.swarm(seat))
                heapq.heappush(waiting, (-held - most, next(order), after, moves + more))
    return None


def ceiling(layout: Layout, board: Board, seat: int) -> int:
    """The most that could be in the bank when this turn ends.

    Each cell that is flown beyond the free steps costs a point. Some bee must fly home, and the
    furthest token must be fetched and brought as near as a chain could span. Tokens that lie
    further off can serve only as boosts.
    """
    swarm, banked = board.swarm(seat), sum(board.banks[seat])
    home, cells = layout.terrain.home(board, seat), [bee.cell for bee in swarm if bee.cell]
    if not cells:
        return banked
    tokens = [*board.nectar, *((b.cell, sum(b.load)) for b in board.bees if b.cell and b.load)]
    spare = sum(not bee.stepped for bee in swarm)
    nearest = min(_away(cell, home) for cell in cells)
    found = [
        (fetch, max(nearest, fetch + max(0, _away(cell, home) - len(cells) + 1)), value)
        for cell, value in tokens
        for fetch in [_away(cell, cells)]
    ]
    gains = (
        min(
            sum(value for _, trip, value in found if trip <= flown),
            sum(value for fetch, _, value in found if fetch <= flown) - max(0, flown - spare),
        )
        for flown in {flown for fetch, trip, _ in found for flown in (fetch, trip)}
    )
    return banked + max([0, *gains])


def _away(cell: Cell, others: Iterable[Cell]) -> int:
    return min([hexes.distance(cell, other) for other in others])


def key_of(board: Board) -> object:
    """The same for positions that differ only in which bee is which."""
    bees = frozenset((bee.seat, bee.cell, bee.load, bee.stepped) for bee in board.bees)
    return bees, board.nectar, board.banks
