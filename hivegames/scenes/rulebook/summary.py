"""A whole turn on one page."""

import math

from pygame import FRect

from hivegames.teaching.rulebook import Summary
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme

_GAP = 8
_POINT = theme.Look("#FFFFFF", "#FFF8E4", 12, border="#D8C08E")


def draw(canvas: Canvas, sheet: FRect, summary: Summary) -> None:
    top = _draw_line(canvas, sheet, sheet.top, "flag", summary.goal) + 10
    ending = canvas.height_of(summary.end, theme.BODY, sheet.width - 34)
    columns = 1 if len(summary.points) <= 4 else 2
    rows = math.ceil(len(summary.points) / columns)
    width = (sheet.width + _GAP) / columns
    height = min(124, (sheet.bottom - ending - 10 - top) / rows)
    for index, point in enumerate(summary.points):
        row, column = divmod(index, columns)
        card = FRect(sheet.left + column * width, top + row * height, width - _GAP, height - _GAP)
        canvas.panel(card, _POINT)
        size = min(68, card.height - 22)
        canvas.sprite(point.sprite, (card.left + 12 + size / 2, card.centery), size)
        left, room = card.left + size + 24, card.width - size - 34
        usual = theme.BODY.sized(18 if columns == 1 else 16 if rows < 5 else 14)
        text = phrased(point.text, canvas.controls)
        style = canvas.largest_reading(usual, [text], room, card.height - 32)
        y = card.centery - (canvas.height_of(text, style, room) + 22) / 2
        canvas.text(point.title, (left, y + 10), theme.HEADING.sized(style.size + 3), room=room)
        canvas.paragraph(text, (left, y + 23), room, style)
    _draw_line(canvas, sheet, top + rows * height + 4, "star", summary.end)


def _draw_line(canvas: Canvas, sheet: FRect, y: float, icon: str, words: str) -> float:
    canvas.icon(icon, (sheet.left + 12, y + 11), 22, theme.WARNING)
    return canvas.paragraph(words, (sheet.left + 34, y), sheet.width - 34, theme.BODY)
