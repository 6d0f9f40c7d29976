"""Which moves are open, and why the others are not."""

from collections import Counter

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.refusal import Refusal, Spot, out_of_turn
from hivegames.core.sentence import Sentence
from hivegames.core.words import count, listed
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Put, Roll, Send, Settle
from hivegames.games.nectar.rules.state import Bee, Board

_FIRST_THINGS = {
    "comb": Refusal("start", "Choose your comb first: your bees will start there."),
    "roll": Refusal("roll", "Roll first: every turn opens with the die."),
    "put": Refusal(
        "resources", "Place the nectar first: pick a field for each token that is left."
    ),
    "send": Refusal("sting", "Send the stung bee home first: put it on a free cell of its comb."),
}
_NOT_NOW = {
    Settle: Refusal("start", "The combs are chosen: yours is yours for the whole game."),
    Roll: Refusal("roll", "You have rolled already: there is one roll a turn."),
    Put: Refusal("roll", "No nectar to place: only the die brings it."),
    Send: Refusal("sting", "No bee to send home: nobody has just been stung."),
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
        for value in dict.fromkeys(bee.load)
        for other in flying.linked(swarm, bee)
        if bee.cell and other.cell
    ]
    return [*flights, *passes, *[End()] * (board.moved or not flights)]


def flights_of(layout: Layout, board: Board, bee: Bee) -> list[Fly]:
    return [
        Fly(path[0], cell, step, boosts)
        for cell, path in layout.terrain.paths(board, bee, flying.reach_of(bee)).items()
        for step, boosts in flying.fuels(not bee.stepped, bee.load, len(path) - 1)
    ]


def check(layout: Layout, board: Board, seat: int, move: Move) -> Refusal | None:
    if seat != board.turn:
        return out_of_turn()
    match board.phase, move:
        case "comb", Settle(name):
            return _check_comb(layout, board, name)
        case "roll", Roll():
            return None
        case "put", Put(cell):
            message = "Not there: this token goes on an empty field of the kind that was rolled."
            return None if cell in layout.free_fields(board) else _at(cell, "resources", message)
        case "send", Send(cell):
            if cell not in _victims_home(layout, board):
                return _at(cell, "sting", "Not its comb: a stung bee goes back to its own.")
            return (
                _at(cell, "blockade", "That cell is taken: pick a free one.")
                if board.bee_at(cell)
                else None
            )
        case "act", Fly():
            return _check_fly(layout, board, move)
        case "act", Chain():
            return _check_chain(board, move)
        case "act", End():
            if board.moved or End() in legal_moves(layout, board):
                return None
            return Refusal("must-move", "Move a bee first: at least one must move in every turn.")
        case "act", _:
            return _NOT_NOW[type(move)]
    return _FIRST_THINGS[board.phase]


def _victims_home(layout: Layout, board: Board) -> tuple[Cell, ...]:
    return layout.terrain.home(board, next(bee.seat for bee in board.bees if bee.cell is None))


def _at(cell: Cell, rule: str, message: str, remedy: str | None = None) -> Refusal:
    return Refusal(rule, message, (Spot(cell),), remedy)


def _check_comb(layout: Layout, board: Board, name: str) -> Refusal | None:
    spots = tuple(map(Spot, layout.terrain.homes.get(name, ())))
    if not spots:
        return Refusal("start", "That is no comb: choose one of those round the meadow.")
    if name in board.combs:
        return Refusal("start", "That comb is taken: another swarm lives there.", spots)
    if name not in layout.combs:
        faces = listed(layout.start.combs, "or")
        return Refusal(
            "start", f"Not in this game: choose a comb that faces a {faces} field.", spots
        )
    return None


