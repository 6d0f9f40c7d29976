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
from hivegames.games.apiary.table.player.hive_tray import HiveTray
from hivegames.games.apiary.table.sheets.base import sheet
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw(
    canvas: Canvas,
    rect: FRect,
    inputs: ApiaryInput,
    art: Art,
    seat: int,
    tray: HiveTray,
    close: Callable[[], None],
) -> None:
    player, own = inputs.board.players[seat], seat == inputs.view.seat
    room = sheet(canvas, rect, inputs, f"{inputs.port.seats[seat].possessive} hive", close)
    facts = FRect(room.topleft, (room.width, 100))
    for index, kind in enumerate(RESOURCES):
        at = (facts.left + 14 + 58 * index, facts.top + 12)
        art.token(canvas, kind, at, 28)
        canvas.text(str(player.stock[index]), (at[0] + 18, at[1]), HEADING)
    lines = (
        f"{count(player.cards, 'card')} in hand",
        f"{count(player.explored, 'explore token')}",
        f"Landing area: {', '.join(map(str, player.landing)) or 'empty'}",
        f"Planted: {len(player.planted)} of {hive.seed_slots(art.components, player)}",
    )
    for index, line in enumerate(lines):
        canvas.text(
            line, (facts.left + 140 * (index // 2), facts.top + 44 + 20 * (index % 2)), LIGHT
        )
    shown = None if own else inputs.port.open_view(seat)
    across = int((facts.width - 140 * bool(player.reserve)) // 102)
    for index, name in enumerate((*player.planted, *(shown.hand if shown else ()))):
        down, column = divmod(index, across)
        row = FRect(facts.left + column * 102, facts.top + 80 + down * 28, 99, 25)
        facts.union_ip(row)
        planted = name in player.planted
        canvas.panel(
            row, theme.Look("#3F9A78", "#1F5E48", 7) if planted else WELL.rimmed(theme.MUTED, 1)
        )
        canvas.text(art.components.seeds[name].name, row.center, LIGHT, "centre", 94)
        tip = faces.card_tip(art, name, "It is planted." if planted else "It is in hand.")
        canvas.offer(Hotspot(f"seed:{name}", row, tip=tip))
    if player.reserve:
        canvas.text("Reserve, to buy from", (facts.right, facts.top + 88), LIGHT, "right")
    for index, name in enumerate(player.reserve):
        at = (facts.right - 32 - 62 * index, facts.top + 38)
        faces.tile(canvas, art, name, at, 35)
        tip = faces.tile_tip(art, name, "It is in the reserve.")
        canvas.offer(Hotspot(f"reserve:{name}", around(at, 60), tip=tip))
    below = FRect(rect.left + 8, facts.bottom + 4, rect.width - 16, rect.bottom - facts.bottom - 14)
    if own:
        tray.draw_hive(canvas, below)
        return
    lens = HiveLens(art, player, below)
    hive_view.draw(canvas, art, player, lens, inputs.board.fired)
    hive_view.offer_tips(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
