"""The sheets on which a faction or a mat is chosen, or a card is kept."""

import functools
import math

from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import faces, hive_view, keys
from hivegames.games.apiary.table.art import HEADING, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.player import seed_cards
from hivegames.games.apiary.table.sheets import faction_cards
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text import components as texts
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw_draft(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    player = inputs.me
    names = [*player.offered, *inputs.board.laid_out]
    factions = [name for name in names if name in art.components.factions]
    mats = [name for name in names if name in art.components.mats]
    lacking = [
        kind for kind, held in (("faction", player.faction), ("mat", player.mat)) if not held
    ]
    room = sheet(canvas, rect, inputs, f"Choose a {' or a '.join(lacking)}", None)
    height = room.height - 150 * bool(mats)
    for group, top, tall in ((factions, room.top, height), (mats, room.top + height + 8, 142)):
        width = min(400 if mats else 600, (room.width + 8) / max(1, len(group)))
        for index, name in enumerate(group):
            card = FRect(room.centerx + (index - len(group) / 2) * width + 4, top, width - 8, tall)
            tip = _mat_tip(art, name) if group is mats else None
            lit = inputs.place(canvas, keys.Take(name), card, tip, moves.Take(name))
            look = faction_cards.CARD if group is factions else theme.DARK_WELL
            hovered = lit and canvas.hovered(str(keys.Take(name)))
            canvas.panel(card, look.rimmed(theme.HALO, 4) if hovered else look)
            if group is factions:
                faction_cards.draw(canvas, card, art, name, inputs.view.seat)
            else:
                _mat_card(canvas, card, art, name)
            if moves.Take(name) not in inputs.legal:
                canvas.panel(card, theme.Look("#000000", "#000000", 12, opacity=0.5))


def _mat_tip(art: Art, name: str) -> Tip:
    mat = art.components.mats[name]
    benefits = "; ".join(texts.of_effect(one.benefit) for one in mat.hexes if one.benefit)
    return Tip(mat.name, f"Covering its icons lets you: {benefits}." if benefits else "")


def _mat_card(canvas: Canvas, card: FRect, art: Art, name: str) -> None:
    sample = Player(0, mat=name)
    canvas.text(art.components.mats[name].name, (card.left + 10, card.top + 15), HEADING.sized(16))
    lens = hive_view.HiveLens(
        art, sample, FRect(card.left + 6, card.top + 26, card.width - 12, card.height - 32)
    )
    hive_view.draw(canvas, art, sample, lens)


def draw_keep(canvas: Canvas, area: FRect, inputs: ApiaryInput, art: Art, left: int) -> None:
    drawn = inputs.view.drawn
    if inputs.port.covered:
        table_parts.secret_cover(canvas, area.center, inputs, len(drawn))
        return
    across = min(len(drawn), 8)
    rows = math.ceil(len(drawn) / across)
    rect = around(area.center, max(420, across * 124 + 36), 72 + 168 * rows)
    cards = "card" if left == 1 else count(left, "card")
    title = Sentence("{Drag} the {cards} to keep down to your hand", cards=cards)
    room = sheet(canvas, rect, inputs, phrased(title, canvas.controls), None)
    for index, name in enumerate(drawn):
        row, column = divmod(index, across)
        x = room.centerx + (column - (across - 1) / 2) * 124
        card = around((x, room.top + 84 + 168 * row), *faces.CARD)
        paint = functools.partial(seed_cards.paint_card, art, name)
        inputs.piece(
            canvas, keys.Drawn(name), card, paint, faces.card_tip(art, name), [moves.Keep(name)]
        )
