"""Where each part of the table lies. It depends on the window and the seats, never on the turn."""

from typing import NamedTuple

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme

_GAP = 8
_CARDS, _PLAYERS = 320, 328  # The widths of the side columns, in the smallest window.
_FOR_LARGER_TEXT = 36
_FELT = (600, 612)  # The room in which the meadow is as large as the window's height lets it be.
_INFO, _CAPTION, _TRAY = 222, 39, 246  # Heights.
_INFO_COLUMN = 320


class Layout(NamedTuple):
    cards: FRect
    info: FRect
    felt: FRect
    caption: FRect  # Under the felt: the zoom buttons, and a line of words.
    players: FRect  # The seats' panels and the tray together.

    @property
    def tray(self) -> FRect:
        return _split(self.players, self._tray_height)[1]

    @property
    def _tray_height(self) -> float:
        return min(_TRAY + (self.players.height - 654) * 0.3, self.players.width * 0.9)

    def panels(self, seats: int, open_hands: bool) -> list[FRect]:
        """In reading order. Two with open hands stand side by side, to have room for the cards."""
        room = _split(self.players, self._tray_height)[0]
        rows = {2: [2] if open_hands else [1, 1], 3: [2, 1], 4: [2, 2]}[seats]
        height = (room.height + _GAP) / len(rows)
        return [
            FRect(room.left + n * width, room.top + row * height, width - _GAP, height - _GAP)
            for row, across in enumerate(rows)
            for width in [(room.width + _GAP) / across]
            for n in range(across)
        ]


def lay_out(canvas: Canvas) -> Layout:
    top = theme.BAR_HEIGHT + 6
    room = FRect(_GAP, top, canvas.rect.width - 2 * _GAP, canvas.rect.height - top - 6)
    spare = room.width - _CARDS - _PLAYERS - _FELT[0] - 2 * _GAP
    info = None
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
        cards, info = _split(cards, _INFO + (room.height - 654) * 0.4)
    felt, caption = _split(middle, _CAPTION, gap=4)
    return Layout(cards, info, felt, caption, players)


def _split(rect: FRect, lower: float, gap: float = _GAP) -> tuple[FRect, FRect]:
    upper = FRect(rect.topleft, (rect.width, rect.height - lower - gap))
    return upper, FRect(rect.left, upper.bottom + gap, rect.width, lower)
