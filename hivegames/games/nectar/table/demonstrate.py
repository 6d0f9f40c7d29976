"""The names of places on the table, and the gestures between them that make moves."""

from collections.abc import Collection, Iterable

from pygame import FRect

from hivegames.core.hexes import Cell, cell_text
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Put, Roll, Send, Settle
from hivegames.games.nectar.rules.state import Bee
from hivegames.games.nectar.table.move_input import SCARCE, SWARM, Handling
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.table import Gesture


def bee(which: Bee) -> str:
    return f"bee:{which.seat}:{which.number}"


def load(at: Cell, value: int) -> str:
    return f"load:{cell_text(at)}:{value}"


def payment(fly: Fly) -> str:
    return f"pay:{str(fly).rpartition(' ')[2]}"


def mark(canvas: Canvas, handling: Handling, threatened: Collection[Cell]) -> None:
    """The landmarks of the board, for lessons and tips to point at."""
    board, components, own = (
        handling.board,
        handling.layout.components,
        handling.port.seat_view.seat,
    )

    def span(cells: Iterable[Cell | None]) -> FRect:
        first, *rest = (handling.camera.rect(at) for at in cells if at)
        return first.unionall(rest)

    canvas.landmark("board", span(handling.layout.terrain.cells))
    for name, comb in components.combs.items():
        canvas.landmark(f"comb:{name}", span(comb.cells))
    for name, field in components.fields.items():
        for at in field.cells:
            canvas.landmark(f"field:{name}:{cell_text(at)}", span([at]))
    for at, _ in board.nectar:
        canvas.landmark(f"nectar:{cell_text(at)}", span([at]))
    for number, chain in enumerate(flying.chains(board.swarm(own))):
        if chain[1:] and any(link.load for link in chain):
            canvas.landmark(f"chain:{number}", span(link.cell for link in chain))
    for one in board.bees:
        if one.cell and one.load:
            name = f"{'own' if one.seat == own else 'rival'}:{cell_text(one.cell)}"
            canvas.landmark(f"carrier:{name}", span([one.cell]))
            if one.cell in threatened:
                canvas.landmark(f"warned:{name}", span([one.cell]))


def gesture(handling: Handling, move: Move) -> Gesture | None:
    board = handling.board
    if asked := handling.choice:
        return Gesture(payment(move) if isinstance(move, Fly) and move in asked else "no-boost")
    match move:
        case Settle(comb):
            cells = handling.layout.terrain.homes.get(comb)
            return (
                Gesture(SWARM, cell_id(cells[len(cells) // 2]))
                if cells and board.phase == "comb"
                else None
            )
        case Roll():
            return Gesture("roll" if board.phase in ("comb", "roll") else "die")
        case Put(at):
            return Gesture(SCARCE, cell_id(at)) if board.phase == "put" else None
        case Send(at):
            stung = next((one for one in board.bees if one.cell is None), None)
            return Gesture(bee(stung), cell_id(at)) if stung else None
        case Chain(value, start, end):
            giver = board.bee_at(start)
            return (
                Gesture(load(start, value), cell_id(end)) if giver and value in giver.load else None
            )
        case Fly(start, end):
            if not (flier := board.bee_at(start)):
                return None
            # A drop that a step can reach is never taken for a boost.
            meant = handling.options((flier.seat, flier.number)).get(end)
            return None if meant and move not in meant else Gesture(bee(flier), cell_id(end))
        case End():
            return None if board.phase in ("comb", "roll") else Gesture("end-turn")
