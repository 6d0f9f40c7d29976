"""The rulebook's pictures. Their paths and refusals come from the rules."""

from typing import Any

import msgspec
from msgspec import Struct
from pygame import FRect

from hivegames.core.hexes import Cell
from hivegames.files.packs import Pack
from hivegames.games.nectar import legality
from hivegames.games.nectar.layout import Layout
from hivegames.games.nectar.moves import Chain, Fly, read_move
from hivegames.games.nectar.state import Bee, Board, Tokens
from hivegames.games.nectar.table import guides
from hivegames.games.nectar.table.art import FIELD_TOKEN, Art
from hivegames.ui import marks, theme
from hivegames.ui.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.stage import Pose, Showing


class Standing(Struct, frozen=True, forbid_unknown_fields=True):
    cell: Cell
    load: Tokens = ()


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    mine: tuple[Standing, ...] = ()
    rivals: tuple[Standing, ...] = ()
    nectar: tuple[tuple[Cell, int], ...] = ()
    move: str | None = None  # With none, the whole board is shown.

    @property
    def board(self) -> Board:
        bees = tuple(
            Bee(seat, number, bee.cell, bee.load)
            for seat, swarm in enumerate((self.mine, self.rivals))
            for number, bee in enumerate(swarm)
        )
        return Board(("a", "c"), ((), ()), 0, 0, None, bees=bees, nectar=self.nectar, phase="act")


def draw_figure(canvas: Canvas, rect: FRect, pack: Pack, position: dict[str, Any]) -> None:
    figure, art = msgspec.convert(position, Position), Art(pack)
    layout, board = Layout(art.components, "standard"), figure.board
    move = read_move(figure.move) if figure.move else None
    cells = layout.terrain.cells
    if isinstance(move, Fly | Chain):
        cells = [move.start, move.end, *(bee.cell for bee in board.bees if bee.cell)]
    lens = Lens.fitting(rect, cells, 44, 20 if move else 6)
    with canvas.clipped_to(rect.inflate(-10, -10)):
        art.board(canvas, lens, {"a": 0, "c": 1})
        guides.draw_links(canvas, lens, board, art.colours)
        refusal = None
        if isinstance(move, Fly | Chain):
            refusal, flier = legality.check(layout, board, 0, move), board.bee_at(move.start)
            path: tuple[Cell, ...] = (move.start, move.end)
            if isinstance(move, Fly) and flier and not refusal:
                path = layout.terrain.paths(board, flier, move.reach)[move.end]
            colour = "#FF7A6B" if refusal else "#FFFFFF"
            marks.route(canvas, [lens.point(cell) for cell in path], colour, 6)
            marks.outline(canvas, lens.point(move.end), lens.radius, colour, 6, wash=0.25)
        for cell, value in board.nectar:
            art.token(canvas, value, lens.point(cell), lens.radius * FIELD_TOKEN)
        for bee in board.bees:
            pose = Pose.on(lens, bee.cell or (0, 0))
            art.paint(canvas, (bee.seat, bee.number), Showing(pose, 5 if bee.seat else 3))
            art.load(canvas, bee.load, pose.point, lens.radius)
        for spot in refusal.spots if refusal else ():
            if spot.cell:
                marks.outline(canvas, lens.point(spot.cell), lens.radius, theme.BAD, 6)
