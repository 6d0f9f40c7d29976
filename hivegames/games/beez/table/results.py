"""What the results show of Beez: each comb, with the tokens behind each card lit."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.games.beez.rules.comb import Comb
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import View
from hivegames.games.beez.table import comb_art
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.text.components import card_text
from hivegames.games.beez.text.log import ENDINGS
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet


def sheet(view: View, art: Art) -> Sheet:
    board, columns = view.board, []
    assert view.shown is not None and board.ending is not None
    for comb, hand in zip(board.combs, view.shown, strict=True):
        lines = [
            ScoreLine(name, card.name + " (secret)" * (name in hand), earned(card, comb).points)
            for name in board.public + hand
            for card in [art.components.cards[name]]
        ]
        columns.append(Column(lines, functools.partial(_draw, art, comb)))
    return Sheet(ENDINGS[board.ending], columns, tie_break="large nectar")


def _draw(
    art: Art,
    comb: Comb,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    lens = comb_art.lens_for(FRect(rect.left, rect.top + 2, rect.width, rect.height - 44))
    comb_art.filled(canvas, lens, art, comb)
    if lit:
        card = art.components.cards[lit.rule]
        comb_art.light(canvas, lens, earned(card, comb).groups)
        style = theme.LABEL.inked(theme.CREAM)
        canvas.paragraph(
            card_text(card), (rect.left + 6, rect.bottom - 42), rect.width - 12, style, "centre"
        )
