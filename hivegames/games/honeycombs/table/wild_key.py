"""The key beside the tray, which shows the symbols that match anything."""

from pygame import FRect

from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.text.components import wild_rule, wild_symbols
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.widgets import info_panel

_SYMBOL, _MOST_SYMBOLS = 28, 3
_WORDS = theme.BODY.sized(15).inked(theme.CREAM)


def draw(canvas: Canvas, column: FRect, art: TileArt) -> FRect:
    """Along the foot of this column. Returns the room that it leaves."""
    shown = wild_symbols(art.components)[:_MOST_SYMBOLS]
    if not shown:
        return column
    left = column.left + 14 + (_SYMBOL + 2) * len(shown)
    style, width = canvas.reading(_WORDS), column.right - 8 - left
    lines = canvas.wrap(wild_rule(art.components), style, width, most=3)
    pitch = style.size + 3
    key = FRect(column.topleft, (column.width, max(38, pitch * len(lines) + 10)))
    key.bottom = column.bottom
    canvas.panel(key, theme.COUNTER.rounded(14))
    canvas.landmark("wild-key", key)
    canvas.keep_clear.append(key)
    for index, name in enumerate(shown):
        centre = (key.left + 22 + (_SYMBOL + 2) * index, key.centery)
        canvas.shape(svg.circle(_SYMBOL / 2, svg.fill(theme.CREAM)), centre, (30, 30))
        canvas.sprite(art.symbols[name], centre, _SYMBOL - 4)
    canvas.block(lines, (left, key.centery), style, pitch, room=width)
    return FRect(column.topleft, (column.width, key.top - info_panel.GAP - column.top))
