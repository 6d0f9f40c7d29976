"""The setup. Its defaults are good, so Start alone begins a game."""

import copy
import functools
import re

from pygame import Event, FRect

from hivegames.core.spec import AnyRulesSpec
from hivegames.core.text.words import listed
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.dialogs.onscreen_keyboard import spell
from hivegames.scenes.editor.scene import EditorScene
from hivegames.scenes.phones.opening import button_label, use_phones
from hivegames.scenes.play.scene import GameScene, begin_game
from hivegames.scenes.rulebook.scene import RulebookScene
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.form import Form
from hivegames.scenes.setup.pack_row import PackRow
from hivegames.scenes.setup.seat_rows import SeatRows
from hivegames.scenes.setup.seating import SetupSeating
from hivegames.scenes.setup.ways import Ways
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.players.people import Person
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import Choices, SeatChoice, unusable
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import TextFields

_BEHIND_MORE = "Head starts, options, a deal’s number and your own components"


class SetupScene(Scene):
    def __init__(self, app: App, form: Form, to_edit: bool = False) -> None:
        """`to_edit` leads on to setting up a position, and not to a game."""
        super().__init__(app)
        self._to_edit, self._deal, self._more = to_edit, "", False
        self._form, self._remembered = form, copy.deepcopy(form.choices)
        self.seating = None if to_edit else SetupSeating(form)
        self._fields = TextFields(functools.partial(spell, app))
        self._seat_rows = SeatRows(app, form, self._fields)
        self._ways, self.pack_row = Ways(app, form), PackRow(app, form)

    def update(self, elapsed: float) -> None:
        self.pack_row.recall()

    def take_typing(self, event: Event) -> bool:
        return self._fields.handle(event)

    def left(self) -> None:
        self._fields.leave()
        if self._form.unknown or self._form.choices != self._remembered:
            self._remember()

    def _remember(self) -> None:
        self._remembered = copy.deepcopy(self._form.choices)
        self.app.settings.setups[self._form.spec.name] = self._remembered
        self.app.settings.group = copy.deepcopy(self._form.seats)
        self.app.save_settings()
        people = {person.id: person for person in self.app.people.everyone()}
        for seat in (seat for seat in self._form.seats if seat.person in people):
            person = people[seat.person]
            if (helped := person._replace(help=seat.help, coach=seat.coach)) != person:
                self.app.people.change(helped)

    def uncovered(self) -> None:
        """A name may have been changed at the table."""
        self._seat_rows.everyone = self.app.people.everyone()
        for seats in (self._form.choices.seats, self._remembered.seats):
            self.app.people.bring_up_to_date(seats)

    def pressed(self, spot: Hotspot | None) -> None:
        self._fields.pressed(spot)

    def seat_against(self, person: Person, level: str) -> None:
        self._form.seat_these([person.seat(), SeatChoice(level, "")])

    def seat_as_in(self, game: Choices) -> None:
        """It is not remembered, unless it is changed or played."""
        seats = copy.deepcopy(game.seats)
        self.app.people.bring_up_to_date(seats, with_help=True)
        self._form.pick_variant(game.variant)
        self._form.seat_these(seats)
        self._remembered = copy.deepcopy(self._form.choices)

    def draw(self, canvas: Canvas) -> None:
        form = self._form
        room = scenery.sheet(canvas, form.spec.title)
        scenery.rules_button(canvas, room, self._open_rules)
        if self.seating:
            rect, phones = FRect(room.left + 410, room.top - 2, 180, 42), self.app.phones
            look = theme.MAIN if phones and phones.asking else theme.PLAIN_BUTTON
            opening = functools.partial(use_phones, self.app)
            elements.button(canvas, "phones", rect, button_label(self.app), opening, look, "phone")
        top, left = room.top + 52, room.left + 716
        self._seat_rows.draw(canvas, FRect(room.left, top, 672, room.height - 114), self._more)
        canvas.bar(FRect(left - 24, top, 1.4, room.height - 120), theme.MUTED)
        self._ways.draw(canvas, FRect(left, top, room.right - left, room.height - 114), self._more)

        back = scenery.back_button(canvas, room, self.close)
        more = FRect(back.right + 12, back.top, 124, back.height)
        label, icon = ("Less", "up") if self._more else ("More", "down")
        toggle = functools.partial(setattr, self, "_more", not self._more)
        elements.button(canvas, "more", more, label, toggle, icon=icon, size=19)
        rest = FRect(more.right + 14, back.top + 4, room.left + 672 - more.right - 14, 44)
        if self._more or self._deal:
            field = FRect(room.right - 384, room.top - 1, 200, 40)
            canvas.text("Deal number", (field.left - 10, field.centery), theme.BODY, "right")
            retype = functools.partial(setattr, self, "_deal")
            self._fields.draw(canvas, "deal", field, self._deal, "A new deal", retype)
        if self._more:
            self.pack_row.draw(canvas, rest)
        else:
            changes = [*self.pack_row.changes(), *self._ways.changes()]
            style = theme.STRONG.sized(14) if changes else theme.LABEL
            lines = canvas.wrap("; ".join(changes) or _BEHIND_MORE, style, rest.width, most=3)
            canvas.block(lines, rest.midleft, style, 17, room=rest.width)
        start = FRect(left, room.bottom - 56, room.right - left, 56)
        label = "Set up a position" if self._to_edit else "Start"
        elements.button(canvas, "start", start, label, self._press_start, theme.MAIN, "play", 24)

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self._form.pack, self._form.variant.name))

    def _press_start(self) -> None:
        """Once the game has begun, a phone can have no new seat, nor race side by side."""
        if not (self.app.phones and self.app.phones.asking):
            self._start()
            return
        detail = f"{self.app.phones.asking[0].label} asks for a seat, and has had no answer."
        answer = functools.partial(use_phones, self.app)
        self.app.push(
            Question(
                self.app,
                "A phone is waiting",
                detail,
                "Answer it",
                answer,
                no="Start without it",
                harmless=True,
                instead=self._start,
            )
        )

    def _start(self) -> None:
        form = self._form
        self._fields.leave()
        digits = re.sub(r"[\s,.'’_]", "", self._deal).replace("−", "-")
        if not re.fullmatch(r"(-?\d{1,18})?", digits):
            detail = (
                "A deal’s number has up to 18 digits, as the results show it. Blank is a new deal."
            )
            self.app.push(Question(self.app, "That is no deal number", detail))
        elif self.pack_row.read_afresh():
            self._remember()
            seed, self._deal = int(digits) if digits else None, ""
            scene_for = self._editor_for if self._to_edit else GameScene
            begin_game(self.app, form.pack, form.snapshot(), form.setup(), seed, scene_for)

    def _editor_for(self, app: App, record: Record) -> EditorScene:
        def play(position: Record) -> None:
            self._to_edit = False
            app.remove(editor, lambda: app.push(GameScene(app, position)))

        editor = EditorScene(app, record, play)
        return editor


def open_setup(app: App, spec: AnyRulesSpec, folder: str = "", to_edit: bool = False) -> SetupScene:
    """With the pack in this folder chosen, or else the one that was last played with."""
    remembered = app.settings.setups.get(spec.name)
    form = Form(load_pack(spec), remembered)
    left_out = form.seat_group(app.settings.group)
    app.people.bring_up_to_date(form.choices.seats, with_help=True)
    scene = SetupScene(app, form, to_edit)
    app.push(scene)
    if left_out:
        names = listed(seat.name or "a guest" for seat in left_out)
        app.notify(
            f"{spec.title} has {spec.players[-1]} seats, so there is none for {names}.", scene
        )
    if form.unknown:
        app.notify(unusable(form.unknown))
    if folder:
        scene.pack_row.choose(folder)
    elif remembered:
        scene.pack_row.remembered = remembered.pack
    return scene
