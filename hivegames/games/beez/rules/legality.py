"""Which moves are open, and why the others are not."""

from hivegames.core.refusal import Refusal, Spot, out_of_turn
from hivegames.core.words import listed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import flight
from hivegames.games.beez.rules.comb import Comb
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.meadow import CENTRES, START_PETALS
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Move, Start, Stay, Store
from hivegames.games.beez.rules.state import Board, State

_FIRST_THINGS = {
    "discard": Refusal("objectives", "Cards come first: discard one of your three secret cards."),
    "start": Refusal("start", "Your bee is not out yet: put it on a petal of the start tile."),
    "store": Refusal("row", "Store the nectar first: it must go in your comb while there is room."),
}


def free_slots(components: Components, comb: Comb, distance: int) -> tuple[int, ...]:
    rows = (combs.ROWS[row] for row in components.rows_for(distance))
    return tuple(slot for row in rows for slot in row if not comb[slot - 1])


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
        return [Store(token.cell, slot) for pile in board.offer for token in pile for slot in slots]
    flights: list[Move] = [Fly(bee.cell) for bee in open_flights(components, board, seat)]
    if board.phase == "drop":
        return [*flights, Stay()]
    return flights or [Face(way) for way in range(6)]


def check(components: Components, state: State, seat: int, move: Move) -> Refusal | None:
    board = state.board
    if seat != board.turn:
        return out_of_turn()
    match board.phase, move:
        case "discard", Discard(card):
            if card not in state.hands[seat]:
                return Refusal("objectives", f"You do not hold {card!r}: discard a card of yours.")
        case "start", Start(cell):
            return _check_start(board, seat, cell)
        case "store", Store():
            return _check_store(components, board, seat, move)
        case (("discard" | "start" | "store") as phase, _):
            return _FIRST_THINGS[phase]
        case _, Fly(cell):
            return flight.check_flight(
                components.flights, board.bee(seat), board.others(seat), cell
            )
        case _, Face() if open_flights(components, board, seat):
            return Refusal("landing", "No turning on the spot: that is for a bee with no flight.")
        case "fly", Stay():
            return Refusal("water-drop", "You must fly: a bee may stay only after reaching a drop.")
        case _, Store(cell):
            return _refuse_token(board, cell)
        case _, Discard():
            return Refusal("objectives", "Your cards are settled: you keep these two to the end.")
        case _, Start():
            return Refusal("start", "Your bee is on the meadow already: from here it flies.")
    return None


def _check_start(board: Board, seat: int, cell: tuple[int, int]) -> Refusal | None:
    if cell not in START_PETALS:
        message = "Bees start at the hive: use one of the six cells round it, in the middle."
        return Refusal("start", message, (Spot(cell),))
    if cell in board.others(seat):
        return Refusal("start", "That cell is taken: another bee starts there.", (Spot(cell),))
    return None


def _check_store(components: Components, board: Board, seat: int, move: Store) -> Refusal | None:
    if all(token.cell != move.cell for pile in board.offer for token in pile):
        return _refuse_token(board, move.cell)
    spots = (Spot(piece=f"slot {move.slot}"),)
    takes = components.rows[combs.row_of(move.slot)]
    remedy = f"Use a row that is marked {board.flown}."
    if board.flown not in takes:
        message = f"Wrong row: you flew {board.flown}, and this row takes {listed(takes, 'or')}."
        return Refusal("row", message, spots, remedy)
    if board.combs[seat][move.slot - 1]:
        message = "That cell is full: stored nectar never moves."
        return Refusal("fixed", message, spots, "Use an empty cell of the row.")
    return None


def _refuse_token(board: Board, cell: tuple[int, int]) -> Refusal:
    spots, at = (Spot(cell),), board.bee(board.turn).cell
    if all(token.cell != cell for token in board.nectar):
        return Refusal("collect", "No nectar there: that cell has no token.", spots)
    if board.phase != "store":
        return Refusal("collect", "Fly first: a bee collects only where it lands.", spots)
    if at == CENTRES[cell]:
        message = "One small token only: you have had yours from this flower."
        return Refusal("collect", message, spots)
    return Refusal("collect", "Out of reach: your bee did not land on that nectar.", spots)
