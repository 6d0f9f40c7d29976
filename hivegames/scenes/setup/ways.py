"""The setup's way to play: the variant, the order of play, and the options behind More."""

import functools
from collections.abc import Iterator

from pygame import FRect

from hivegames.core.setup import FIRST, Option, Variant
from hivegames.core.text.words import count
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import dropdown
from hivegames.scenes.setup.form import Form
from hivegames.session.prompts import order_of_play
from hivegames.session.seats import seat_everyone
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel, marks

_ROW, _LABEL_WIDTH, _CARDS, _LEAST_PICTURE = 44, 104, 318, 150
_WAYS_TO_RACE = (
    (False, "In turn", "Each races alone, against the others’ times. One device is enough."),
    (True, "Side by side", "All at once, each with a device of their own."),
)
_GLOW = ("glow", "Show where a piece can go", "Legal places glow. Experts may do without.")
_OPEN_HANDS = (
    "open_hands",
    "Open hands: nobody looks away",
    "Everyone sees every hand: good for teaching.",
)
_NEEDS = "Each needs a device: a phone, the mouse, the keyboard, a gamepad or a touch screen."
_LACKING = (
    "Each needs a device. The mouse and the keyboard are two, so use phones, plug in {pads}, or:"
)


class Ways:
    def __init__(self, app: App, form: Form) -> None:
        self._app, self._form = app, form

    def draw(self, canvas: Canvas, room: FRect, more: bool) -> None:
        form, variants = self._form, self._form.spec.variants
        canvas.text("How to play", (room.left, room.top + 20), theme.HEADING.sized(20))
        top = room.top + 46
        if more and variants[1:]:
            titles = [(variant.name, variant.title, variant.summary) for variant in variants]
            rect = FRect(room.left, top, room.width, 39)
            elements.segments(canvas, "variant", rect, titles, form.variant.name, form.pick_variant)
            top += _ROW
        elif not more:
            pitch = min(
                _CARDS / len(variants), 92 if variants[2:] else 128 if variants[1:] else 152
            )
            for variant in variants:
                self._draw_variant(canvas, FRect(room.left, top, room.width, pitch - 6), variant)
                top += pitch
        rows = (FRect(room.left, top + n * _ROW, room.width, 39) for n in range(99))
        if more:
            self._draw_options(canvas, rows)
        self._draw_switches(canvas, rows, more)
        self._draw_order(canvas, rows)  # Last, so that a second person moves no row.
        spare = next(rows).move(0, 4)
        spare.height = room.bottom - 6 - spare.top
        if more:
            spare = self._explain_options(canvas, spare)
        if spare.height >= _LEAST_PICTURE:
            scenery.cover(canvas, form.spec.name, spare)

    def _explain_options(self, canvas: Canvas, room: FRect) -> FRect:
        """Those that are chosen, the last first, while there is room. Returns what is left."""
        for option in reversed(self._options):
            for one in option.choices:
                if one.about and one.value == self._form.value(option):
                    words = f"{option.label}: {one.about}"
                    height = canvas.height_of(words, theme.LABEL, room.width) + 4
                    if height <= room.height:
                        canvas.paragraph(words, room.topleft, room.width, theme.LABEL)
                        room = FRect(room.x, room.y + height, room.width, room.height - height)
        return room

    def changes(self) -> list[str]:
        """What has been changed behind More, so that nothing is in force unseen."""
        form, choices = self._form, self._form.choices
        found = [
            # One such as "Short: 12 turns" needs no more.
            label if ":" in label else f"{option.label}: {label}"
            for option in self._options
            if (value := form.value(option)) != (option.first_offer or option.default)
            for label in [next((c.label for c in option.choices if c.value == value), str(value))]
        ]
        shown = {name for name, _, _ in self._switches(False)}
        hidden = {name for name, _, _ in self._switches(True)} - shown
        switched = {
            "glow": not choices.glow,
            "slow_bots": choices.slow_bots,
            "open_hands": choices.open_hands,
        }
        words = {"glow": "No glow", "slow_bots": "Slow bots", "open_hands": "Open hands"}
        return found + [words[name] for name, on in switched.items() if on and name in hidden]

    @property
    def _options(self) -> list[Option]:
        return [one for one in self._form.options if not one.per_seat and one.name != FIRST]

    def _draw_variant(self, canvas: Canvas, rect: FRect, variant: Variant) -> None:
        def pick() -> None:
            self._app.sounds.play("click")
            self._form.pick_variant(variant.name)

        picked, size = variant is self._form.variant, min(76, rect.height - 14)
        elements.choice(canvas, f"variant:{variant.name}", rect, picked, pick)
        picture = f"{self._form.spec.name}/variant-{variant.name}.svg"
        canvas.sprite(picture, (rect.left + 8 + size / 2, rect.centery - 2), size)
        left, ink = rect.left + size + 16, theme.INK if picked else theme.SOFT_INK
        width = rect.right - left - 8
        style = info_panel.fitting(
            canvas, variant.summary, theme.LABEL.inked(ink), width, rect.height - 48
        )
        top = rect.centery - (canvas.height_of(variant.summary, style, width) + 44) / 2
        canvas.text(variant.title, (left, top + 11), theme.HEADING.sized(19))
        suits = theme.STRONG.sized(13).inked(theme.darker(theme.GOOD, 0.2))
        canvas.text(variant.suits, (left, top + 31), suits, room=width)
        canvas.paragraph(variant.summary, (left, top + 39), width, style)
        if picked:
            marks.badge(canvas, "tick", (rect.right - 19, rect.top + 19), 24)

    def _draw_options(self, canvas: Canvas, rows: Iterator[FRect]) -> None:
        form = self._form
        for option in self._options:
            rect = _labelled(canvas, next(rows), option.label)
            choices = [(choice.value, choice.label, choice.about) for choice in option.choices]
            choose = functools.partial(form.set_value, option, None)
            elements.segments(canvas, option.name, rect, choices, form.value(option), choose)

    def _switches(self, more: bool) -> list[tuple[str, str, str]]:
        form, racing = self._form, self._form.spec.racing
        found = [_GLOW] if more and not form.variant.help else []
        if more and racing and form.variant.racing and form.seats[1:]:
            found.append(("slow_bots", "Slow bots, for children", racing.words.slow_bots))
        return found + [_OPEN_HANDS] * (form.variant.secrets and (more or len(form.people) > 1))

    def _draw_switches(self, canvas: Canvas, rows: Iterator[FRect], more: bool) -> None:
        choices = self._form.choices
        for name, label, about in self._switches(more):
            turn = functools.partial(setattr, choices, name)
            elements.switch(canvas, name, next(rows), label, getattr(choices, name), turn, about)

    def _draw_order(self, canvas: Canvas, rows: Iterator[FRect]) -> None:
        form = self._form
        seats = seat_everyone(form.seats)
        if form.variant.racing and form.people[1:]:
            self._draw_ways_to_race(canvas, rows, [seat.name for seat in seats])
        for option in (option for option in form.options if option.name == FIRST):
            choices = [
                (one.value, seats[one.value].name if isinstance(one.value, int) else one.label, "")
                for one in option.choices
            ]
            first, choose = form.value(option), functools.partial(form.set_value, option, None)
            rect = _labelled(canvas, next(rows), option.label)
            dropdown(self._app, canvas, FIRST, rect, choices, first, choose)
            _note(
                canvas,
                next(rows),
                order_of_play(form.variant, seats, first if isinstance(first, int) else None),
            )

    def _draw_ways_to_race(self, canvas: Canvas, rows: Iterator[FRect], names: list[str]) -> None:
        form, choices = self._form, self._form.choices
        race = functools.partial(setattr, choices, "side_by_side")
        rect = _labelled(canvas, next(rows), "People race")
        elements.segments(canvas, "side-by-side", rect, _WAYS_TO_RACE, choices.side_by_side, race)
        people, devices = len(form.people), self._app.devices.for_racing
        devices += len(self._app.phones.seated) if self._app.phones else 0
        if not choices.side_by_side:
            racers = [(seat, names[seat], "") for seat in form.people]
            first = choices.races_first if choices.races_first in form.people else form.people[0]
            rect = _labelled(canvas, next(rows), "Races first")
            choose = functools.partial(setattr, choices, "races_first")
            dropdown(self._app, canvas, "races-first", rect, racers, first, choose)
        elif devices >= people:
            _note(canvas, next(rows), _NEEDS)
        else:
            words = _LACKING.format(pads=count(people - int(devices), "more gamepad"))
            _note(canvas, next(rows), words, theme.BAD_INK)
            in_turn = functools.partial(race, False)
            elements.button(canvas, "in-turn", next(rows), "Race in turn", in_turn, icon="clock")


def _labelled(canvas: Canvas, row: FRect, label: str) -> FRect:
    canvas.text(label, row.midleft, canvas.reading(theme.BODY), room=_LABEL_WIDTH - 6)
    return FRect(row.left + _LABEL_WIDTH, row.top, row.width - _LABEL_WIDTH, row.height)


def _note(canvas: Canvas, row: FRect, words: str, ink: str = theme.SOFT_INK) -> None:
    style = theme.LABEL.inked(ink)
    for number, line in enumerate(canvas.wrap(words, style, row.width, most=2)):
        canvas.text(line, (row.left, row.top + 10 + 18 * number), style, room=row.width)
