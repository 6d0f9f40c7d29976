"""The rulebook's pictures that the table cannot give: the key, a frame, and a hive's score."""

from pygame import FRect

from hivegames.games.apiary.rules import moves, scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.table import hive_view
from hivegames.games.apiary.table.art import LIGHT, Art
from hivegames.games.apiary.table.faces import key
from hivegames.teaching.pictured import Pictured
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

_SCORE_WIDTH = 170


def draw_figure(
    canvas: Canvas, rect: FRect, pictured: Pictured[Components, State, moves.Move, View]
) -> None:
    if pictured.figure.show.get("key"):
        key.draw(canvas, Art(pictured.pack), rect)
    else:
        _draw_hive(canvas, rect, pictured)


def _draw_hive(
    canvas: Canvas, rect: FRect, pictured: Pictured[Components, State, moves.Move, View]
) -> None:
    """The learner's hive: with the frame that is being tried, or else beside its score."""
    art, move, room = Art(pictured.pack), pictured.move, rect.inflate(-20, -20)
    board = pictured.seat_view.view.board
    player = board.players[pictured.seat_view.seat]
    tried = hive.frame_cells(move.cell, move.turn) if isinstance(move, moves.Frame) else ()
    if not tried:
        room.width -= _SCORE_WIDTH + 14
        lines = scoring.lines(art.components, board, pictured.seat_view.seat)
        for index, line in enumerate(lines):
            y = room.top + (index + 0.5) * room.height / len(lines)
            canvas.text(line.label, (room.right + 10, y), LIGHT)
            canvas.text(str(line.points), (room.right + 10 + _SCORE_WIDTH, y), LIGHT, "right")
    lens = hive_view.HiveLens(art, player, room, also=tried)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    tone = theme.BAD if pictured.refusal else theme.LEGAL
    for cell in tried:
        marks.outline(canvas, lens.point(cell), lens.radius, tone, 7, wash=0.45)
