"""The setup's people and bots: everyone who has been entered, and a row for each seat."""

import functools

from pygame import FRect

from hivegames.core.setup import Option
from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickColour, dropdown
from hivegames.scenes.players.person_dialog import enter_person
from hivegames.scenes.players.roster import Roster
from hivegames.scenes.setup.form import Form
from hivegames.session import seats
from hivegames.storage.players.people import Person
from hivegames.storage.settings import HUMAN, TEAM, SeatChoice
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import TextFields

_HEIGHT, _HELP_HEIGHT, _ROSTER, _LINE = 44, 37, 80, 19
_INVITATION = "Enter each person once, with New player, and the table will remember their wins."
_COACH = "Offers to take back a turn that throws much away. One taken back counts as a hint."


class SeatRows:
    def __init__(self, app: App, form: Form, fields: TextFields) -> None:
        self._app, self._form, self._fields = app, form, fields
        self._roster, self.everyone = Roster(), app.people.everyone()

    def draw(self, canvas: Canvas, room: FRect, more: bool) -> None:
        """Without `more`, a row has only what is usual, and what has been changed."""
        form = self._form
        self._draw_heading(canvas, FRect(room.topleft, (room.width, 40)))
        strip = FRect(room.left, room.top + 46, room.width, _ROSTER if self.everyone else 30)
        self._roster.draw(canvas, strip, self.everyone, [s.person for s in form.seats], self._tap)
        if not self.everyone:
            canvas.text(_INVITATION, strip.midleft, theme.LABEL.sized(15), room=strip.width)
        top = strip.bottom + 12
        pitch = min(60, (room.bottom - top) / form.variant.players[-1])
        if form.variant.help:  # For a bot too, so that no row moves when a seat changes hands.
            pitch = _HEIGHT + _HELP_HEIGHT + 10
        for seat in range(len(form.seats)):
            row = FRect(room.x, top + seat * pitch, room.width, _HEIGHT)
            self._draw_seat(canvas, row, seat, more)
            if form.variant.help:
                self._draw_help(canvas, row, form.variant.help, seat)
        below = room.move(0, top + len(form.seats) * pitch - room.top).clip(room)
        if form.variant.help and form.help and below.height >= 3 * _LINE:
            lines = [f"{one.label}: {one.about}" for one in form.variant.help.choices]
            at = (below.left + 100, below.top + 1.5 * _LINE)
            canvas.block(lines, at, theme.LABEL, _LINE, room=below.width - 100)

    @property
    def _no_room(self) -> str:
        spec = self._form.spec
        return f"There is no room: {spec.title} has {spec.players[-1]} seats. Remove one first."

    def _draw_heading(self, canvas: Canvas, row: FRect) -> None:
        form, right = self._form, row.right
        canvas.text("Who is playing", row.midleft, theme.HEADING.sized(20))
        full = self._no_room if form.is_full else None
        for spot_id, label, icon, width, action, why_not in (
            ("add-bot", "Add a bot", "bot", 132, form.add_bot, full),
            ("add-guest", "Add a guest", "who", 146, self._add_guest, full),
            ("new-player", "New player", "plus", 146, self._enter, None),
        ):
            rect = FRect(right - width, row.top, width, row.height)
            elements.button(
                canvas, spot_id, rect, label, action, icon=icon, size=16, why_not=why_not
            )
            right = rect.left - 8

    def _add_guest(self) -> None:
        self._form.add_person(SeatChoice(HUMAN, ""))

    def _enter(self) -> None:
        def seat(person: Person) -> None:
            """A guest who had this very name was them."""
            self.everyone = self._app.people.everyone()
            self._roster.bring_into_view(person.id)
            for guest in self._form.seats:
                if guest.kind == HUMAN and guest.name.strip().casefold() == person.name.casefold():
                    guest.name = ""
            self._form.add_person(person.seat())

        enter_person(self._app, seat)

    def _tap(self, person: Person) -> None:
        form, controls = self._form, self._app.controls
        controls.play_sound("click")
        seated = [seat.person for seat in form.seats]
        if person.id in seated:
            form.remove_seat(seated.index(person.id))
        elif not form.add_person(person.seat()):
            controls.say_why(
                self._no_room, controls.hotspots[f"person:{self.everyone.index(person)}"].rect
            )

    def _draw_help(self, canvas: Canvas, row: FRect, option: Option, seat: int) -> None:
        rect = FRect(row.left + 146, row.bottom + 3, 414, _HELP_HEIGHT)
        at = (row.left + 100, rect.centery)
        if not (self._form.help and self._form.seats[seat].is_person):
            why = "A bot needs no help." if self._form.help else "These options allow no help."
            canvas.text(why, at, canvas.reading(theme.LABEL), room=rect.width)
            return
        canvas.text(option.label, at, canvas.reading(theme.BODY), room=44)
        choices = [(choice.value, choice.label, choice.about) for choice in option.choices]
        choose = functools.partial(self._form.set_help, seat)
        elements.segments(canvas, f"help:{seat}", rect, choices, self._form.help_of(seat), choose)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int, more: bool) -> None:
        form, choice = self._form, self._form.seats[seat]
        face = seats.portrait_of(choice.kind, choice.bee)
        elements.portrait(canvas, face, (row.left + 24, row.centery), 50)
        token, spot_id = FRect(row.left + 50, row.top, _HEIGHT, _HEIGHT), f"colour:{seat}"
        elements.emblem(canvas, choice.colour, token.center, 39 if canvas.hovered(spot_id) else 36)
        picks = PickColour(
            self._app, token, choice.colour, functools.partial(form.set_colour, seat)
        )
        tip = Tip(choice.colour.title(), Sentence("{Click for} another colour."))
        canvas.offer(Hotspot(spot_id, token, lambda: self._app.push(picks), tip))

        right = row.right - _HEIGHT - 8
        if len(form.seats) > 2 or choice.person:
            rect = row.move(right + 8 - row.left, 0).clip(row)
            remove = functools.partial(form.remove_seat, seat)
            tip = Tip("Remove this seat")
            elements.button(canvas, f"remove:{seat}", rect, "", remove, icon="cross", tip=tip)
        right = self._draw_extras(canvas, row, right, seat, more)
        left = token.right + 6
        if choice.person:
            style = theme.HEADING.sized(21)
            canvas.text(choice.name, (left + 2, row.centery - 1), style, room=right - left - 4)
            return
        width = 118 if choice.kind == HUMAN and right - left < 290 else 150  # Room for the name.
        rect = FRect(right - width, row.top, width, _HEIGHT)
        kinds = seats.kind_choices(form.spec, form.variant.teams)
        set_kind, icon = functools.partial(form.set_kind, seat), seats.kind_icon(choice.kind)
        dropdown(self._app, canvas, f"kind:{seat}", rect, kinds, choice.kind, set_kind, icon)
        field = FRect(left, row.top, rect.left - left - 8, _HEIGHT - 1)
        hint = "Names, with commas" if choice.kind == TEAM else seats.default_name(form.seats, seat)
        rename = functools.partial(setattr, choice, "name")
        self._fields.draw(canvas, f"name:{seat}", field, choice.name, hint, rename)

    def _draw_extras(
        self, canvas: Canvas, row: FRect, right: float, seat: int, more: bool
    ) -> float:
        """From `right` leftwards. Returns where they end."""
        form, choice = self._form, self._form.seats[seat]
        everyone = range(len(form.seats))
        for option in (option for option in form.options if option.per_seat):
            if more or any(form.value(option, one) != option.default for one in everyone):
                rect = FRect(right - 148, row.top, 148, _HEIGHT)
                choices = [(one.value, one.label, one.about) for one in option.choices]
                chosen = form.value(option, seat)
                choose = functools.partial(form.set_value, option, seat)
                dropdown(self._app, canvas, f"{option.name}:{seat}", rect, choices, chosen, choose)
                right = rect.left - 8
        if form.can_be_coached and choice.is_person and (more or choice.coach):
            rect = FRect(right - 116, row.top, 110, _HEIGHT)
            turn = functools.partial(setattr, choice, "coach")
            elements.switch(canvas, f"coach:{seat}", rect, "Coach", choice.coach, turn, _COACH)
            right = rect.left - 12
        return right
