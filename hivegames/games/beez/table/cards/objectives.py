"""The cards down the left: everyone's three, and one's own two."""

import functools

from pygame import FRect

from hivegames.core.text.words import listed, signed
from hivegames.games.beez.rules.patterns import Shape
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.table import keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art, diagrams
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.games.beez.text.components import card_text
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

KEPT = 2
_HEADER, _TRAY_HEADER, _GAP, _TALLEST = 20, 32, 3, 175
_CAPTION = theme.HEADING.sized(15).inked(theme.CREAM)


def draw(
    canvas: Canvas, column: FRect, inputs: BeezInput, art: Art, changes: dict[str, int]
) -> None:
    """`changes` is what the token in hand would do to each card's points."""
    pitch = min(_TALLEST, (column.height - _HEADER - _TRAY_HEADER - 8) / 5)
    draw_public(canvas, column.move_to(height=_HEADER + 3 * pitch), inputs, art, changes)
    height = _TRAY_HEADER + KEPT * pitch + 6
    below = FRect(column.left, column.bottom - height, column.width, height)
    draw_secret(canvas, below, inputs, art, changes)


def draw_public(
    canvas: Canvas, column: FRect, inputs: BeezInput, art: Art, changes: dict[str, int]
) -> None:
    pitch, style = min(_TALLEST, (column.height - _HEADER) / 3), canvas.reading(_CAPTION)
    canvas.text("Everyone scores these", (column.left + 8, column.top + 8), style)
    for index, name in enumerate(inputs.board.public):
        rect = FRect(column.left, column.top + _HEADER + index * pitch, column.width, pitch - _GAP)
        _draw_card(canvas, rect, inputs, art, name, changes)
    public = FRect(column.topleft, (column.width, _HEADER + 3 * pitch - _GAP))
    canvas.landmark("public-cards", public)


def draw_secret(
    canvas: Canvas, column: FRect, inputs: BeezInput, art: Art, changes: dict[str, int]
) -> None:
    view, style, tray = inputs.view, canvas.reading(_CAPTION), column.inflate(6, 0)
    pitch = min(_TALLEST, (column.height - _TRAY_HEADER - 6) / KEPT)
    table_parts.tray(canvas, tray)
    canvas.landmark("secret-cards", tray)
    room = column.width - 16
    if inputs.port.peeking and len(view.hand) == KEPT:
        room -= hide_button(canvas, inputs, (tray.right - 12, tray.top + 3)).width + 8
    caption = f"{inputs.port.seats[view.seat].possessive} secret cards"
    canvas.text(caption, (column.left + 8, tray.top + 17), style, room=room)
    shown = inputs.cards_shown(view.seat)
    for index in range(KEPT):
        top = tray.top + _TRAY_HEADER + index * pitch
        rect = FRect(column.left + 2, top, column.width - 4, pitch - _GAP)
        if len(view.hand) > KEPT:
            canvas.panel(rect, theme.DARK_WELL)
        elif shown:
            _draw_card(canvas, rect, inputs, art, shown[index], changes)
        else:
            spot_id = f"secret:{index}"
            card_art.back(canvas, rect, inputs.peek_label, canvas.hovered(spot_id))
            canvas.offer(Hotspot(spot_id, rect, functools.partial(inputs.peek, rect)))


def hide_button(canvas: Canvas, inputs: BeezInput, top_right: tuple[float, float]) -> FRect:
    rect = FRect(top_right[0] - 84, top_right[1], 84, 28)
    tip = Tip("Hide", "Turn your secret cards face down, before the others look back.")
    elements.button(
        canvas, "hide", rect, "Hide", inputs.port.stop_peeking, icon="eye", size=16, tip=tip
    )
    return rect


def hovered(canvas: Canvas) -> str | None:
    """The name of the card under a pointer."""
    spots = (pointer.over for pointer in canvas.controls.pointers.values() if pointer.over)
    under = (spot.key for spot in spots if canvas.hovered(spot.id))
    return next((key.name for key in under if isinstance(key, keys.Card)), None)


def tip(inputs: BeezInput, art: Art, name: str, seats: list[int]) -> Tip:
    card, combs = art.components.cards[name], inputs.board.combs
    scores = (f"{inputs.port.seats[s].name} {earned(card, combs[s]).points}" for s in seats)

    def picture(canvas: Canvas, rect: FRect) -> None:
        diagrams.draw(canvas, rect.inflate(0, -4), art, card)

    apart = " No token counts in two of them." * isinstance(card.each, Shape)
    words = f"{card_text(card)}{apart} So far: {listed(scores)}."
    return Tip(card.name, words, picture, (220, 104))


def _draw_card(
    canvas: Canvas, rect: FRect, inputs: BeezInput, art: Art, name: str, changes: dict[str, int]
) -> None:
    view, card = inputs.view, art.components.cards[name]
    points = earned(card, view.board.combs[view.seat]).points
    key, change = keys.Card(name), changes.get(name, 0)
    seats = list(range(len(view.in_hands))) if name in view.board.public else [view.seat]
    others = tuple(
        (inputs.port.seats[seat].colour, earned(card, view.board.combs[seat]).points)
        for seat in seats
        if seat != view.seat and canvas.roomy
    )
    card_art.face(canvas, rect, art, card, points, bool(change) or canvas.hovered(str(key)), others)
    canvas.rather_clear.append(rect)
    if change:
        marks.points(canvas, signed(change), (rect.right - 70, rect.top + 13), change > 0)
    hide = None if name in view.board.public else inputs.port.stop_peeking
    canvas.offer(Hotspot(str(key), rect, hide, tip(inputs, art, name, seats), key=key))
