"""The sheet that writes out one's own seed cards, which may be too small for their words."""

import functools
import math
from collections.abc import Callable

from pygame import FRect

from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import LINE_SPACING
from hivegames.ui.widgets import elements, info_panel

_ROW, _GAP, _ON_PAGE = 112, 6, 12
_IN_HAND, _PLANTED = theme.Look("#FFFAEC", "#F6E7C4", 10), theme.Look("#E4F5D4", "#CDEBB4", 10)


class SeedWords:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self._page = 0

    def draw(self, canvas: Canvas, rect: FRect, close: Callable[[], None]) -> None:
        inputs = self._inputs
        hand = () if inputs.port.covered else inputs.view.hand
        names = (*hand, *inputs.me.planted)
        pages = max(1, math.ceil(len(names) / _ON_PAGE))
        page, rows = self._page % pages, max(1, math.ceil(min(len(names), _ON_PAGE) / 2))
        rect = rect.move_to(height=min(rect.height, 62 + _ROW * rows))
        room = sheet(canvas, rect, inputs, "Your seed cards in words", close)
        if pages > 1:
            button = FRect(rect.right - 196, rect.top + 7, 142, 34)
            turn = functools.partial(setattr, self, "_page", page + 1)
            label = f"Page {page + 1} of {pages}"
            elements.button(canvas, "seed-words:page", button, label, turn, icon="next", size=15)
        width, height = (room.width + _GAP) / 2, room.height / rows
        for index, name in enumerate(names[page * _ON_PAGE :][:_ON_PAGE]):
            row, column = divmod(index, 2)
            corner = (room.left + column * width, room.top + row * height)
            cell = FRect(corner, (width - _GAP, height - _GAP))
            draw_card(canvas, cell, inputs, self._art, name)


def draw_card(canvas: Canvas, cell: FRect, inputs: ApiaryInput, art: Art, name: str) -> None:
    seed, held = art.components.seeds[name], name not in inputs.me.planted
    words = in_hand(art, name) if held else f"Planted: {texts.of_goal(seed.goal)}"
    canvas.panel(cell, _IN_HAND if held else _PLANTED)
    inner = cell.inflate(-16, -30).move(0, 11)
    canvas.text(seed.name, (inner.left, cell.top + 14), theme.HEADING.sized(16), room=inner.width)
    write(canvas, inner, words + worth_now(inputs, name))


def worth_now(inputs: ApiaryInput, name: str) -> str:
    """A sentence to add, unless its VP are fixed."""
    components, view = inputs.components, inputs.view
    goal = components.seeds[name].goal
    if name in inputs.me.planted:
        now = counting.goal(components, view.board, view.seat, goal, name)
    else:
        now = counting.if_planted(components, view.board, view.seat, name, name in view.hand)
    return f" That is {now} VP now." * bool(goal.per)


def in_hand(art: Art, name: str) -> str:
    seed = art.components.seeds[name]
    return f"{texts.sentence(seed.benefit)} If planted: {texts.of_goal(seed.goal)}"


def write(canvas: Canvas, room: FRect, words: str, ink: str = theme.INK) -> None:
    largest = 15 if room.width > 110 else theme.SMALLEST_TEXT  # Or a long word would be broken.
    style = info_panel.fitting(canvas, words, theme.BODY.sized(largest).inked(ink), *room.size)
    lines = canvas.wrap(words, style, room.width, most=max(1, int(room.height / style.size / 1.1)))
    pitch = min(style.size * LINE_SPACING, room.height / len(lines))
    canvas.block(lines, room.midleft, style, pitch, room=room.width)
