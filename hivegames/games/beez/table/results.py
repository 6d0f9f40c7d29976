"""What the results show of Beez: each comb, with the tokens behind each card lit."""

import functools
from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.refusal import Spot
from hivegames.games.beez.rules.comb import CELLS, SLOTS, Comb, Group, tokens
from hivegames.games.beez.rules.scoring import earned, held_in, points_for
from hivegames.games.beez.rules.state import View
from hivegames.games.beez.table import comb_art, hover_cards
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.text.components import card_text
from hivegames.games.beez.text.log import ENDINGS
from hivegames.session.log.turn import Turn
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet, Source
from hivegames.ui.widgets import info_panel, marks

_AHEAD = ""  # In place of a card's id, which is never blank.
_CAPTION, _WORDS = 44, theme.LABEL.inked(theme.CREAM)


def sheet(view: View, art: Art) -> Sheet:
    board = view.board
    columns: list[Column] = []
    assert view.shown is not None and board.ending is not None
    for comb, hand, ahead in zip(board.combs, view.shown, view.head_starts, strict=True):
        lines = [
            ScoreLine(name, card.name + " (secret)" * (name in hand), earned(card, comb).points)
            for name in board.public + hand
            for card in [art.components.cards[name]]
        ]
        lines.append(ScoreLine(_AHEAD, "Head start", ahead))
        draw = functools.partial(_draw, art, len(columns), comb)
        columns.append(Column(lines, draw, functools.partial(_sources, art, comb)))
    return Sheet(ENDINGS[board.ending], columns, tie_break="large nectar")


def _sources(art: Art, comb: Comb, line: ScoreLine, turns: Sequence[Turn]) -> list[Source]:
    """Each group of tokens that scores. Those that score alone are gathered by colour."""
    if line.rule == _AHEAD:
        return [Source(ScoreLine(_AHEAD, "Agreed in the setup", line.points))] * bool(line.points)
    card, held = art.components.cards[line.rule], held_in(comb)
    gathered: dict[object, list[Group]] = {}
    for group in earned(card, comb).groups:
        gathered.setdefault(group if group[1:] else held[group[0]], []).append(group)
    sources = []
    for groups in gathered.values():
        slots = [slot for group in groups for slot in group]
        colours = Counter(held[slot] for slot in slots)
        label = ", ".join(f"{number} {colour}" for colour, number in colours.most_common())
        points = sum(points_for(card, [held[slot] for slot in group]) for group in groups)
        spots = tuple(Spot(CELLS[slot]) for slot in slots)
        sources.append(Source(ScoreLine(line.rule, label, points, spots)))
    return sources


def _draw(
    art: Art,
    seat: int,
    comb: Comb,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    lens = comb_art.lens_for(FRect(rect.left, rect.top + 2, rect.width, rect.height - _CAPTION))
    comb_art.filled(canvas, lens, art, comb)
    for slot, token in tokens(comb).items():
        place = marks.hex_rect(lens.point(CELLS[slot]), lens.radius)
        tip = hover_cards.of_token(art, token, stored=True)
        canvas.offer(Hotspot(f"piece:{seat}:{slot}", place, tip=tip, hexagonal=True))
    if lit and lit.rule != _AHEAD:
        card = art.components.cards[lit.rule]
        group = tuple(SLOTS[spot.cell] for spot in lit.spots if spot.cell)
        comb_art.light(canvas, lens, [group] if group else earned(card, comb).groups)
        words, width = card_text(card), rect.width - 12
        style = info_panel.fitting(canvas, words, _WORDS, width, _CAPTION - 2)
        canvas.paragraph(words, (rect.left + 6, rect.bottom - _CAPTION + 2), width, style, "centre")
