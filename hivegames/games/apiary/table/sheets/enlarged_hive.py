"""The sheet that enlarges a hive."""

from collections.abc import Callable

from pygame import FRect

from hivegames.core.text.words import count
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.table import faces, hive_view
from hivegames.games.apiary.table.art import HEADING, LIGHT, WELL, Art
from hivegames.games.apiary.table.hive_view import HiveLens
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, seat: int, close: Callable[[], None]
) -> None:
    player, own = inputs.board.players[seat], seat == inputs.view.seat
    room = sheet(canvas, rect, inputs, f"{inputs.port.seats[seat].possessive} hive", close)
    facts = FRect(room.topleft, (216, room.height))
    for index, kind in enumerate(RESOURCES):
        at = (facts.left + 16 + 42 * index, facts.top + 16)
        art.token(canvas, kind, at, 30)
        canvas.text(str(player.stock[index]), (at[0], at[1] + 28), HEADING, "centre")
    lines = (
        f"{count(player.cards, 'card')} in hand",
        f"{count(player.explored, 'explore token')}",
        f"Landing area: {', '.join(map(str, player.landing)) or 'empty'}",
        f"Planted: {len(player.planted)} of {hive.seed_slots(art.components, player)}",
    )
    y = facts.top + 76
    for line in lines:
        canvas.text(line, (facts.left, y), LIGHT)
        y += 20
    shown = None if own else inputs.port.open_view(seat)
    for index, name in enumerate((*player.planted, *(shown.hand if shown else ()))[:8]):
        row = FRect(facts.left + index % 2 * 106, y - 6 + index // 2 * 28, 102, 25)
        planted = name in player.planted
        canvas.panel(
            row, theme.Look("#3F9A78", "#1F5E48", 7) if planted else WELL.rimmed(theme.MUTED, 1)
        )
        canvas.text(art.components.seeds[name].name, row.center, LIGHT, "centre", 96)
        tip = faces.card_tip(art, name, "It is planted." if planted else "It is in hand.")
        canvas.offer(Hotspot(f"seed:{name}", row, tip=tip))
    if player.reserve:
        canvas.text("Reserve", (facts.left, facts.bottom - 84), LIGHT)
    for index, name in enumerate(player.reserve):
        at = (facts.left + 30 + 60 * index, facts.bottom - 36)
        faces.tile(canvas, art, name, at, 34)
        canvas.offer(Hotspot(f"reserve:{name}", around(at, 58), tip=faces.tile_tip(art, name)))
    lens = HiveLens(
        art, player, FRect(facts.right + 10, rect.top + 16, room.width - 260, rect.height - 32)
    )
    hive_view.draw(canvas, art, player, lens, inputs.board.fired)
    if own:
        hive_view.offer_own(canvas, art, inputs, lens)
    else:
        hive_view.offer_tips(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, inputs if own else None)
