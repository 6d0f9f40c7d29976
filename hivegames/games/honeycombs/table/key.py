"""The key beside the tray: what scores, and the symbols that match anything."""

from pygame import FRect

from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.text.components import scoring_rule, wild_rule, wild_symbols
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.widgets import info_panel, marks

_SYMBOL, _MOST_SYMBOLS = 28, 3
_WORDS = theme.BODY.sized(14).inked(theme.CREAM)


def draw(canvas: Canvas, column: FRect, art: TileArt) -> FRect:
    """Along the foot of this column. Returns the room that it leaves."""
    if shown := wild_symbols(art.components)[:_MOST_SYMBOLS]:
        row = _draw_row(canvas, column, "wild-key", wild_rule(art.components), len(shown))
        for index, name in enumerate(shown):
            centre = (row.left + 22 + (_SYMBOL + 2) * index, row.centery)
            canvas.shape(svg.circle(_SYMBOL / 2, svg.fill(theme.CREAM)), centre, (30, 30))
            canvas.sprite(art.symbols[name], centre, _SYMBOL - 4)
        column = column.move_to(height=row.top - 4 - column.top)
    row = _draw_row(canvas, column, "scoring-key", scoring_rule(art.components), 1)
    marks.badge(canvas, "star", (row.left + 22, row.centery), _SYMBOL)
    return column.move_to(height=row.top - info_panel.GAP - column.top)


def _draw_row(canvas: Canvas, column: FRect, name: str, words: str, symbols: int) -> FRect:
    left = column.left + 14 + (_SYMBOL + 2) * symbols
    style, width = canvas.reading(_WORDS), column.right - 8 - left
    lines, pitch = canvas.wrap(words, style, width, most=4), style.size + 3
    row = column.move_to(height=max(36, pitch * len(lines) + 10))
    row.bottom = column.bottom
    canvas.panel(row, theme.COUNTER.rounded(14))
    canvas.landmark(name, row)
    canvas.keep_clear.append(row)
    canvas.block(lines, (left, row.centery), style, pitch, room=width)
    return row
