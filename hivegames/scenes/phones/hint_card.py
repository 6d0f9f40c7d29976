"""What the coach says on a phone, and a picture of a move that is to be made at the computer."""

from typing import Any

import pygame
from pygame import FRect, Surface, Vector2

from hivegames.phones.screen import TARGET
from hivegames.scenes.offscreen_table import OffscreenTable
from hivegames.scenes.phones.parts import GAP
from hivegames.session.base import AnyPort
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching import ghost_hand
from hivegames.ui.coaching.speech import SPEECH, Saying
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import art, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, info_panel, spotlight

_HEIGHT, _WIDTH = 168, 220  # At most upright, and sideways.
_MARGIN = 260  # Of the table, round the move.


def split(canvas: Canvas, room: FRect, saying: Saying) -> tuple[FRect, FRect]:
    """The card's room, and what is left."""
    if room.height <= room.width:
        width = min(_WIDTH, room.width / 4)
        return room.move_to(width=width), room.clip(room.move(width + GAP, 0))
    words, style = phrased(saying.words, canvas.controls), canvas.reading(theme.BODY)
    height = min(_HEIGHT, canvas.height_of(words, style, room.width - 20) + TARGET + 24)
    return room.move_to(height=height), room.clip(room.move(0, height + GAP))


def draw(canvas: Canvas, card: FRect, saying: Saying) -> None:
    canvas.panel(card, theme.CARD.rimmed(theme.HALO, 2.5))
    canvas.offer(Hotspot(SPEECH, card))
    room = card.inflate(-20, -18)
    words = phrased(saying.words, canvas.controls)
    style = info_panel.fitting(canvas, words, theme.BODY, room.width, room.height - TARGET - 4)
    canvas.paragraph(words, room.topleft, room.width, style)
    width = (room.width + GAP) / len(saying.replies)
    for index, reply in enumerate(saying.replies):
        rect = FRect(room.left + index * width, room.bottom - TARGET, width - GAP, TARGET)
        look = theme.MAIN if reply.main else theme.PLAIN_BUTTON
        elements.button(canvas, f"{SPEECH}:{reply.id}", rect, reply.label, reply.action, look)


def draw_on_table(canvas: Canvas, room: FRect, computer: Canvas, port: AnyPort, move: Any) -> None:
    """The computer must not point the way, since a hint tells of the secrets behind it."""

    def make() -> Surface:
        unseen = OffscreenTable(port)
        whole = unseen.draw(computer)
        gesture = unseen.table.gesture(move, whole.places)
        ends = whole.locate(gesture.source, gesture.target or "") if gesture else []
        spotlight.ring(whole, ends, tone="#FFFFFF")
        if ends[1:]:
            ghost_hand.arrow(whole, ends[0], ends[1], "#FFFFFF")
        span = ends[0].unionall(ends).inflate(_MARGIN, _MARGIN) if ends else whole.rect
        size = Vector2(room.size) * max(1, span.width / room.width, span.height / room.height)
        part = around(span.center, *size).clamp(whole.rect).clip(whole.rect)
        whole.rub_out(text for text in whole.texts if not part.contains(text.rect))
        area = FRect([edge * whole.scale for edge in part]).clip((0, 0), whole.size)
        ratio = canvas.scale * room.width / size.x / whole.scale
        picture = pygame.transform.smoothscale_by(whole.painted().subsurface(area), ratio)
        return art.rounded(picture, 12, canvas.scale)

    canvas.hide_text(room)
    canvas.panel(room, theme.DARK_WELL)
    canvas.offer(Hotspot("hint-picture", room))
    canvas.blit(canvas.art.get(("hint", port.seat_view, move, *room.size), make), room.center)
