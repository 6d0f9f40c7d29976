"""One's own hive along the bottom, beside the resources that it holds."""

from collections.abc import Callable

from pygame import FRect

from hivegames.core.sentence import Sentence
from hivegames.games.apiary.rules import goods
from hivegames.games.apiary.rules.goods import RESOURCES
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_USES = {
    "fiber": "A basic resource. It pays for farms and frames.",
    "pollen": "A basic resource. It pays for recruits, workers and frames.",
    "water": "A basic resource. It pays for farms and frames.",
    "wax": "A valuable resource. It pays for developments.",
    "honey": "A valuable resource. It pays for carvings.",
}


def draw(
    canvas: Canvas,
    rect: FRect,
    handling: Handling,
    art: Art,
    enlarge: Callable[[], None],
    shown: bool,
) -> None:
    """While the hive is enlarged it is not `shown` here, so that each hex is in one place."""
    player = handling.me
    lit = handling.place(canvas, "hive", rect)
    canvas.panel(rect, theme.DARK_WELL.rimmed(theme.LEGAL) if lit else theme.DARK_WELL)
    spots, spare = handling.packer.spots(player), handling.packer.spare(player)
    canvas.text(
        f"{sum(player.stock) - sum(spare)} of {len(spots)} stored",
        (rect.left + 12, rect.top + 17),
        arts.SMALL,
    )
    storing = handling.holding(canvas).startswith("stored:")
    list_room = FRect(rect.left + 4, rect.top + 28, 138, rect.height - 34)
    canvas.landmark("overflow", list_room)
    if storing:
        handling.place(canvas, "overflow", list_room)
    for index, kind in enumerate(RESOURCES):
        y = list_room.top + (index + 0.5) * list_room.height / 5
        art.token(canvas, kind, (rect.left + 23, y), 26)
        handling.rects[f"stock:{kind}"] = around((rect.left + 23, y), 26)
        row = FRect(list_room.left, y - 15, list_room.width, 30)
        if not canvas.controls.hands.grips:  # A piece in hand is dropped on what lies beneath.
            canvas.offer(Hotspot(f"stock:{kind}", row, tip=Tip(kind.title(), _USES[kind])))
        figure = canvas.text(
            str(player.stock[index]), (rect.left + 41, y), theme.HEADING.inked(theme.CREAM)
        )
        if not spare[index]:
            canvas.text(kind.title(), (figure.right + 5, y + 1), arts.LIGHT.inked(theme.MUTED))
            continue
        tag = FRect(rect.left + 66, y - 14, 76, 28)
        canvas.panel(tag, theme.Look("#7A3A10", "#7A3A10", 9, border="#F0A050"))
        canvas.text(f"{spare[index]} over", (tag.left + 29, y), arts.SMALL)
        lost = goods.noun((kind,), spare[index])
        words: str = Sentence(
            "{lost} will become favor when your turn ends. {Drag} it to a spot to keep it.",
            lost=lost,
        )
        paint = art.token_painter(kind, 22)
        handling.piece(
            canvas,
            f"stored:{kind}:over",
            around((tag.left + 14, y), 26),
            paint,
            Tip("No room", words),
            [],
        )
    if shown:
        lens = hive_view.HiveLens(
            art, player, FRect(rect.left + 146, rect.top + 3, rect.width - 154, rect.height - 6)
        )
        hive_view.draw(canvas, art, player, lens, handling.board.fired)
        hive_view.offer_own(canvas, art, handling, lens)
        hive_view.draw_stores(canvas, art, player, lens, handling)
    else:
        words, style = "Your hive is enlarged above.", arts.LIGHT.inked(theme.MUTED)
        canvas.text(words, rect.move(70, 0).center, style, "centre")
    button = FRect(rect.right - 40, rect.top + 6, 34, 34)
    elements.button(
        canvas,
        "enlarge",
        button,
        "",
        enlarge,
        theme.BAR_BUTTON,
        "fit",
        tip=Tip("Enlarge your hive"),
        keeps_grip=True,
    )
