"""What every table is made of: wood, felt, a tray, and a card for each seat."""

import functools
from typing import Any

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.text.words import count
from hivegames.session.seats import Seat
from hivegames.storage import folders
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, kind_of
from hivegames.ui.input.hotspots import Grip, Hotspot, Role
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, popups

MARGIN = 12
COLUMN_WIDTH = 240
TURN_BUTTONS = (92, 42)  # The room that they take.
_TRAY = theme.Look("#8A5A30", "#8A5A30", 20, side="#4A2C14", depth=4, shadow=10)


def wood(canvas: Canvas) -> None:
    """The bare table, with the top bar's brass. Like `felt`, it belongs in a layer."""
    canvas.texture("wood", canvas.rect)
    width, height = canvas.rect.width, theme.BAR_HEIGHT
    shade = svg.fade("shade", theme.SHADOW, theme.SHADOW, (0.6, 0))
    shade += svg.rect(-width / 2, -6, width, 12, 0, svg.fill("url(#shade)"))
    canvas.shape(shade, (width / 2, height + 5), (width, 12))
    canvas.bar(FRect(0, height - 3, width, 2), theme.BRASS)


def felt(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, theme.Look("#122823", "#122823", 12, shadow=8))
    canvas.texture("felt", rect, 12)
    # Side by side, since a dashed outline that closes on itself is drawn with a stray line.
    x, y = rect.width / 2 - 12, rect.height / 2 - 12
    sides = f"M{8 - x} {-y}H{x - 8}M{8 - x} {y}H{x - 8}M{-x} {8 - y}V{y - 8}M{x} {8 - y}V{y - 8}"
    canvas.shape(svg.path(sides, svg.stroke("#C9B877", 1.2, 6, 0.3)), rect.center, rect.size)
    fern = canvas.art.sprite(folders.SPRITES / "backdrops/fern.svg", canvas.pixels(170))
    canvas.blit(fern, (rect.left + 100, rect.top + 108), 0.1)
    canvas.blit(pygame.transform.flip(fern, True, True), (rect.right - 104, rect.bottom - 250), 0.1)


def felt_between(canvas: Canvas, left: float, right: float) -> tuple[FRect, FRect, FRect]:
    """Starts a frame with the felt between two columns of these widths. Returns all three."""
    top = theme.BAR_HEIGHT + 6
    height = canvas.rect.height - top - 6
    first = FRect(MARGIN, top, left, height)
    last = FRect(canvas.rect.right - MARGIN - right, top, right, height)
    middle = FRect(first.right + MARGIN, top, last.left - first.right - 2 * MARGIN + 2, height - 2)

    def background() -> None:
        wood(canvas)
        felt(canvas, middle)

    canvas.layer(("felt between", left, right), background)
    return first, middle, last


def dock(canvas: Canvas, felt: FRect, label: str) -> Vector2:
    """A well in the felt's corner, for a piece that waits to be put down. Returns its place."""
    well = FRect(felt.right - 122, felt.bottom - 124, 110, 112)
    canvas.panel(well, theme.DARK_WELL)
    canvas.keep_clear.append(well)
    style = theme.LABEL.inked(theme.CREAM)
    canvas.text(label, (well.centerx, well.bottom - 16), style, "centre", well.width - 8)
    return dock_point(felt)


def dock_point(felt: FRect) -> Vector2:
    return Vector2(felt.right - 67, felt.bottom - 78)


def tray(canvas: Canvas, rect: FRect, well: FRect | None = None) -> None:
    canvas.panel(rect, _TRAY)
    face = FRect(rect.topleft, (rect.width, rect.height - _TRAY.depth))
    canvas.texture("oak", face, _TRAY.radius)
    canvas.panel(face, theme.Look("#000000", "#000000", 20, opacity=0).rimmed("#C79A5B", 1.4))
    if well:
        canvas.panel(well, theme.DARK_WELL)
    canvas.rather_clear.append(well or rect)


def seat_card(
    canvas: Canvas,
    rect: FRect,
    seat: Seat,
    status: str,
    figure: str,
    unit: str = "",
    active: bool = False,
) -> None:
    """A card with a seat's emblem, name, status and one big figure along its top."""
    canvas.panel(rect, theme.CARD.rimmed(theme.HALO) if active else theme.CARD)
    canvas.rather_clear.append(rect)
    _card_heading(canvas, rect, seat.on_card, seat.colour, status, figure, unit)


