"""The sheet that writes out every tile and carving on offer."""

import functools
import math
from collections.abc import Callable

from pygame import FRect

from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.rules.schema.pieces import Carving
from hivegames.games.apiary.table import faces
from hivegames.games.apiary.table.art import LIGHT, WELL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text import prices
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import LINE_SPACING
from hivegames.ui.widgets import elements, info_panel

_ICON_KEY = "icons"  # The rulebook's page.
_LABEL, _GAP = 20, 4
_LINE = 1.12  # Closer than a paragraph's, since there is much to fit.


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, close: Callable[[], None]
) -> None:
    board = inputs.board
    room = sheet(canvas, rect, inputs, "The market in words", close).inflate(16, 10).move(0, -1)
    if open_rule := inputs.host.open_rule:
        button = FRect(rect.right - 204, rect.top + 7, 152, 34)
        key, look = functools.partial(open_rule, _ICON_KEY), theme.BAR_BUTTON
        elements.button(canvas, "icon-key", button, "Key to icons", key, look, "rules", 15)
    across = max(3, math.ceil(len(board.carvings) / 2))
    carving_rows = math.ceil(len(board.carvings) / across)
    carving_share = 1 if across == 3 else 1.2  # Narrower ones need more lines.
    pitch = (room.height - 2 * _LABEL) / (len(ROWS) + carving_rows * carving_share)

    width, top = (room.width + _GAP) / len(board.market[0]), room.top + _LABEL
    for column, need in enumerate(art.components.numbers.columns):
        left = room.left + column * width
        canvas.text(f"Advance, with a sum of {need} or more", (left + 4, top - 11), LIGHT)
        for index, row in enumerate(board.market):
            cell = FRect(left, top + index * pitch, width - _GAP, pitch - _GAP)
            _offer(canvas, cell, inputs, art, row[column])

    width, top = (room.width + _GAP) / across, top + len(ROWS) * pitch + _LABEL
    canvas.text("Carve, with a worker of strength 4", (room.left + 4, top - 11), LIGHT)
    for index, name in enumerate(board.carvings):
        line, column = divmod(index, across)
        corner = (room.left + column * width, top + line * pitch * carving_share)
        _offer(
            canvas, FRect(corner, (width - _GAP, pitch * carving_share - _GAP)), inputs, art, name
        )


def _offer(canvas: Canvas, cell: FRect, inputs: ApiaryInput, art: Art, name: str | None) -> None:
    if name is None:
        canvas.panel(cell, WELL)
        canvas.text("Sold", cell.center, LIGHT.inked(theme.MUTED), "centre")
    else:
        _draw_entry(canvas, cell, art, name, inputs.discount_on(art.components.tiles[name].kind))
        canvas.offer(Hotspot(f"words:{name}", cell, tip=faces.tile_tip(art, name)))


@cached_drawing
def _draw_entry(canvas: Canvas, cell: FRect, art: Art, name: str, less: int) -> None:
    """The tile's face, and beside it its name and VP, its effect, and its cost."""
    tile = art.components.tiles[name]
    tone = faces.TONES[tile.kind]
    canvas.panel(cell, theme.Look(theme.lighter(tone, 0.82), theme.lighter(tone, 0.62), 10))
    words, height = texts.describe(tile), cell.height - 41
    room, small = height * LINE_SPACING / _LINE, theme.LABEL.sized(theme.SMALLEST_TEXT)
    radius = min(cell.height / 2 - 5, cell.width * 0.145)
    left = cell.left + radius * 1.74 + 9
    if canvas.height_of(words, small, cell.right - left - 5) <= room:
        at = (cell.left + 3 + radius * 0.87, cell.centery - 1)
        faces.tile(canvas, art, name, at, radius, radius < 40, less)  # A small one has no price.
    else:  # The words come first.
        left = cell.left + 9
    width = cell.right - left - 5
    worth = "" if isinstance(tile, Carving) else f"{tile.kind.title()}, {tile.vp} VP"
    taken = canvas.text(worth, (left + width, cell.top + 13), small, "right").width
    canvas.text(tile.name, (left, cell.top + 13), theme.HEADING.sized(16), room=width - taken - 4)
    cost = prices.of_cost(tile.cost, less)
    canvas.text(cost, (left, cell.bottom - 11), small, room=width)
    style = info_panel.fitting(canvas, words, theme.BODY.sized(15), width, room)
    lines = canvas.wrap(words, style, width, most=int(height / (style.size * _LINE)))
    canvas.block(lines, (left, cell.centery + 1), style, style.size * _LINE, room=width)
