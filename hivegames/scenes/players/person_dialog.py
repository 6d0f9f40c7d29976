"""Enters a person, or changes one: a name, a colour and a bee."""

import functools
from collections.abc import Callable
from typing import Any

from pygame import FRect

from hivegames.core.parts import BEES, COLOURS
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.dialogs.naming import TypingDialog
from hivegames.storage.players.people import MOST_PEOPLE, Person
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_ACROSS, _BEE = 6, 94


def enter_person(app: App, then: Callable[[Person], object]) -> None:
    """The colour and the bee that are offered are those that fewest have."""
    everyone = app.people.everyone()
    if len(everyone) >= MOST_PEOPLE:
        detail = f"There can be {MOST_PEOPLE} players. Remove one, or play as a guest."
        app.push(Question(app, "The hive is full", detail))
        return
    colour = min(COLOURS, key=[one.colour for one in everyone].count)
    bee = min(BEES, key=[one.bee for one in everyone].count)
    app.push(PersonDialog(app, Person("", "", colour, bee, {}, False), then))


class PersonDialog(TypingDialog):
    first_focus = ("name",)

    def __init__(self, app: App, person: Person, then: Callable[[Person], object]) -> None:
        super().__init__(app)
        self._person, self._then, self._fresh = person, then, True
        self._why_not: str | None = None

    def draw(self, canvas: Canvas) -> None:
        person = self._person
        room = self.card(canvas, "Change this player" if person.id else "A new player", 640, 560)
        field = FRect(room.topleft, (room.width, 46))
        rename = functools.partial(self._set, "name")
        self._fields.draw(canvas, "name", field, person.name, "Type a name", rename, self._fresh)
        self._fresh = False
        canvas.text("Colour", (room.left, room.top + 68), theme.HEADING)
        row = FRect(room.left, room.top + 84, room.width + 4, 62)
        elements.swatches(
            canvas, "colour", row, person.colour, functools.partial(self._set, "colour")
        )
        canvas.text("Bee", (room.left, room.top + 168), theme.HEADING)
        width = row.width / _ACROSS
        for index, bee in enumerate(BEES):
            line, column = divmod(index, _ACROSS)
            rect = FRect(
                room.left + column * width, room.top + 184 + line * (_BEE + 6), width - 4, _BEE
            )
            pick = functools.partial(self._set, "bee", bee)
            elements.choice(canvas, f"bee:{bee}", rect, bee == person.bee, pick)
            elements.portrait(canvas, bee, rect.move(0, -2).center, _BEE - 14)
        done = FRect(room.right - 180, room.bottom - 46, 180, 46)
        elements.button(canvas, "done", done, "Done", self.submit, theme.MAIN, size=19)
        if self._why_not:
            style = theme.STRONG.inked(theme.BAD_INK)
            canvas.text(self._why_not, (room.left, done.centery), style, room=room.width - 190)

    def _set(self, field: str, value: Any) -> None:
        self._person, self._why_not = self._person._replace(**{field: value}), None

    def submit(self) -> None:
        people, person = self.app.people, self._person._replace(name=self._person.name.strip())
        self._why_not = people.why_not_name(person.name, person.id)
        if self._why_not:
            self.app.sounds.play("refuse")
            return
        if person.id:
            people.change(person)
        else:
            person = people.add(person.name, person.colour, person.bee)
        self.close()
        self._then(person)
