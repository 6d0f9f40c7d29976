"""Sheets that lie over the board for a while, and the one that enlarges a hive."""

from collections.abc import Callable

from pygame import FRect

from hivegames.core.words import count
from hivegames.games.apiary.rules import hive
from hivegames.games.apiary.rules.goods import RESOURCES
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import faces, hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.hive_view import HiveLens
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

SHEET = theme.Look("#3A2614", "#22150A", 18, "#120A04", 3, theme.BRASS, 2, shadow=18)
_HEADING = theme.HEADING.sized(21).inked(theme.GOLD)


def sheet(
    canvas: Canvas, rect: FRect, handling: Handling, title: str, close: Callable[[], None] | None
) -> FRect:
    canvas.panel(rect, SHEET)
    handling.cover(canvas, rect)
    canvas.landmark("drawer", rect)
    canvas.text(title, (rect.left + 20, rect.top + 26), _HEADING, room=rect.width - 90)
    if close:
        elements.button(
            canvas,
            "shut",
            FRect(rect.right - 50, rect.top + 9, 39, 39),
            "",
            close,
            theme.BAR_BUTTON,
            "cross",
        )
    return FRect(rect.left + 20, rect.top + 52, rect.width - 40, rect.height - 66)


def draw_hive(
    canvas: Canvas, rect: FRect, handling: Handling, art: Art, seat: int, close: Callable[[], None]
) -> None:
    player, own = handling.board.players[seat], seat == handling.view.seat
    room = sheet(canvas, rect, handling, f"{handling.port.seats[seat].possessive} hive", close)
    facts = FRect(room.topleft, (216, room.height))
    for index, kind in enumerate(RESOURCES):
        at = (facts.left + 16 + 42 * index, facts.top + 16)
        art.token(canvas, kind, at, 30)
        canvas.text(
            str(player.stock[index]),
            (at[0], at[1] + 28),
            theme.HEADING.inked(theme.CREAM),
            "centre",
        )
    lines = (
        f"{count(player.cards, 'card')} in hand",
        f"{count(player.explored, 'explore token')}",
        f"Landing area: {', '.join(map(str, player.landing)) or 'empty'}",
        f"Planted: {len(player.planted)} of {hive.seed_slots(art.components, player)}",
    )
    y = facts.top + 76
    for line in lines:
        canvas.text(line, (facts.left, y), arts.LIGHT)
        y += 20
    shown = None if own else handling.port.open_view(seat)
    for index, name in enumerate((*player.planted, *(shown.hand if shown else ()))[:8]):
        row = FRect(facts.left + index % 2 * 106, y - 6 + index // 2 * 28, 102, 25)
        planted = name in player.planted
        canvas.panel(
            row,
            theme.Look("#3F9A78", "#1F5E48", 7) if planted else arts.WELL.rimmed(theme.MUTED, 1),
        )
        canvas.text(art.components.seeds[name].name, row.center, arts.LIGHT, "centre", 96)
        canvas.offer(
            Hotspot(
                f"seed:{name}",
                row,
                tip=faces.card_tip(art, name, "It is planted." if planted else "It is in hand."),
            )
        )
    if player.reserve:
        canvas.text("Reserve", (facts.left, facts.bottom - 84), arts.LIGHT)
    for index, name in enumerate(player.reserve):
        at = (facts.left + 30 + 60 * index, facts.bottom - 36)
        faces.tile(canvas, art, name, at, 34)
        canvas.offer(Hotspot(f"reserve:{name}", around(at, 58), tip=faces.tile_tip(art, name)))
    lens = HiveLens(
        art, player, FRect(facts.right + 10, rect.top + 16, room.width - 260, rect.height - 32)
    )
    hive_view.draw(canvas, art, player, lens, handling.board.fired)
    if own:
        hive_view.offer_own(canvas, art, handling, lens)
    else:
        hive_view.offer_tips(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, handling if own else None)
