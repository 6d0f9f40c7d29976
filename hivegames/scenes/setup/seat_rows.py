"""The setup's list of seats."""

import functools

from pygame import FRect

from hivegames.core.setup import Option
from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, dropdown
from hivegames.scenes.setup.form import Form
from hivegames.session import seats
from hivegames.storage.settings import TEAM
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import TextFields

_HEIGHT, _HELP_HEIGHT = 44, 37


class SeatRows:
    def __init__(self, app: App, form: Form, fields: TextFields) -> None:
        self._app, self._form, self._fields = app, form, fields

    def draw(self, canvas: Canvas, room: FRect) -> None:
        form = self._form
        pitch = min(58, room.height / form.variant.players[-1])
        if form.variant.help:  # For a bot too, so that no row moves when a seat changes hands.
            pitch = _HEIGHT + _HELP_HEIGHT + 10
        for seat in range(len(form.seats)):
            row = FRect(room.x, room.y + seat * pitch, room.width, _HEIGHT)
            self._draw_seat(canvas, row, seat)
            if form.variant.help:
                self._draw_help(canvas, row, form.variant.help, seat)
        if 1 < len(form.seats) < form.spec.players[-1]:
            rect = FRect(room.left + 52, room.top + len(form.seats) * pitch, 176, _HEIGHT)
            elements.button(canvas, "add-seat", rect, "Add a player", form.add_player, icon="plus")

    def _draw_help(self, canvas: Canvas, row: FRect, option: Option, seat: int) -> None:
        rect = FRect(row.left + 104, row.bottom + 3, 414, _HELP_HEIGHT)
        at = (row.left + 56, rect.centery)
        if not (self._form.help and self._form.seats[seat].is_person):
            why = "A bot needs no help." if self._form.help else "These options allow no help."
            canvas.text(why, at, canvas.reading(theme.LABEL), room=rect.width)
            return
        canvas.text(option.label, at, canvas.reading(theme.BODY), room=44)
        choices = [(choice.value, choice.label, choice.about) for choice in option.choices]
        choose = functools.partial(self._form.set_help, seat)
        elements.segments(canvas, f"help:{seat}", rect, choices, self._form.help_of(seat), choose)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        form, choice = self._form, self._form.seats[seat]
        token = FRect(row.topleft, (_HEIGHT, _HEIGHT))
        elements.emblem(
            canvas, choice.colour, token.center, 43 if canvas.hovered(f"colour:{seat}") else 40
        )
        colours = [(colour, colour.title(), "") for colour in theme.PLAYER_COLOURS]
        recolour = functools.partial(form.set_colour, seat)
        picks = PickList(self._app, token, colours, choice.colour, recolour)
        tip = Tip(choice.colour.title(), Sentence("{Click for} another colour."))
        canvas.offer(Hotspot(f"colour:{seat}", token, lambda: self._app.push(picks), tip))

        right = row.right
        if len(form.variant.players) > 1:
            right -= _HEIGHT + 8
            if len(form.seats) > form.variant.players[0]:
                rect = FRect(right + 8, row.top, _HEIGHT, _HEIGHT)
                remove = functools.partial(form.remove_seat, seat)
                elements.button(
                    canvas,
                    f"remove:{seat}",
                    rect,
                    "",
                    remove,
                    icon="cross",
                    tip=Tip("Remove this seat"),
                )
        for option in (option for option in form.options if option.per_seat):
            dropdown(
                self._app,
                canvas,
                f"{option.name}:{seat}",
                FRect(right - 152, row.top, 152, _HEIGHT),
                [(c.value, c.label, c.about) for c in option.choices],
                form.value(option, seat),
                functools.partial(form.set_value, option, seat),
            )
            right -= 160

        if form.can_be_coached:
            right -= 138
            if choice.is_person:
                rect, coach = (
                    FRect(right + 14, row.top, 116, _HEIGHT),
                    functools.partial(setattr, choice, "coach"),
                )
                about = (
                    "Offers to take back a turn that throws much away. Each offer counts as a hint."
                )
                elements.switch(canvas, f"coach:{seat}", rect, "Coach", choice.coach, coach, about)

        rect = FRect(right - 158, row.top, 158, _HEIGHT)
        kinds = seats.kind_choices(form.spec, form.variant.teams)
        set_kind, icon = functools.partial(form.set_kind, seat), seats.kind_icon(choice.kind)
        dropdown(self._app, canvas, f"kind:{seat}", rect, kinds, choice.kind, set_kind, icon)

        field = FRect(token.right + 8, row.top, rect.left - token.right - 16, _HEIGHT - 1)
        hint = "Names, with commas" if choice.kind == TEAM else seats.default_name(form.seats, seat)
        rename = functools.partial(setattr, choice, "name")
        self._fields.draw(canvas, f"name:{seat}", field, choice.name, hint, rename)