@cached_drawing
def _card_heading(
    canvas: Canvas, rect: FRect, name: str, colour: str, status: str, figure: str, unit: str
) -> None:
    y = rect.top + 25
    elements.emblem(canvas, colour, (rect.left + 27, y), 32)
    right = canvas.text(unit, (rect.right - 12, y + 1), theme.LABEL.sized(15), "right").left
    right = canvas.text(figure, (right - 4 * bool(unit), y), theme.HEADING.sized(22), "right").left
    left = rect.left + 51
    room = right - left - 6
    canvas.text(name, (left, y - 8 * bool(status)), theme.HEADING, room=room)
    canvas.text(status, (left, y + 11), canvas.reading(theme.LABEL.sized(13)), room=room)


@cached_drawing
def pips(canvas: Canvas, rect: FRect, filled: int, total: int, colour: str) -> None:
    """Progress as a row of little hexes, or as a bar if there are too many for that."""
    tone = theme.PLAYER_COLOURS[colour]
    if total > 26:
        track = rect.inflate(0, 10 - rect.height)
        canvas.panel(track, theme.PAPER_WELL)
        if filled:
            with canvas.clipped_to(FRect(track.topleft, (track.width * filled / total, 10))):
                canvas.panel(track, theme.Look(tone, tone, 9, border=theme.darker(tone, 0.4)))
        return
    pitch = min(19.0, rect.width / total)
    radius = pitch * 0.53
    for index in range(total):
        done = index < filled
        body = svg.hexagon(radius, svg.fill(tone if done else "#FBF1D8"))
        body += svg.hexagon(radius, svg.stroke(theme.darker(tone, 0.4) if done else "#C4A873", 1))
        canvas.shape(body, (rect.left + pitch * (index + 0.5), rect.centery), (24, 24))


def cover(canvas: Canvas, card: FRect, seat: Seat, heading: str, words: str) -> FRect:
    """A card that asks for one person. Returns the room for its button."""
    canvas.panel(card, theme.SHEET)
    elements.emblem(canvas, seat.colour, (card.centerx, card.top + 54), 62)
    canvas.text(heading, (card.centerx, card.top + 116), theme.TITLE, "centre", card.width - 40)
    margin = card.width * 0.07
    corner, width = (card.left + margin, card.top + 142), card.width - 2 * margin
    canvas.paragraph(words, corner, width, theme.BODY, "centre")
    canvas.offer(Hotspot(f"cover:{seat.colour}", card))
    return around((card.centerx, card.bottom - 54), min(240, width), 54)


def secret_cover(
    canvas: Canvas,
    centre: Point,
    inputs: MoveInput[Any, Any, Any, Any],
    cards: int,
    width: float = 520,
) -> None:
    """It lies over a secret choice until its owner has the screen to themselves."""
    if inputs.port.on_phone or not inputs.can_act:  # Its button could only refuse.
        return
    seat = inputs.port.seats[inputs.port.seat]
    choice = count(cards, "secret card")
    words = f"Everyone else, look away: there are {choice} to choose from."
    heading = f"Pass to {seat.name}" if inputs.port.changes_hands else f"Only for {seat.name}"
    button = cover(canvas, around(centre, width, 290), seat, heading, words)
    look = functools.partial(inputs.peek, button)
    elements.button(
        canvas, "ready", button, "Show my cards", look, theme.MAIN, "eye", 20, role=Role.BEGIN
    )


def turn_buttons(canvas: Canvas, grip: Grip, piece: FRect, room: FRect | None = None) -> None:
    """Two buttons, by default beside the selected piece, so that one mouse button is enough."""
    if kind_of(grip.who) in (KEYBOARD, GAMEPAD):
        return
    room = room or popups.place(canvas, TURN_BUTTONS, piece, 6)
    for icon, sixths, way in (("turn-back", -1, "left"), ("turn", 1, "right")):
        elements.button(
            canvas,
            f"turn:{way}",
            around((room.centerx + sixths * 24, room.centery), 42),
            "",
            functools.partial(canvas.controls.hands.turn, grip, sixths),
            theme.MAIN,
            icon,
            size=21,
            keeps_grip=True,
        )


def twist_marks(canvas: Canvas, centre: Vector2, radius: float) -> None:
    """Which way a slide turns the piece that is being pressed onto this cell."""
    for icon, side in (("turn-back", -1), ("turn", 1)):
        at = centre + (side * radius * 0.72, -radius - 6)
        canvas.shape(svg.circle(14, svg.fill(theme.CREAM)), at, (32, 32))
        canvas.icon(icon, at, 18, theme.INK)
