"""Which moves are open, and why the others are not."""

import functools

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.refusal import OUT_OF_TURN, Breach, Spot, refuse
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import flight
from hivegames.games.beez.rules.comb import Comb
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.meadow import CENTRES, START_PETALS
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Move, Start, Stay, Store
from hivegames.games.beez.rules.state import Board, State

_FIRST_THINGS = {
    "discard": refuse("objectives", "discard-first"),
    "start": refuse("start", "start-first"),
    "store": refuse("row", "store-first"),
}


def free_slots(components: Components, comb: Comb, distance: int) -> tuple[int, ...]:
    return tuple([slot for slot in _slots_for(components.rows, distance) if not comb[slot - 1]])


@functools.lru_cache(maxsize=64)
def _slots_for(rows: tuple[tuple[int, ...], ...], distance: int) -> list[int]:
    fitting = (row for row, takes in zip(combs.ROWS, rows, strict=True) if distance in takes)
    return [slot for row in fitting for slot in row]


def open_flights(components: Components, board: Board, seat: int) -> list[flight.Bee]:
    return flight.landings(components.flights, board.bee(seat), board.others(seat))


def legal_moves(components: Components, state: State, seat: int) -> list[Move]:
    board = state.board
    if board.phase == "discard":
        return [Discard(card) for card in state.hands[seat]]
    if board.phase == "start":
        return [Start(cell) for cell in START_PETALS if cell not in board.others(seat)]
    if board.phase == "store":
        slots = free_slots(components, board.combs[seat], board.flown)
        return [Store(token.cell, slot) for token in board.offered for slot in slots]
    flights: list[Move] = [Fly(bee.cell) for bee in open_flights(components, board, seat)]
    if board.phase == "drop":
        return [*flights, Stay()]
    return flights or [Face(way) for way in range(6)]


def check(components: Components, state: State, seat: int, move: Move) -> Breach | None:
    board = state.board
    if seat != board.turn:
        return OUT_OF_TURN
    match board.phase, move:
        case "discard", Discard(card):
            if card not in state.hands[seat]:
                return refuse("objectives", "not-held", card=card)
        case "start", Start(cell):
            return _check_start(board, seat, cell)
        case "store", Store():
            return _check_store(components, board, seat, move)
        case (("discard" | "start" | "store") as phase, _):
            return _FIRST_THINGS[phase]
        case _, Fly(cell):
            return _check_flight(components, board, seat, cell)
        case _, Face() if open_flights(components, board, seat):
            return refuse("landing", "has-flight")
        case "fly", Stay():
            return refuse("water-drop", "must-fly")
        case _, Store(cell):
            return _refuse_token(board, cell)
        case _, Discard():
            return refuse("objectives", "cards-settled")
        case _, Start():
            return refuse("start", "already-out")
    return None


def _check_start(board: Board, seat: int, cell: Cell) -> Breach | None:
    if cell not in START_PETALS:
        return refuse("start", "not-at-hive", [Spot(cell)])
    if cell in board.others(seat):
        return refuse("start", "start-taken", [Spot(cell)])
    return None


def _check_flight(components: Components, board: Board, seat: int, target: Cell) -> Breach | None:
    """A bee turns, flies straight for as far as that turn allows, and lands on a free cell."""
    bee, spots = board.bee(seat), [Spot(target)]
    if target == bee.cell:
        return refuse("distance", "same-cell", spots)
    way = hexes.bearing(bee.cell, target)
    if way is None:
        return refuse("straight-line", "swerves", spots)
    if way == bee.facing:
        return refuse("no-straight", "straight-ahead", spots)
    turn, far = (way - bee.facing) % 6, hexes.distance(bee.cell, target)
    on_line = (to for to in open_flights(components, board, seat) if to.facing == way)
    reach = [hexes.distance(bee.cell, to.cell) for to in on_line]
    if far not in (allowed := components.flights.after(turn)):
        return refuse(
            "distance",
            "turning-back" if turn == 3 else "sharp-turn" if turn in (2, 4) else "gentle-turn",
            spots,
            "land-on-line" if reach else None,
            allowed=allowed,
            far=far,
            reach=reach,
        )
    if target not in CENTRES or target in board.others(seat):
        return refuse(
            "landing",
            "occupied" if target in CENTRES else "off-meadow",
            spots,
            "land-on-line" if reach else None,
            far=far,
            reach=reach,
        )
    return None


def _check_store(components: Components, board: Board, seat: int, move: Store) -> Breach | None:
    if all(token.cell != move.cell for token in board.offered):
        return _refuse_token(board, move.cell)
    spots = [Spot(piece=f"slot {move.slot}")]
    takes = components.rows[combs.row_of(move.slot)]
    if board.flown not in takes:
        return refuse("row", "wrong-row", spots, "use-marked-row", flown=board.flown, takes=takes)
    if board.combs[seat][move.slot - 1]:
        return refuse("fixed", "slot-full", spots, "use-empty-slot")
    return None


def _refuse_token(board: Board, cell: Cell) -> Breach:
    spots = [Spot(cell)]
    if all(token.cell != cell for token in board.nectar):
        return refuse("collect", "no-nectar", spots)
    if board.phase != "store":
        return refuse("collect", "fly-first", spots)
    if board.bee(board.turn).cell == CENTRES[cell]:
        return refuse("collect", "one-small", spots)
    return refuse("collect", "out-of-reach", spots)
