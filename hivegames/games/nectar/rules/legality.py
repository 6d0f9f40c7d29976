"""Which moves are open, and why the others are not."""

from collections import Counter

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.refusal import OUT_OF_TURN, Breach, Spot, refuse
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Put, Roll, Send, Settle
from hivegames.games.nectar.rules.state import Bee, Board

_FIRST_THINGS = {
    "comb": refuse("start", "comb-first"),
    "roll": refuse("roll", "roll-first"),
    "put": refuse("resources", "put-first"),
    "send": refuse("sting", "send-first"),
}
_NOT_NOW = {
    Settle: refuse("start", "combs-chosen"),
    Roll: refuse("roll", "rolled-already"),
    Put: refuse("roll", "nothing-to-put"),
    Send: refuse("sting", "nobody-stung"),
}


def legal_moves(layout: Layout, board: Board) -> list[Move]:
    match board.phase:
        case "comb":
            return [Settle(name) for name in layout.combs if name not in board.combs]
        case "roll":
            return [Roll()]
        case "put":
            return [Put(cell) for cell in layout.free_fields(board)]
        case "send":
            return [Send(cell) for cell in _victims_home(layout, board) if not board.bee_at(cell)]
    swarm = board.swarm(board.turn)
    flights: list[Move] = [fly for bee in swarm for fly in flights_of(layout, board, bee)]
    passes = [
        Chain(value, bee.cell, other.cell)
        for bee in swarm
        if bee.load
        for others in [flying.linked(swarm, bee)]
        for value in dict.fromkeys(bee.load)
        for other in others
        if bee.cell and other.cell
    ]
    return [*flights, *passes, *[End()] * (board.moved or not flights)]


def flights_of(layout: Layout, board: Board, bee: Bee) -> list[Fly]:
    if not bee.load and bee.stepped:
        return []
    return [
        Fly(path[0], cell, fuel)
        for cell, path in layout.terrain.paths(board, bee, flying.reach_of(bee)).items()
        for fuel in flying.fuels(not bee.stepped, bee.load, len(path) - 1)
    ]


def check(layout: Layout, board: Board, seat: int, move: Move) -> Breach | None:
    if seat != board.turn:
        return OUT_OF_TURN
    match board.phase, move:
        case "comb", Settle(name):
            return _check_comb(layout, board, name)
        case "roll", Roll():
            pass
        case "put", Put(cell):
            if cell not in layout.free_fields(board):
                return refuse("resources", "wrong-field", [Spot(cell)])
        case "send", Send(cell):
            if cell not in _victims_home(layout, board):
                return refuse("sting", "not-its-comb", [Spot(cell)])
            if board.bee_at(cell):
                return refuse("blockade", "cell-taken", [Spot(cell)])
        case "act", Fly():
            return _check_fly(layout, board, move)
        case "act", Chain():
            return _check_chain(board, move)
        case "act", End():
            if not board.moved and End() not in legal_moves(layout, board):
                return refuse("must-move", "move-first")
        case "act", _:
            return _NOT_NOW[type(move)]
        case _:
            return _FIRST_THINGS[board.phase]
    return None


def _victims_home(layout: Layout, board: Board) -> tuple[Cell, ...]:
    return layout.terrain.home(board, next(bee.seat for bee in board.bees if bee.cell is None))


def _check_comb(layout: Layout, board: Board, name: str) -> Breach | None:
    spots = [Spot(cell) for cell in layout.terrain.homes.get(name, ())]
    if not spots:
        return refuse("start", "no-such-comb")
    if name in board.combs:
        return refuse("start", "comb-taken", spots)
    if name not in layout.combs:
        return refuse("start", "comb-not-in-play", spots, fields=layout.start.combs)
    return None


def _check_fly(layout: Layout, board: Board, fly: Fly) -> Breach | None:
    """A bee flies on fuel that it has, to a cell that is open, and pays no more than it must."""
    bee, fuel, spots = board.bee_at(fly.start), fly.fuel, [Spot(fly.start)]
    if bee is None or bee.seat != board.turn:
        return refuse("step", "not-your-bee", spots)
    if fuel.step and bee.stepped:
        return refuse("step", "stepped-loaded" if bee.load else "stepped-empty", spots)
    if lacking := Counter(fuel.boosts) - Counter(bee.load):
        return refuse("boost", "no-such-boost", spots, value=min(lacking))
    if breach := _check_target(layout, board, bee, fly.end):
        return breach
    path = layout.terrain.paths(board, bee, fuel.reach).get(fly.end)
    if path is None:
        return _too_far(layout, board, bee, fly)
    if fuel not in flying.fuels(fuel.step, fuel.boosts, len(path) - 1):
        return refuse("boost", "overpaid", [Spot(fly.end)], away=len(path) - 1)
    return None


def _check_target(layout: Layout, board: Board, bee: Bee, cell: Cell) -> Breach | None:
    terrain, other, spots = layout.terrain, board.bee_at(cell), [Spot(cell)]
    if cell == bee.cell:
        return refuse("boost", "same-cell", spots)
    if cell not in terrain.near:
        return refuse("step", "off-board", spots)
    if cell not in terrain.meadow and cell not in terrain.home(board, bee.seat):
        return refuse("home-only", "not-your-comb", spots)
    if other and other.seat == bee.seat:
        passable = bee.load and other in flying.linked(board.swarm(bee.seat), bee)
        return refuse("blockade", "own-bee", spots, "pass-instead" if passable else None)
    if other and not other.load:
        return refuse("blockade", "empty-rival", spots)
    return None


def _too_far(layout: Layout, board: Board, bee: Bee, fly: Fly) -> Breach:
    terrain, reach, spots = layout.terrain, fly.fuel.reach, [Spot(fly.end)]
    path = terrain.paths(board, bee, len(terrain.cells)).get(fly.end)
    away = len(path) - 1 if path else hexes.distance(fly.start, fly.end)
    if direct := terrain.paths(replace(board, bees=(bee,)), bee, reach).get(fly.end):
        spots += [Spot(cell) for cell in direct[1:-1] if board.bee_at(cell)]
        return refuse("blockade", "way-round" if path else "no-way", spots, away=away, reach=reach)
    if away <= reach:
        return refuse("boost", "through-home", spots)
    if fly.boosts:
        return refuse("boost", "beyond-boost", spots, away=away, reach=reach)
    return refuse("step", "beyond-step" if bee.load else "beyond-step-empty", spots, away=away)


def _check_chain(board: Board, chain: Chain) -> Breach | None:
    giver, taker = board.bee_at(chain.start), board.bee_at(chain.end)
    if giver is None or giver.seat != board.turn or chain.value not in giver.load:
        return refuse("chain", "not-your-token", [Spot(chain.start)], value=chain.value)
    if taker is None or taker.seat != board.turn or taker == giver:
        return refuse("chain", "no-taker", [Spot(chain.end)])
    if taker not in flying.linked(board.swarm(board.turn), giver):
        return refuse("chain", "not-linked", [Spot(chain.start), Spot(chain.end)])
    return None
