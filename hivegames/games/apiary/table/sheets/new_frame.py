"""The sheet on which a new frame is put against the hive."""

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.table import hive_view, keys
from hivegames.games.apiary.table.art import LIGHT, Art, socket
from hivegames.games.apiary.table.hive_view import FRAME_RIM, HiveLens
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks


def draw(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    """The frame is held by a sharp corner, which is the hex that a move names."""
    player = inputs.me
    room = sheet(canvas, rect, inputs, "Add a frame", None)
    beside = FRect(room.left + 200, rect.top + 8, room.width - 200, rect.height - 18)
    lens = HiveLens(art, player, beside, margin=2)
    cells = [*lens.cells, *hexes.rim(lens.cells)]
    for cell in lens.cells:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.MUTED, 1.5, 0.2)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    grip = canvas.controls.hands.holding(keys.FRAME)
    turn = grip.turn % 3 if grip else 0
    with canvas.clipped_to(rect.inflate(-8, -8)):
        for cell in cells:
            if inputs.place(canvas, keys.Hex(cell), lens.rect(cell), hexagonal=True):
                marks.glow(canvas, lens.point(cell), lens.radius * 0.9, 1)
            aimed = inputs.under(grip.point) if grip and canvas.controls.aiming() else None
            if aimed and aimed.key == keys.Hex(cell):
                tone = theme.LEGAL if moves.Frame(cell, turn) in inputs.legal else theme.BAD
                for part in hive.frame_cells(cell, turn):
                    marks.outline(canvas, lens.point(part), lens.radius, tone, 7, wash=0.35)
    words = Sentence("{Drag} it so that its dot is on a glowing hex. {R or the wheel} turns it.")
    canvas.paragraph(phrased(words, canvas.controls), room.topleft, 190, LIGHT)

    def paint(canvas: Canvas, at: Vector2) -> None:
        for part in hive.frame_cells((0, 0), turn):
            centre = at + lens.point(part) - lens.point((0, 0))
            socket(canvas, centre, lens.radius * 0.9, FRAME_RIM, "#24463E")
        marks.halo(canvas, at, 7)

    handle = around((room.left + 104, room.centery + 10), 216, 190)
    inputs.piece(canvas, keys.FRAME, handle, paint, None, [], turns=True)
    if grip and not grip.dragged:
        table_parts.turn_buttons(canvas, grip, handle)
