"""What each move does to the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.tuples import changed, without
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.flying import Path
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, Fly
from hivegames.games.nectar.rules.state import EXHAUSTED, STALL, TEN, Bee, Board, Tokens

Outcome = tuple[Board, list[Event]]


def settle(layout: Layout, board: Board, comb: str) -> Outcome:
    seat, cells = board.turn, layout.terrain.homes[comb]
    swarm = (Bee(seat, number, cells[n - 1]) for number, n in enumerate(layout.start.bees))
    following = (seat + 1) % len(board.combs)
    board = replace(
        board,
        combs=changed(board.combs, seat, comb),
        bees=(*board.bees, *swarm),
        turn=following,
        phase="roll" if following == board.first else "comb",
    )
    news: list[Event] = [events.Settled(seat, comb)]
    return _unless_exhausted(layout, board, news) if board.phase == "roll" else (board, news)


def roll(layout: Layout, board: Board, face: int) -> Outcome:
    board = replace(board, die=face, phase="act")
    news: list[Event] = [events.Rolled(board.turn, face)]
    bloom, fields = layout.bloom(board), layout.free_fields(board)
    left = len(fields) if board.supply is None or not bloom else board.supply.count(bloom.token)
    if not (fields and left):
        return board, news
    if left < len(fields):
        return replace(board, phase="put"), news
    board, bloomed = put(layout, board, fields)
    return board, news + bloomed


def put(layout: Layout, board: Board, cells: Sequence[Cell]) -> Outcome:
    bloom = layout.bloom(board)
    assert bloom is not None
    supply = None if board.supply is None else without(board.supply, [bloom.token] * len(cells))
    more = board.phase == "put" and bloom.token in (supply or ())
    nectar = (*board.nectar, *((cell, bloom.token) for cell in cells))
    board = replace(board, supply=supply, nectar=nectar, phase="put" if more else "act")
    return board, [events.Bloomed(bloom.token, tuple(cells))]


def fly(layout: Layout, board: Board, move: Fly, path: Path) -> Outcome:
    bee, victim = board.bee(move.start), board.bee_at(move.end)
    picked = dict(board.nectar).get(move.end)
    load = without(bee.load, move.boosts) + (victim.load if victim else (picked,) if picked else ())
    news: list[Event] = [events.Flew(bee, path, move.boosts, picked)]
    landed = Bee(bee.seat, bee.number, move.end, tuple(sorted(load)), bee.stepped or move.fuel.step)
    bees = tuple([landed if other is bee else other for other in board.bees])
    if victim:
        bees = tuple(Bee(b.seat, b.number, None) if b is victim else b for b in bees)
        news.append(events.Stung(bee.seat, victim))
    board = replace(
        board,
        bees=bees,
        nectar=without(board.nectar, [(move.end, picked)]) if picked else board.nectar,
        spent=board.spent if board.supply is None else tuple(sorted(board.spent + move.boosts)),
        phase="send" if victim else "act",
        moved=True,
        trails=(*board.trails, path) if board.moved else (path,),
        trails_of=bee.seat,
    )
    return _arrive(layout, board, landed, news)


def chain(layout: Layout, board: Board, move: Chain) -> Outcome:
    giver, taker = board.bee(move.start), board.bee(move.end)
    lighter = replace(giver, load=without(giver.load, [move.value]))
    heavier = replace(taker, load=tuple(sorted((*taker.load, move.value))))
    bees = tuple(
        lighter if bee is giver else heavier if bee is taker else bee for bee in board.bees
    )
    news: list[Event] = [events.Chained(giver.seat, move.value, move.start, move.end)]
    return _arrive(layout, replace(board, bees=bees), heavier, news)


def pass_on(
    layout: Layout, board: Board, tokens: Tokens, start: Cell, end: Cell
) -> tuple[list[Chain], Board]:
    """The moves that pass these tokens, largest first, and the board after them.

    They stop short if banking one finishes the seat, or ends the game.
    """
    seat, moves = board.turn, []
    for value in reversed(tokens):
        moves.append(Chain(value, start, end))
        board, _ = chain(layout, board, moves[-1])
        if board.ending or seat in board.finished:
            break
    return moves, board


def send(layout: Layout, board: Board, cell: Cell) -> Outcome:
    index = next(index for index, bee in enumerate(board.bees) if bee.cell is None)
    victim = replace(board.bees[index], cell=cell)
    board = replace(board, bees=changed(board.bees, index, victim), phase="act")
    return _unless_exhausted(layout, board, [events.SentHome(board.turn, victim)])


def end_turn(layout: Layout, board: Board, news: list[Event]) -> Outcome:
    order = layout.turn_order(board)
    later = [seat for seat in order[order.index(board.turn) + 1 :] if seat not in board.finished]
    rested = tuple(replace(bee, stepped=False) if bee.stepped else bee for bee in board.bees)
    board = replace(board, bees=rested, phase="roll", moved=False)
    if later:
        return replace(board, turn=later[0]), news
    if board.round - board.last_bank >= layout.components.stall:
        return _end(board, STALL, news)
    leader = next(seat for seat in order if seat not in board.finished)
    return replace(board, turn=leader, round=board.round + 1), news


def _arrive(layout: Layout, board: Board, bee: Bee, news: list[Event]) -> Outcome:
    """Banks what has just reached a bee, if that bee is at home."""
    seat = bee.seat
    if not (bee.load and bee.cell and bee.cell in layout.terrain.comb_at):
        return _unless_exhausted(layout, board, news)
    bank = tuple(sorted(board.banks[seat] + bee.load))
    bees = tuple(replace(other, load=()) if other is bee else other for other in board.bees)
    board = replace(board, bees=bees, banks=changed(board.banks, seat, bank), last_bank=board.round)
    news.append(events.Banked(seat, bee.load, bee.cell))
    if layout.short(board, seat) > 0:
        return _unless_exhausted(layout, board, news)
    returned: Tokens = tuple(value for other in board.swarm(seat) for value in other.load)
    board = replace(
        board,
        bees=tuple(other for other in board.bees if other.seat != seat),
        supply=None if board.supply is None else tuple(sorted(board.supply + returned)),
        finished=(*board.finished, seat),
    )
    news.append(events.Finished(seat, len(board.finished)))
    if layout.variant == "fast" or len(board.playing) == 1:
        return _end(board, TEN, news)
    board, news = _unless_exhausted(layout, board, news)
    return (board, news) if board.ending else end_turn(layout, board, news)


def _unless_exhausted(layout: Layout, board: Board, news: list[Event]) -> Outcome:
    # A stung bee is sent home first, so that the game does not end with one in the air.
    if board.supply is None or board.phase == "send":
        return board, news
    return (board, news) if layout.can_be_finished(board) else _end(board, EXHAUSTED, news)


def _end(board: Board, ending: str, news: list[Event]) -> Outcome:
    return replace(board, ending=ending), [*news, events.Ended(ending)]
