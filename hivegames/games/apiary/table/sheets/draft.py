"""The sheets on which a faction or a mat is chosen, under the board."""

import functools
import math

from pygame import FRect

from hivegames.core.text.words import listed
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import faces, hive_view, keys
from hivegames.games.apiary.table.art import HEADING, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets import faction_cards
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel

_ROW = theme.Look("#F6EEFF", "#DCC8F8", 9)
_FULL_CARD = 320  # The least width of a faction's card. Narrower, each gets a row.
_HEAD = 38
_LABEL = theme.HEADING.sized(14).inked(theme.MUTED)


class DraftSheet:
    """While both factions and mats can be taken, each kind has a page."""

    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self._on_mats = False

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        inputs, player, components = self._inputs, self._inputs.me, self._art.components
        names = [*player.offered, *inputs.board.laid_out]
        either = not (player.faction or player.mat)
        on_mats = self._on_mats if either else not player.mat
        self._on_mats = on_mats and either
        title = "Choose a mat" if on_mats else "Choose a faction"
        sheet(canvas, rect, inputs, title, None)
        room = FRect(rect.left + 8, rect.top + _HEAD + 4, rect.width - 16, rect.height - _HEAD - 14)
        if either:
            button = FRect(rect.right - 142, rect.top + 7, 132, 30)
            turn = functools.partial(setattr, self, "_on_mats", not on_mats)
            label = "Or a faction" if on_mats else "Or a mat"
            elements.button(canvas, str(keys.DRAFT_PAGE), button, label, turn, size=15, icon="next")
        if on_mats:
            self._draw_mats(canvas, room, [name for name in names if name in components.mats])
        else:
            self._draw_factions(canvas, room, [n for n in names if n in components.factions])

    def _offer(self, canvas: Canvas, card: FRect, name: str, look: theme.Look, tip: Tip) -> None:
        lit = self._inputs.place(canvas, keys.Take(name), card, tip, moves.Take(name))
        hovered = lit and canvas.hovered(str(keys.Take(name)))
        canvas.panel(card, look.rimmed(theme.HALO, 4) if hovered else look)

    def _draw_mats(self, canvas: Canvas, room: FRect, mats: list[str]) -> None:
        rows = 1 if len(mats) < 4 else 2
        across = math.ceil(len(mats) / rows)
        width, height = min(400, (room.width + 6) / across), (room.height + 6) / rows
        for index, name in enumerate(mats):
            row, column = divmod(index, across)
            corner = (room.centerx + (column - across / 2) * width + 3, room.top + row * height)
            card = FRect(corner, (width - 6, height - 6))
            self._offer(canvas, card, name, theme.DARK_WELL, _mat_tip(self._art, name))
            _mat_card(canvas, card, self._art, name, self._art.components.mats[name].name)

    def _draw_factions(self, canvas: Canvas, room: FRect, factions: list[str]) -> None:
        art, mat, seat = self._art, self._inputs.me.mat, self._inputs.view.seat
        if len(factions) * _FULL_CARD > room.width - 180 * bool(mat):
            self._draw_rows(canvas, room, factions)
            return
        if mat:
            card = FRect(room.topleft, (room.width * 0.21, room.height))
            canvas.panel(card, theme.DARK_WELL)
            canvas.offer(Hotspot("own-mat", card, tip=_mat_tip(art, mat)))
            _mat_card(canvas, card, art, mat, f"Your mat: {art.components.mats[mat].name}")
            room = room.move(card.width + 6, 0).clip(room)
        width = (room.width + 6) / len(factions)
        for index, name in enumerate(factions):
            card = FRect(room.left + index * width, room.top, width - 6, room.height)
            self._offer(canvas, card, name, faction_cards.CARD, _faction_tip(art, name))
            faction_cards.draw(canvas, card, art, name, seat)

    def _draw_rows(self, canvas: Canvas, room: FRect, factions: list[str]) -> None:
        art, pitch = self._art, min(80, (room.height + 6) / len(factions))
        start, words = 132, room.left + 250
        width = (room.right - words) / 2
        canvas.text("Ability", (words, room.top - 13), _LABEL)
        canvas.text("Upgraded", (words + width, room.top - 13), _LABEL)
        for index, name in enumerate(factions):
            row = FRect(room.left, room.top + index * pitch, room.width, pitch - 2)
            faction, y = art.components.factions[name], row.centery - 1
            self._offer(canvas, row, name, _ROW, _faction_tip(art, name))
            faces.portrait(canvas, art, name, (row.left + 22, y + 1), 38)
            canvas.text(faction.name, (row.left + 44, y), theme.HEADING, room=start - 48)
            bees = f"Workers {', '.join(map(str, faction.workers))}"
            canvas.text(bees, (row.left + start, y - 10), theme.LABEL.sized(13))
            for place, kind in enumerate(faction.resources):
                art.icon(canvas, kind, (row.left + start + 9 + 19 * place, y + 9), 18)
            for column, said in enumerate(texts.of_sides(faction)):
                style = info_panel.fitting(canvas, said, theme.BODY, width - 10, row.height)
                lines = canvas.wrap(said, style, width - 10, most=max(1, int(row.height // 13.5)))
                at = (words + column * width, y + 1)
                canvas.block(lines, at, style, style.size + 0.5, room=width - 8)


def _faction_tip(art: Art, name: str) -> Tip:
    faction = art.components.factions[name]
    plain, upgraded = texts.of_sides(faction)
    start = f"{texts.of_stock(goods.stock_of(faction.resources))}. {texts.of_spots(faction.spots)}"
    facts = (("Upgraded", upgraded), ("Workers", listed(faction.workers)), ("Has", start))
    return Tip(faction.name, plain, facts=facts)


def _mat_tip(art: Art, name: str) -> Tip:
    mat = art.components.mats[name]
    return Tip(mat.name, texts.of_mat(mat))


def _mat_card(canvas: Canvas, card: FRect, art: Art, name: str, title: str) -> None:
    sample = Player(0, mat=name)
    canvas.text(title, (card.left + 10, card.top + 15), HEADING.sized(16), room=card.width - 16)
    inside = card.inflate(-8, -6)
    beside_name = card.width > 2 * card.height
    lens = hive_view.HiveLens(
        art, sample, inside.move((64, 0) if beside_name else (0, 24)).clip(inside)
    )
    hive_view.draw(canvas, art, sample, lens)
