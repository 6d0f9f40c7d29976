"""Hints: a move for every kind of decision, and what it does."""

import random
from collections.abc import Sequence

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed, one
from hivegames.games.nectar.bots import levels
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Move, Put, Roll, Settle
from hivegames.games.nectar.rules.state import Board
from hivegames.games.nectar.teaching.planning import legs_of
from hivegames.games.nectar.teaching.reasons import Reasons
from hivegames.teaching.teacher import Advice, in_a_row


def advise(seat_view: NectarSeatView, rng: random.Random) -> Advice[Move]:
    layout, board = layout_of(seat_view.game), seat_view.view.board
    match board.phase:
        case "comb":
            return _settle(
                layout, board, [m for m in seat_view.legal_moves if isinstance(m, Settle)]
            )
        case "roll":
            return _roll(layout, board)
        case "put":
            (put,) = levels.plan(seat_view, "normal", rng)
            assert isinstance(put, Put)
            return _put(layout, board, put)
    return explained(seat_view, levels.plan(seat_view, "expert", rng))


def explained(seat_view: NectarSeatView, plan: Sequence[Move]) -> Advice[Move]:
    layout, legs = layout_of(seat_view.game), [*legs_of(seat_view, plan)]
    reasons = (Reasons(layout, leg, legs[made:]) for made, leg in enumerate(legs, 1))
    return in_a_row(
        [Advice(leg.move, why.sentence()) for leg, why in zip(legs, reasons, strict=True)]
    )


def _gap(these: tuple[Cell, ...], those: list[Cell]) -> int:
    return min((hexes.distance(a, b) for a in these for b in those), default=0)


def _settle(layout: Layout, board: Board, choices: list[Settle]) -> Advice[Move]:
    """The comb with the most room round it."""
    homes, components = layout.terrain.homes, layout.components
    rivals = [bee.cell for bee in board.bees if bee.cell]
    move = max(choices, key=lambda settle: _gap(homes[settle.comb], rivals))
    cells, field = homes[move.comb], components.combs[move.comb].faces
    away = count(_gap(cells, list(components.fields[field].cells)), "cell")
    room = f" and {_gap(cells, rivals)} from the nearest rival" * bool(rivals)
    return Advice(move, f"Makes this comb your home, {away} from {one(field)} field{room}.")


def _roll(layout: Layout, board: Board) -> Advice[Move]:
    if faces := layout.fruitful(board):
        return Advice(Roll(), f"Opens your turn: a {listed(faces, 'or')} would bring new nectar.")
    return Advice(Roll(), "Opens your turn, though no roll can bring nectar just now.")


def _put(layout: Layout, board: Board, put: Put) -> Advice[Move]:
    bloom = layout.bloom(board)
    assert bloom is not None
    away = _gap((put.cell,), [bee.cell for bee in board.swarm(board.turn) if bee.cell])
    where = f"the free field nearest to your bees, {count(away, 'cell')} away"
    return Advice(put, f"Puts the {bloom.token} on {where}.")
