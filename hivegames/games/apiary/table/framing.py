"""The sheet on which a new frame is put against the hive."""

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import cell_text
from hivegames.core.sentence import Sentence
from hivegames.games.apiary.rules import hive, moves
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import drawers, hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.hive_view import FRAME_RIM, HiveLens
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks


def draw(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    """The frame is held by a sharp corner, which is the hex that a move names."""
    player = handling.me
    room = drawers.sheet(canvas, rect, handling, "Add a frame", None)
    lens = HiveLens(
        art,
        player,
        FRect(room.left + 200, rect.top + 8, room.width - 200, rect.height - 18),
        margin=2,
    )
    cells = [*lens.cells, *hexes.rim(lens.cells)]
    for cell in lens.cells:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.MUTED, 1.5, 0.2)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    grip = canvas.controls.hands.holding("frame")
    turn = grip.turn % 3 if grip else 0
    with canvas.clipped_to(rect.inflate(-8, -8)):
        for cell in cells:
            if handling.place(canvas, f"hex:{cell_text(cell)}", lens.rect(cell), hexagonal=True):
                marks.glow(canvas, lens.point(cell), lens.radius * 0.9, 1)
            if (
                grip
                and canvas.controls.aiming()
                and handling.under(grip.point) == f"hex:{cell_text(cell)}"
            ):
                fits = moves.Frame(cell, turn) in handling.legal
                for part in hive.frame_cells(cell, turn):
                    marks.outline(
                        canvas,
                        lens.point(part),
                        lens.radius,
                        theme.LEGAL if fits else theme.BAD,
                        7,
                        wash=0.35,
                    )
    words = Sentence("{Drag} it so that its dot is on a glowing hex. {R or the wheel} turns it.")
    canvas.paragraph(phrased(words, canvas.controls), room.topleft, 190, arts.LIGHT)

    def paint(canvas: Canvas, at: Vector2) -> None:
        for part in hive.frame_cells((0, 0), turn):
            arts.socket(
                canvas,
                at + lens.point(part) - lens.point((0, 0)),
                lens.radius * 0.9,
                FRAME_RIM,
                "#24463E",
            )
        marks.halo(canvas, at, 7)

    handle = around((room.left + 104, room.centery + 10), 216, 190)
    handling.piece(canvas, "frame", handle, paint, None, [], turns=True)
    if grip and not grip.dragged:
        table_parts.turn_buttons(canvas, grip, handle)
