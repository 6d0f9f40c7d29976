"""What each move does to the board."""

import functools

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.game import Event
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.tuples import changed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import events, flight, meadow
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.legality import free_slots
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Store
from hivegames.games.beez.rules.state import NO_NECTAR, STALL, TWELVE, Board, Landing

Outcome = tuple[Board, list[Event]]


def discard(board: Board) -> Outcome:
    seat = board.turn
    following = (seat + 1) % len(board.bees)
    # The last to choose is the last in turn order, and so the first to place a bee.
    after = (
        replace(board, phase="start")
        if following == board.first
        else replace(board, turn=following)
    )
    return after, [events.Discarded(seat)]


def start(board: Board, cell: Cell) -> Outcome:
    seat = board.turn
    board = replace(board, bees=changed(board.bees, seat, _arriving(ORIGIN, cell)))
    if seat == board.first:
        return replace(board, phase="fly"), [events.Started(seat, cell)]
    return replace(board, turn=(seat - 1) % len(board.bees)), [events.Started(seat, cell)]


def landing_at(components: Components, board: Board, target: Cell) -> Landing:
    seat = board.turn
    here = board.bee(seat).cell
    bee, distance = _arriving(here, target), hexes.distance(here, target)
    return Landing(
        bee,
        distance,
        flight.offer_at(board.nectar, target),
        free_slots(components, board.combs[seat], distance),
        _flies_again(components, board, bee),
        tuple(flight.landings(components.flights, bee, board.others(seat))),
    )


def _flies_again(components: Components, board: Board, bee: Bee) -> bool:
    """From a drop that it has not used in this turn, if it has anywhere to go."""
    if bee.cell != CENTRES[bee.cell] or bee.cell not in meadow.drops(board.tiles):
        return False
    if board.phase == "drop" and bee.cell in board.trails[board.turn][1:]:
        return False
    return bool(flight.landings(components.flights, bee, board.others(board.turn)))


def fly(components: Components, board: Board, target: Cell) -> Outcome:
    seat = board.turn
    here = board.bee(seat).cell
    bee, distance = _arriving(here, target), hexes.distance(here, target)
    again = _flies_again(components, board, bee)
    trail = board.trails[seat] if board.phase == "drop" else (here,)
    board = replace(
        board,
        bees=changed(board.bees, seat, bee),
        trails=changed(board.trails, seat, (*trail, target)),
        offer=flight.offer_at(board.nectar, target),
        flown=distance,
    )
    flew = events.Flew(seat, bee.facing, distance, again)
    if again:
        return replace(board, phase="drop"), [flew]
    return _collect(components, board, [flew])


def face(components: Components, board: Board, way: int) -> Outcome:
    seat = board.turn
    bees = changed(board.bees, seat, Bee(board.bee(seat).cell, way))
    board = replace(board, bees=bees, trails=changed(board.trails, seat, ()))
    return end_turn(components, board, [events.Faced(seat, way)])


def store(components: Components, board: Board, move: Store) -> Outcome:
    seat = board.turn
    at = [token.cell for token in board.nectar].index(move.cell)
    token = board.nectar[at]
    comb = combs.with_token(board.combs[seat], move.slot, token)
    board = replace(
        board,
        nectar=board.nectar[:at] + board.nectar[at + 1 :],
        combs=changed(board.combs, seat, comb),
        offer=tuple([pile for pile in board.offer if token not in pile]),
        last_store=board.round,
    )
    news: list[Event] = [events.Stored(seat, token, move.slot)]
    full = len([*filter(None, comb)]) >= components.goal
    if not board.closing and (full or not board.nectar):
        board = replace(board, closing=TWELVE if full else NO_NECTAR)
        news.append(events.LastRound(seat, TWELVE if full else NO_NECTAR))
    return _collect(components, board, news)


def end_turn(components: Components, board: Board, news: list[Event]) -> Outcome:
    following = (board.turn + 1) % len(board.bees)
    if following != board.first:
        return replace(board, phase="fly", offer=(), flown=0, turn=following), news
    board = replace(board, phase="fly", offer=(), flown=0)
    stalled = board.round - board.last_store >= components.stall
    if ending := board.closing or (STALL if stalled else None):
        return replace(board, ending=ending), [*news, events.Ended(ending)]
    return replace(board, turn=following, round=board.round + 1), news


def _collect(components: Components, board: Board, news: list[Event]) -> Outcome:
    seat = board.turn
    if board.offer and free_slots(components, board.combs[seat], board.flown):
        return replace(board, phase="store"), news
    if board.offer:
        news = [*news, events.NoRoom(seat, board.bee(seat).cell, board.flown)]
    return end_turn(components, board, news)


@functools.lru_cache(maxsize=4096)
def _arriving(start: Cell, end: Cell) -> Bee:
    way = hexes.bearing(start, end)
    assert way is not None, "only legal flights are made"
    return Bee(end, way)
