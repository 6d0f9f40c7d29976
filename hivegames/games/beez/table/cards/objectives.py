"""The cards down the left: everyone's three, and one's own two."""

import functools

from pygame import FRect

from hivegames.core.text.words import listed, signed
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
from hivegames.ui.widgets import marks

_HEADER, _GAP, _KEPT = 24, 6, 2
_CAPTION = theme.HEADING.sized(15).inked(theme.CREAM)


def draw(
    canvas: Canvas, column: FRect, inputs: BeezInput, art: Art, changes: dict[str, int]
) -> None:
    """`changes` is what the token in hand would do to each card's points."""
    view = inputs.view
    pitch = min(150, (column.height - 2 * _HEADER - 18) / 5)
    canvas.text("Everyone scores these", (column.left + 6, column.top + 10), _CAPTION)
    for index, name in enumerate(view.board.public):
        rect = FRect(column.left, column.top + _HEADER + index * pitch, column.width, pitch - _GAP)
        _draw_card(canvas, rect, inputs, art, name, changes)

    canvas.landmark(
        "public-cards", FRect(column.topleft, (column.width, _HEADER + 3 * pitch - _GAP))
    )

    height = _HEADER + 2 * pitch + 14
    tray = FRect(column.left - 6, column.bottom - height, column.width + 12, height)
    table_parts.tray(canvas, tray)
    canvas.landmark("secret-cards", tray)
    who = inputs.port.seats[view.seat]
    caption = f"{who.possessive} secret cards"
    canvas.text(caption, (column.left + 6, tray.top + 16), _CAPTION, room=column.width - 12)
    shown = inputs.cards_shown(view.seat)
    for index in range(_KEPT):
        rect = FRect(
            column.left, tray.top + _HEADER + 7 + index * pitch, column.width, pitch - _GAP
        )
        if len(view.hand) > _KEPT:
            canvas.panel(rect, theme.DARK_WELL)
        elif shown:
            _draw_card(canvas, rect, inputs, art, shown[index], changes)
        else:
            spot_id = f"secret:{index}"
            card_art.back(canvas, rect, "Peek", canvas.hovered(spot_id))
            canvas.offer(Hotspot(spot_id, rect, functools.partial(inputs.peek, rect)))


def hovered(canvas: Canvas) -> str | None:
    """The name of the card under a pointer."""
    spots = (pointer.over for pointer in canvas.controls.pointers.values() if pointer.over)
    under = (spot.key for spot in spots if canvas.hovered(spot.id))
    return next((key.name for key in under if isinstance(key, keys.Card)), None)


def tip(inputs: BeezInput, art: Art, name: str, seats: list[int]) -> Tip:
    card, combs = art.components.cards[name], inputs.board.combs
    scores = (f"{inputs.port.seats[s].name} {earned(card, combs[s]).points}" for s in seats)

    def picture(canvas: Canvas, rect: FRect) -> None:
        diagrams.draw(canvas, rect.inflate(0, -4), art, card.each)

    return Tip(card.name, f"{card_text(card)} So far: {listed(scores)}.", picture, (250, 150))


def _draw_card(
    canvas: Canvas, rect: FRect, inputs: BeezInput, art: Art, name: str, changes: dict[str, int]
) -> None:
    view, card = inputs.view, art.components.cards[name]
    points = earned(card, view.board.combs[view.seat]).points
    key, change = keys.Card(name), changes.get(name, 0)
    lit = change or canvas.hovered(str(key))
    card_art.face(canvas, rect, art, card, points, theme.HALO if lit else None)
    canvas.rather_clear.append(rect)
    if change:
        marks.points(canvas, signed(change), (rect.right + 10, rect.top + 17), change > 0)
    seats = list(range(len(view.in_hands))) if name in view.board.public else [view.seat]
    hide = None if name in view.board.public else inputs.port.stop_peeking
    canvas.offer(Hotspot(str(key), rect, hide, tip(inputs, art, name, seats), key=key))
