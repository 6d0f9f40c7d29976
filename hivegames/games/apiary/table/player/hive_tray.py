"""One's own hive along the bottom, beside the resources that it holds."""

from collections.abc import Callable

from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.table import hive_view, keys
from hivegames.games.apiary.table.art import HEADING, LIGHT, SMALL, Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements


def draw(
    canvas: Canvas,
    rect: FRect,
    inputs: ApiaryInput,
    art: Art,
    enlarge: Callable[[], None],
    shown: bool,
) -> None:
    """While the hive is enlarged it is not `shown` here, so that each hex is in one place."""
    player = inputs.me
    lit = inputs.place(canvas, keys.HIVE, rect)
    canvas.panel(rect, theme.DARK_WELL.rimmed(theme.LEGAL) if lit else theme.DARK_WELL)
    spots, spare = inputs.packer.spots(player), inputs.packer.spare(player)
    stored = f"{sum(player.stock) - sum(spare)} of {len(spots)} stored"
    canvas.text(stored, (rect.left + 12, rect.top + 17), SMALL)
    storing = isinstance(inputs.holding(canvas), keys.Stored)
    list_room = FRect(rect.left + 4, rect.top + 28, 138, rect.height - 34)
    canvas.landmark(str(keys.OVERFLOW), list_room)
    if storing:
        inputs.place(canvas, keys.OVERFLOW, list_room)
    for index, kind in enumerate(RESOURCES):
        y = list_room.top + (index + 0.5) * list_room.height / 5
        art.token(canvas, kind, (rect.left + 23, y), 26)
        inputs.rects[keys.Stock(kind)] = around((rect.left + 23, y), 26)
        row = FRect(list_room.left, y - 15, list_room.width, 30)
        if not canvas.controls.hands.grips:  # A piece in hand is dropped on what lies beneath.
            tip = Tip(kind.title(), texts.ABOUT_RESOURCES[kind])
            canvas.offer(Hotspot(str(keys.Stock(kind)), row, tip=tip))
        figure = canvas.text(str(player.stock[index]), (rect.left + 41, y), HEADING)
        if not spare[index]:
            canvas.text(kind.title(), (figure.right + 5, y + 1), LIGHT.inked(theme.MUTED))
            continue
        tag = FRect(rect.left + 66, y - 14, 76, 28)
        canvas.panel(tag, theme.Look("#7A3A10", "#7A3A10", 9, border="#F0A050"))
        canvas.text(f"{spare[index]} over", (tag.left + 29, y), SMALL)
        lost = texts.of_goods(f"{spare[index]} {kind}")
        words: str = Sentence(
            "{lost} will become favor when your turn ends. {Drag} it to a spot to keep it.",
            lost=lost,
        )
        paint = art.token_painter(kind, 22)
        token = around((tag.left + 14, y), 26)
        inputs.piece(canvas, keys.Stored(kind, "over"), token, paint, Tip("No room", words), [])
    if shown:
        lens = hive_view.HiveLens(
            art, player, FRect(rect.left + 146, rect.top + 3, rect.width - 154, rect.height - 6)
        )
        hive_view.draw(canvas, art, player, lens, inputs.board.fired)
        hive_view.offer_own(canvas, art, inputs, lens)
        hive_view.draw_stores(canvas, art, player, lens, inputs)
    else:
        words, style = "Your hive is enlarged above.", LIGHT.inked(theme.MUTED)
        canvas.text(words, rect.move(70, 0).center, style, "centre")
    button = FRect(rect.right - 40, rect.top + 6, 34, 34)
    look, tip = theme.BAR_BUTTON, Tip("Enlarge your hive")
    elements.button(canvas, "enlarge", button, "", enlarge, look, "fit", tip=tip, keeps_grip=True)
