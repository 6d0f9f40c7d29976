"""The turn that the hints lead through.

A hint remembers nothing, so each move is planned afresh. Flights use up steps or tokens, and so
does banking; only passes could go round for ever. A pass is therefore advised only if the passes
that would be advised after it never move a token twice.
"""

import functools
import random
from collections.abc import Iterator
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.bots import levels
from hivegames.games.nectar.rules import legality, threats, turns
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Move, Send
from hivegames.games.nectar.rules.state import Board

_SKILL = levels.SKILLS["normal"]._replace(noise=0, thrift=0.004)
# A relay of three bees looks poor until its end, so it takes a wide beam to find.
_RELAY_SKILL = _SKILL._replace(beam=12)


class Leg(NamedTuple):
    move: Move
    before: Board
    after: Board


def rest_of_turn(seat_view: NectarSeatView) -> Iterator[Leg]:
    """What the hints will say from here on, if each is taken. The die has been rolled."""
    layout = layout_of(seat_view.game)
    while seat_view.to_move and seat_view.view.board.phase in ("act", "send"):
        move = _next_move(layout, seat_view.view.board)
        following = seat_view.supposing(move)
        assert following is not None, "only a roll shows anything hidden"
        yield Leg(move, seat_view.view.board, following.view.board)
        if isinstance(move, End):
            return
        seat_view = following


def _next_move(layout: Layout, board: Board) -> Move:
    if board.phase == "send":
        sends = [move for move in legality.legal_moves(layout, board) if isinstance(move, Send)]
        return min(sends, key=lambda send: _trouble(layout, board, send.cell))
    return _opening(layout, board, may_pass=not _passes_back(layout, board))


@functools.lru_cache(maxsize=64)
def _opening(layout: Layout, board: Board, may_pass: bool) -> Move:
    skill = _RELAY_SKILL if len(board.swarm(board.turn)) > 2 else _SKILL
    return levels.plan_turn(layout, board, skill, random.Random(0), may_pass)[0]


def _passes_back(layout: Layout, board: Board) -> bool:
    """Whether, in the passes from here, some bee would both give and take a token of one value."""
    gave, took = set[tuple[Cell, int]](), set[tuple[Cell, int]]()
    while isinstance(move := _opening(layout, board, may_pass=True), Chain):
        if move.end in layout.terrain.comb_at:
            break
        gave.add((move.start, move.value))
        took.add((move.end, move.value))
        if gave & took:
            return True
        board, _ = turns.chain(layout, board, move)
    return False


def _trouble(layout: Layout, board: Board, cell: Cell) -> tuple[int, int, int]:
    """What a stung bee could do from this cell of its comb: sting back, fetch nectar, get out."""
    after, _ = turns.send(layout, board, cell)
    exposed = threats.threatened(layout.terrain, after)
    return (
        sum(sum(bee.load) for bee in after.swarm(board.turn) if bee.cell in exposed),
        -min((hexes.distance(cell, lying) for lying, _ in board.nectar), default=0),
        sum(near in layout.terrain.meadow for near in layout.terrain.near[cell]),
    )
