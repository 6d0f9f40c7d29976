"""Where each part of the table lies. It depends on the window and the seats, never on the turn."""

from typing import NamedTuple

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.placement import UNITS

_GAP = 8
_CARDS, _PLAYERS = 320, 328  # The widths of the side columns, in the smallest window.
_FOR_LARGER_TEXT = 36  # What the meadow gives up to the cards.
_FOR_OPEN_HANDS = 30  # What the tray gives up to the panels.
_FELT = (600, 612)  # The room in which the meadow is as large as the window's height lets it be.
_INFO, _CAPTION, _TRAY = 222, 39, 246  # Heights.
_INFO_COLUMN = 320


class Layout(NamedTuple):
    cards: FRect
    info: FRect
    felt: FRect
    caption: FRect  # Under the felt: the zoom buttons, and a line of words.
    players: FRect  # The seats' panels and the tray together.
    panels: list[FRect]  # In reading order.
    tray: FRect


def lay_out(canvas: Canvas, seats: int, open_hands: bool) -> Layout:
    top = theme.BAR_HEIGHT + 6
    room = FRect(_GAP, top, canvas.rect.width - 2 * _GAP, canvas.rect.height - top - 6)
    spare = room.width - _CARDS - _PLAYERS - _FELT[0] - 2 * _GAP
    taller, info = canvas.rect.height - UNITS[1], None
    if spare >= _INFO_COLUMN + _GAP:
        info = FRect(room.topleft, (_INFO_COLUMN, room.height))
        room = room.clip(room.move(_INFO_COLUMN + _GAP, 0))
        spare -= _INFO_COLUMN + _GAP
    extra = min(spare / 2, 100)
    cards_width = _CARDS + max(extra, _FOR_LARGER_TEXT * canvas.larger_text)
    cards = FRect(room.topleft, (cards_width, room.height))
    players = FRect(room.right - _PLAYERS - extra, top, _PLAYERS + extra, room.height)
    middle = FRect(cards.right + _GAP, top, players.left - cards.right - 2 * _GAP, room.height)
    below = middle.height - _FELT[1] - _CAPTION - 2 * _GAP
    if info is None and below >= 200:
        middle, info = _split(middle, below)
    elif info is None:
        cards, info = _split(cards, _INFO + taller * 0.4)
    felt, caption = _split(middle, _CAPTION, gap=4)
    tray_height = _TRAY - _FOR_OPEN_HANDS * (open_hands and seats > 2) + taller * 0.25
    panels, tray = _split(players, min(tray_height, players.width * 0.9))
    # Two seats with open hands stand side by side, to have room for the words on the cards.
    rows = {2: [2] if open_hands else [1, 1], 3: [2, 1], 4: [2, 2]}[seats]
    return Layout(cards, info, felt, caption, players, _grid(panels, rows), tray)


def _grid(room: FRect, rows: list[int]) -> list[FRect]:
    height = (room.height + _GAP) / len(rows)
    return [
        FRect(room.left + n * width, room.top + row * height, width - _GAP, height - _GAP)
        for row, across in enumerate(rows)
        for width in [(room.width + _GAP) / across]
        for n in range(across)
    ]


def _split(rect: FRect, lower: float, gap: float = _GAP) -> tuple[FRect, FRect]:
    upper = FRect(rect.topleft, (rect.width, rect.height - lower - gap))
    return upper, FRect(rect.left, upper.bottom + gap, rect.width, lower)
