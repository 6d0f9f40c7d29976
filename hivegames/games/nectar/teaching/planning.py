"""A planned turn, as the boards that it passes through."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import threats, turns
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Move, Send
from hivegames.games.nectar.rules.state import Board


class Leg(NamedTuple):
    move: Move
    before: Board
    after: Board


def legs_of(seat_view: NectarSeatView, plan: Sequence[Move]) -> Iterator[Leg]:
    """A stung bee goes where it can do least harm, which the bots do not weigh."""
    layout = layout_of(seat_view.game)
    for move in plan:
        board = seat_view.view.board
        if isinstance(move, Send):
            sends = [send for send in seat_view.legal_moves if isinstance(send, Send)]
            move = min(sends, key=lambda send: _trouble(layout, board, send.cell))
        following = seat_view.supposing(move)
        assert following is not None, "only a roll shows anything hidden"
        yield Leg(move, board, following.view.board)
        seat_view = following


def _trouble(layout: Layout, board: Board, cell: Cell) -> tuple[int, int, int]:
    """What a stung bee could do from this cell of its comb: sting back, fetch nectar, get out."""
    after, _ = turns.send(layout, board, cell)
    exposed = threats.threatened(layout.terrain, after)
    return (
        sum(sum(bee.load) for bee in after.swarm(board.turn) if bee.cell in exposed),
        -min((hexes.distance(cell, lying) for lying, _ in board.nectar), default=0),
        sum(near in layout.terrain.meadow for near in layout.terrain.near[cell]),
    )