def _check_fly(layout: Layout, board: Board, fly: Fly) -> Refusal | None:
    bee = board.bee_at(fly.start)
    if bee is None or bee.seat != board.turn:
        return _at(fly.start, "step", "Not yours to move: no bee of yours is on that cell.")
    if fly.step and bee.stepped:
        more = "it can go on only by a boost." if bee.load else "it has no nectar for a boost."
        return _at(fly.start, "step", f"This bee has had its step: {more}")
    if lacking := Counter(fly.boosts) - Counter(bee.load):
        return _at(
            fly.start, "boost", f"No such boost: this bee has too few {min(lacking)}-tokens."
        )
    if refusal := _check_target(layout, board, bee, fly.end):
        return refusal
    path = layout.terrain.paths(board, bee, fly.reach).get(fly.end)
    if path is None:
        return _too_far(layout, board, bee, fly)
    if (fly.step, fly.boosts) not in flying.fuels(fly.step, fly.boosts, len(path) - 1):
        way = count(len(path) - 1, "cell")
        return _at(
            fly.end, "boost", f"More than it needs: {way} can be flown with a part left out."
        )
    return None


def _check_target(layout: Layout, board: Board, bee: Bee, cell: Cell) -> Refusal | None:
    terrain, other = layout.terrain, board.bee_at(cell)
    if cell == bee.cell:
        return _at(cell, "boost", "That is no move: a bee must end on another cell.")
    if cell not in terrain.near:
        return _at(cell, "step", "That is off the board: a bee stays on the cells.")
    if cell not in terrain.meadow and cell not in terrain.home(board, bee.seat):
        return _at(cell, "home-only", "Not your comb: a bee enters only its own.")
    if other and other.seat == bee.seat:
        refusal = _at(cell, "blockade", "Your own bee is there: two bees never share a cell.")
        passable = bee.load and other in flying.linked(board.swarm(bee.seat), bee)
        return (
            replace(refusal, remedy=Sentence("To pass nectar, {drag} the token itself."))
            if passable
            else refusal
        )
    if other and not other.load:
        return _at(cell, "blockade", "That bee blocks you: with no load, it cannot be stung.")
    return None


def _too_far(layout: Layout, board: Board, bee: Bee, fly: Fly) -> Refusal:
    path = layout.terrain.paths(board, bee, len(layout.terrain.cells)).get(fly.end)
    can = f"this bee can fly {fly.reach}"
    direct = layout.terrain.paths(replace(board, bees=(bee,)), bee, fly.reach).get(fly.end)
    if direct:
        spots = (Spot(fly.end), *(Spot(cell) for cell in direct[1:-1] if board.bee_at(cell)))
        way = (
            f"the way round is {len(path) - 1} cells, and {can}"
            if path
            else "there is no way round"
        )
        return Refusal("blockade", f"Bees are in the way: {way}.", spots)
    away = len(path) - 1 if path else hexes.distance(fly.start, fly.end)
    if away <= fly.reach:
        return _at(fly.end, "boost", "Home ends a move: a bee cannot fly on through its comb.")
    if fly.boosts:
        return _at(fly.end, "boost", f"Too far: that takes {away} cells, and {can}.")
    tail = "" if bee.load else " With nectar, it could boost."
    return _at(fly.end, "step", f"Too far: a step is 1 cell, and that takes {away}.{tail}")


def _check_chain(board: Board, chain: Chain) -> Refusal | None:
    giver, taker = board.bee_at(chain.start), board.bee_at(chain.end)
    if giver is None or giver.seat != board.turn or chain.value not in giver.load:
        message = f"Not yours to pass: no bee of yours carries a {chain.value}-token there."
        return _at(chain.start, "chain", message)
    if taker is None or taker.seat != board.turn or taker == giver:
        return _at(
            chain.end, "chain", "Nobody to take it: nectar moves only on a bee, or between two."
        )
    if taker not in flying.linked(board.swarm(board.turn), giver):
        message = "No chain: these two must touch, or be linked by a bee of yours."
        return Refusal("chain", message, (Spot(chain.start), Spot(chain.end)))
    return None
