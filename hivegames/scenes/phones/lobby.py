"""A phone's page away from the table: it picks a seat, or waits for the computer."""

import functools
import math

from pygame import FRect

from hivegames.phones.group import Group
from hivegames.phones.phone import NEW_SEAT, Phone
from hivegames.phones.screen import TARGET, Page
from hivegames.scenes.phones import parts
from hivegames.scenes.phones.seating import Seating
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_HEAD = 112
_ASKED = "This is phone {number}. Now press Allow on the computer, to let it in."
_NONE_FREE = "No seat is free. On the computer, give one to a person, or take one back."


class Lobby(Page):
    def __init__(self, group: Group, seating: Seating, phone: Phone, waiting: str) -> None:
        """`waiting` is for a phone that has a seat."""
        self._group, self.seating, self._phone, self.waiting = group, seating, phone, waiting
        self.title = seating.title

    def state(self) -> object:
        seats = [(seat.name, seat.colour) for seat in self.seating.seats]
        return self._phone.seat, self._phone.asks_for, self._free, seats

    @property
    def _free(self) -> list[int]:
        """A seat whose phone is away may be asked for, since that phone may be flat."""
        people = (index for index, seat in enumerate(self.seating.seats) if seat.is_person)
        free = [seat for seat in people if not (has := self._group.at(seat)) or has.away]
        return free + [NEW_SEAT] * self.seating.can_add_seat

    def draw(self, canvas: Canvas) -> None:
        phone, free = self._phone, self._free
        parts.wood(canvas)
        if phone.seat is not None:
            who = self.seating.seats[phone.seat]
            parts.card(canvas, who, f"{who.possessive} seat", self.waiting)
            return
        room = canvas.rect.inflate(-16, -16)
        across = 1 if room.height > room.width else 3
        width, rows = min(room.width, 400 + 160 * (across - 1)), math.ceil(len(free) / across)
        pitch = max(TARGET + 4, min(68, (room.height - _HEAD - 10) / max(1, rows)))
        card = around(room.center, width, _HEAD + rows * pitch + 10)
        canvas.panel(card, theme.SHEET)
        canvas.text(self.title, (card.centerx, card.top + 32), theme.TITLE, "centre")
        words = phone.news or ("Which seat is yours?" if free else _NONE_FREE)
        if phone.asks_for is not None:
            words = _ASKED.format(number=phone.number)
        lines = canvas.wrap(words, theme.BODY, width - 24, most=3)
        canvas.block(lines, (card.centerx, card.top + 78), theme.BODY, 18, "centre", width - 24)
        each = (width - 20) / max(1, min(across, len(free)))
        for index, seat in enumerate(free):
            row, column = divmod(index, across)
            corner = (card.left + 12 + column * each, card.top + _HEAD + row * pitch)
            self._draw_seat(canvas, FRect(corner, (each - 4, pitch - 4)), seat)

    def _draw_seat(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        ask = functools.partial(self._phone.ask_for, seat)
        spot_id = "seat:new" if seat == NEW_SEAT else f"seat:{seat}"
        elements.choice(canvas, spot_id, rect, self._phone.asks_for == seat, ask)
        at, name = (rect.left + 26, rect.centery - 2), "A new seat"
        if seat == NEW_SEAT:
            canvas.icon("plus", at, 24)
        else:
            name = self.seating.seats[seat].name
            elements.emblem(canvas, self.seating.seats[seat].colour, at, 32)
        canvas.text(name, (rect.left + 50, at[1]), theme.HEADING.sized(20), room=rect.width - 58)
