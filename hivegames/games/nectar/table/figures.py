"""The rulebook's pictures of single moves, with the very path that the rules give a flight."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import threats
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import layout_of
from hivegames.games.nectar.rules.moves import Chain, Fly, Move, Settle
from hivegames.games.nectar.rules.state import Board, State, View
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import guides, keys
from hivegames.games.nectar.table.art import FIELD_TOKEN, Art
from hivegames.teaching.pictured import Pictured
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

NectarPictured = Pictured[Components, State, Move, View]


def draw_figure(canvas: Canvas, rect: FRect, pictured: NectarPictured) -> None:
    """It frames the move and the cells in `show: {cells: [[2, 0]]}`, or else the whole board.

    With `warnings: true`, the learner's bees that could be stung are marked. With
    `whole_load: true`, a pass is shown as one bee being put on another.
    """
    seat_view, move, refusal = pictured.seat_view, pictured.move, pictured.refusal
    board = seat_view.view.board
    layout = layout_of(seat_view.game)
    art = Art(pictured.pack, list(theme.PLAYER_COLOURS)[: len(board.combs)])
    path = _path(pictured)
    framed = [*path, *((q, r) for q, r in pictured.figure.show.get("cells", ()))]
    lens = Lens.fitting(rect, framed or layout.terrain.cells, 52, 26 if framed else 8)
    owners = {comb: seat for seat, comb in enumerate(board.combs) if comb}
    board = _within(lens, board)
    with canvas.clipped_to(rect.inflate(-10, -10)):
        art.board(canvas, lens, owners, layout.combs if board.phase == "comb" else ())
        ends = layout.terrain.homes.get(move.comb, ()) if isinstance(move, Settle) else path[-1:]
        faults = [spot.cell for spot in refusal.spots if spot.cell] if refusal else []
        for cell in dict.fromkeys([*ends, *faults]):
            tone = theme.BAD if refusal else "#FFFFFF"
            marks.outline(canvas, lens.point(cell), lens.radius, tone, 6, wash=0.25)
        art.bases(canvas, lens, board.bees)
        _draw_bees(canvas, lens, art, board, pictured)
        if isinstance(move, Chain) and pictured.figure.show.get("whole_load"):
            guides.draw_taker(canvas, lens.point(move.end), lens.radius, empty=True)
            _draw_arrow(canvas, _arc(lens, move, -1))
        elif path:
            _draw_arrow(
                canvas, _arc(lens, move, 1) if isinstance(move, Chain) else _line(lens, path)
            )
        for cell, value in board.nectar:
            art.token(canvas, value, lens.point(cell), lens.radius * FIELD_TOKEN)


def _within(lens: Lens, board: Board) -> Board:
    """Without the pieces that the frame would cut."""
    room = lens.rect.inflate(-1.5 * lens.radius, -1.7 * lens.radius)
    return replace(
        board,
        bees=tuple(b for b in board.bees if b.cell and room.collidepoint(lens.point(b.cell))),
        nectar=tuple(token for token in board.nectar if room.collidepoint(lens.point(token[0]))),
    )


def _path(pictured: NectarPictured) -> tuple[Cell, ...]:
    move = pictured.move
    if isinstance(move, Fly) and not pictured.refusal:
        return tuple(pictured.seat_view.preview(move).path)
    return (move.start, move.end) if isinstance(move, Fly | Chain) else ()


def _draw_bees(
    canvas: Canvas, lens: Lens, art: Art, board: Board, pictured: NectarPictured
) -> None:
    seat_view = pictured.seat_view
    threatened = threats.threatened(layout_of(seat_view.game).terrain, seat_view.view.board)
    for bee in board.bees:
        assert bee.cell is not None
        at = lens.point(bee.cell)
        pose = arts.standing(at, lens.radius, bool(bee.load))
        art.paint(canvas, keys.of(bee), Appearance(pose, arts.UPRIGHT))
        art.load(canvas, arts.stacks(bee.load, at, lens.radius))
        if (
            pictured.figure.show.get("warnings")
            and bee.seat == seat_view.seat
            and bee.cell in threatened
        ):
            arts.warning(canvas, at, lens.radius)


def _line(lens: Lens, path: Sequence[Cell]) -> list[Vector2]:
    """It stops short of the pieces at both ends."""
    first, *between, last = points = [lens.point(cell) for cell in path]
    start = first.move_towards(points[1], lens.radius * 0.55)
    return [start, *between, last.move_towards(points[-2], lens.radius * 0.58)]


def _arc(lens: Lens, chain: Chain, side: int) -> list[Vector2]:
    """It swings clear of the bees: below them from token to token, or above from head to head."""
    rim = Vector2(0, lens.radius * side)
    start, end = (lens.point(cell) + rim * 0.66 for cell in (chain.start, chain.end))
    bend = start.lerp(end, 0.5) + rim * 1.3
    shares = (n / 20 for n in range(3, 20))
    return [start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares]


def _draw_arrow(canvas: Canvas, points: Sequence[Vector2]) -> None:
    marks.route(canvas, list(points), "#FFFFFF", 5)
    marks.arrow_head(canvas, points[-2], points[-1], "#FFFFFF")
