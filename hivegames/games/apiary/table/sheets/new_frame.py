"""The sheet on which a new frame is put against the hive."""

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.table import hive_view, keys
from hivegames.games.apiary.table.art import LIGHT, Art, socket
from hivegames.games.apiary.table.hive_view import FRAME_RIM, HiveLens
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import SHEET, sheet
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks


def draw(canvas: Canvas, rect: FRect, beside: FRect, inputs: ApiaryInput, art: Art) -> None:
    """The frame is held by a sharp corner, which is the hex that a move names."""
    player = inputs.me
    canvas.panel(rect, SHEET)
    canvas.cover(rect)
    inputs.cover(canvas, rect)
    canvas.landmark("drawer", rect)
    places = hive.frame_places(hive.ground(art.components, player))
    reach = dict.fromkeys(cell for place in places for cell in hive.frame_cells(*place))
    lens = HiveLens(art, player, rect.inflate(-12, -14), also=list(reach))
    for cell in reach:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.MUTED, 1.5, 0.2)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    grip = canvas.controls.hands.holding(keys.FRAME)
    turn = grip.turn % 3 if grip else 0
    for cell in lens.cells:
        if inputs.place(canvas, keys.Hex(cell), lens.rect(cell), hexagonal=True):
            marks.glow(canvas, lens.point(cell), lens.radius * 0.9, 2)
    aimed = inputs.under(grip.point) if grip and canvas.controls.aiming() else None
    if aimed and isinstance(aimed.key, keys.Hex):
        tone = theme.LEGAL if moves.Frame(aimed.key.at, turn) in inputs.legal else theme.BAD
        with canvas.clipped_to(rect.inflate(-4, -4)):  # Only a wrong place can reach the edge.
            for part in hive.frame_cells(aimed.key.at, turn):
                marks.outline(canvas, lens.point(part), lens.radius, tone, 7, wash=0.35)
    room = sheet(canvas, beside, inputs, "Add a frame", None)
    words = Sentence(
        "{Drag} it, and put its dot on a hex that lights up. {R or the wheel} turns it."
    )
    below = canvas.paragraph(phrased(words, canvas.controls), room.topleft, room.width, LIGHT) + 12

    parts = [lens.point(part) - lens.point((0, 0)) for part in hive.frame_cells((0, 0), turn)]

    def paint(canvas: Canvas, at: Vector2) -> None:
        for part in parts:
            socket(canvas, at + part, lens.radius * 0.9, FRAME_RIM, "#24463E")
        marks.halo(canvas, at, 7)

    dot = Vector2(room.centerx, room.centery + 20) - sum(parts, Vector2()) / len(parts)
    handle = around(dot, min(2 * (dot.x - room.left), 240), min(2 * (dot.y - below), 200))
    inputs.piece(canvas, keys.FRAME, handle, paint, None, [], turns=True)
    if grip and not grip.dragged:
        table_parts.turn_buttons(canvas, grip, handle)
