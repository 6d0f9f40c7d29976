"""When each tip in tips.yaml matters."""

import itertools
from collections.abc import Iterator, Sequence

from hivegames.core.game import Event
from hivegames.core.setup import STANDARD
from hivegames.games.nectar.rules import threats
from hivegames.games.nectar.rules.events import Banked, Bloomed, Finished, Flew, Rolled, Stung
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, Fly
from hivegames.games.nectar.rules.state import Board

_MOST_AT_ONCE = 2


def notice(seat_view: NectarSeatView, events: Sequence[Event]) -> list[str]:
    layout, board = layout_of(seat_view.game), seat_view.view.board
    if board.ending:
        return []
    if board.phase == "comb":
        return [] if layout.variant == STANDARD else [layout.variant]
    found = itertools.chain(_news(layout, board, events), _chances(layout, seat_view, events))
    return list(dict.fromkeys(found))[:_MOST_AT_ONCE]


def _news(layout: Layout, board: Board, events: Sequence[Event]) -> Iterator[str]:
    """What has just happened, whoever did it."""
    for event in events:
        match event:
            case Rolled(face=face) if face in layout.die:
                bloomed = sum(len(e.cells) for e in events if isinstance(e, Bloomed))
                fields = len(layout.components.cells_of(layout.die[face]))
                if board.phase == "put":
                    yield "scarce"
                elif bloomed == fields:
                    yield "bloom"
                elif board.supply is None or layout.die[face].token in board.supply:
                    yield "field-taken"
            case Stung():
                yield "stung"
            case Flew(boosts=boosts) if boosts and board.supply is not None:
                yield "spent"
            case Finished():
                yield "places"
            case Banked(seat=seat) if seat not in board.finished:
                short = layout.short(board, seat)
                yield "nearly" if short <= max(layout.components.tokens) else "banked"


def _chances(layout: Layout, seat_view: NectarSeatView, events: Sequence[Event]) -> Iterator[str]:
    """What this seat should know before it moves on. Each has its own moment in the turn."""
    board = seat_view.view.board
    if not seat_view.to_move:
        return
    if board.phase == "roll" and board.dragging:
        yield "stall"
    if board.phase != "act":
        return
    flights = [move for move in seat_view.legal_moves if isinstance(move, Fly)]
    if not board.moved:
        if any(board.bee_at(fly.end) for fly in flights):
            yield "sting"
        elif _faces_a_blocker(layout, board):
            yield "blocked"
        elif all(bee.cell in layout.terrain.comb_at for bee in board.swarm(seat_view.seat)):
            yield "steps"
        return
    landed = [e for e in events if isinstance(e, Flew) and e.bee.seat == seat_view.seat]
    ends = {flew.path[-1] for flew in landed}
    if ends & threats.threatened(layout.terrain, board):
        yield "warning"
    if any(flew.picked for flew in landed) and any(fly.start in ends for fly in flights):
        yield "boost"
    elif any(isinstance(m, Chain) and ends & {m.start, m.end} for m in seat_view.legal_moves):
        yield "chain"


def _faces_a_blocker(layout: Layout, board: Board) -> bool:
    beside = {
        c for bee in board.swarm(board.turn) if bee.cell for c in layout.terrain.near[bee.cell]
    }
    rivals = (bee for bee in board.bees if bee.seat != board.turn and not bee.load)
    return any(bee.cell in beside & layout.terrain.meadow for bee in rivals)
