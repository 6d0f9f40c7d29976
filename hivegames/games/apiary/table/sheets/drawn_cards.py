"""The sheet on which drawn seed cards are chosen from."""

import functools
import math

from pygame import FRect, Vector2

from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets import seed_words
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text import components as texts
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around

_MARGIN, _GAP = 5, 4
_PAD = 6  # Round a card's words.
_NARROW, _WIDE = 95, 140  # For its words. With less, a card has only its face.
_LEAST = theme.BODY.sized(theme.SMALLEST_TEXT)
_TIGHT = 1.15 * theme.SMALLEST_TEXT  # From line to line.


def draw(canvas: Canvas, area: FRect, inputs: ApiaryInput, art: Art) -> None:
    """It keeps to `area`, between the rivals and the market, unless the cards are too many.

    Then it lies over the market, since cards may score for what is in the comb.
    """
    drawn = inputs.view.drawn
    if inputs.port.covered:
        table_parts.secret_cover(canvas, area.center, inputs, len(drawn))
        return
    width, height = (side + _GAP for side in faces.CARD)
    most = int((canvas.rect.width - 2 * _MARGIN) // width)
    across = min(most, max(math.ceil(len(drawn) / 2), min(len(drawn), 2)))
    rows = math.ceil(len(drawn) / across)
    narrow = all(_fits(canvas, seed_words.in_hand(art, name), _NARROW) for name in drawn)
    words = _NARROW if narrow else _WIDE
    needed = FRect(0, 0, across * (width + words + _PAD) + 2 * _MARGIN, rows * height + _MARGIN)
    if needed.width > area.width:  # Half a market would look broken.
        needed.width = max(needed.width, canvas.rect.right - area.left - _MARGIN)
    needed.width = min(needed.width, canvas.rect.width)
    rect = area.union(needed.move_to(topleft=area.topleft)).clamp(canvas.rect)
    sheet(canvas, rect, inputs, "", None)
    pitch = (rect.width - 2 * _MARGIN) / across
    for index, name in enumerate(drawn):
        row, column = divmod(index, across)
        y = rect.centery + (row - (rows - 1) / 2) * height - 1
        card = around((rect.left + _MARGIN + column * pitch + width / 2, y), *faces.CARD)
        paint, tip = functools.partial(_paint_card, art, name), faces.card_tip(art, name)
        inputs.piece(canvas, keys.Drawn(name), card, paint, tip, [moves.Keep(name)])
        beside = card.move_to(left=card.right + _PAD, width=pitch - width - _PAD)
        if round(beside.width) >= _NARROW:
            _write(canvas, beside, inputs, art, name)


def _paint_card(art: Art, name: str, canvas: Canvas, at: Vector2) -> None:
    faces.card(canvas, art, name, at)


def _fits(canvas: Canvas, words: str, width: float) -> bool:
    return len(canvas.wrap(words, _LEAST, width)) * _TIGHT <= faces.CARD[1]


def _write(canvas: Canvas, room: FRect, inputs: ApiaryInput, art: Art, name: str) -> None:
    both = seed_words.in_hand(art, name)
    longer = (both + seed_words.worth_now(inputs, name), both)
    fitting = (words for words in longer if _fits(canvas, words, room.width))
    shortest = texts.sentence(art.components.seeds[name].benefit)
    seed_words.write(canvas, room, next(fitting, shortest), theme.CREAM)
