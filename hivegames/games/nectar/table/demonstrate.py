"""The board's landmarks, and how a hand makes each move."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pygame import FRect

from hivegames.core.hexes import Cell, cell_text
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Put, Roll, Send, Settle
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.keys import SCARCE, SWARM
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Key
from hivegames.ui.table import Gesture


def landmarks(canvas: Canvas, inputs: NectarInput) -> None:
    """The landmarks of the board, for lessons and tips to point at."""
    board, components, own = inputs.board, inputs.components, inputs.view.seat

    def span(cells: Iterable[Cell | None]) -> FRect:
        first, *rest = (inputs.camera.rect(at) for at in cells if at)
        return first.unionall(rest)

    canvas.landmark("board", span(inputs.layout.terrain.cells))
    for name, comb in components.combs.items():
        canvas.landmark(f"comb:{name}", span(comb.cells))
        for at in comb.cells:
            canvas.landmark(f"comb:{name}:{cell_text(at)}", span([at]))
    for name, field in components.fields.items():
        for at in field.cells:
            canvas.landmark(f"field:{name}:{cell_text(at)}", span([at]))
    for at, _ in board.nectar:
        canvas.landmark(f"nectar:{cell_text(at)}", span([at]))
    for number, chain in enumerate(flying.chains(board.swarm(own))):
        if chain[1:] and any(link.load for link in chain):
            canvas.landmark(f"chain:{number}", span(link.cell for link in chain))
    for one in board.bees:
        if one.cell and one.seat == own:
            place = arts.load_rect(inputs.camera.point(one.cell), inputs.camera.lens.radius)
            canvas.landmark(str(keys.Taker(one.cell)), place)
        if one.cell and one.load:
            name = f"{'own' if one.seat == own else 'rival'}:{cell_text(one.cell)}"
            canvas.landmark(f"carrier:{name}", span([one.cell]))
            if one.cell in inputs.threatened(board):
                canvas.landmark(f"warned:{name}", span([one.cell]))


def gesture(inputs: NectarInput, move: Move) -> Gesture | None:
    board = inputs.board
    if asked := inputs.choice:
        return Gesture(next((str(keys.Pay(fly.fuel)) for fly in asked if fly == move), "no-boost"))
    match move:
        case Settle(comb) if board.phase == "comb" and comb in inputs.layout.terrain.homes:
            cells = inputs.layout.terrain.homes[comb]
            return _drag(SWARM, cells[len(cells) // 2])
        case Roll():
            return Gesture("roll" if board.phase in ("comb", "roll") else "die")
        case Put(at) if board.phase == "put":
            return _drag(SCARCE, at)
        case Send(at) if stung := next((bee for bee in board.bees if bee.cell is None), None):
            return _drag(keys.of(stung), at)
        case Chain(value, start, end) if (giver := board.bee_at(start)) and value in giver.load:
            return _drag(keys.Load(start, value), end)
        case Fly(start, end) if flier := board.bee_at(start):
            # A drop that a step can reach is never taken for a boost.
            meant = inputs.options(keys.of(flier)).get(end)
            return None if meant and move not in meant else _drag(keys.of(flier), end)
        case End() if board.phase not in ("comb", "roll"):
            return Gesture("end-turn")
    return None


def whole_load(inputs: NectarInput, moves: Sequence[Move]) -> Gesture | None:
    """If these moves begin by passing all of one bee’s several tokens to another."""
    first = next(iter(moves), None)
    if not isinstance(first, Chain) or not (giver := inputs.board.bee_at(first.start)):
        return None
    key = keys.of(giver)
    if len(giver.load) < 2 or first.end not in inputs.takers(key):
        return None
    passes, _ = inputs.passing(key, first.end)
    if Counter(passes) != Counter(moves[: len(passes)]):
        return None
    return Gesture(str(key), str(keys.Taker(first.end)))


def _drag(piece: Key, to: Cell) -> Gesture:
    return Gesture(str(piece), cell_id(to))
