"""The setup. Its defaults are good, so Start alone begins a game."""

import copy
import functools
import re
from collections.abc import Iterator

from pygame import Event, FRect

from hivegames.core.setup import FIRST, Option, Variant
from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question, dropdown
from hivegames.scenes.dialogs.onscreen_keyboard import spell
from hivegames.scenes.editor.scene import EditorScene
from hivegames.scenes.play.scene import GameScene, begin_game
from hivegames.scenes.rulebook.scene import RulebookScene
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.form import Form
from hivegames.scenes.setup.pack_row import PackRow
from hivegames.scenes.setup.seat_rows import SeatRows
from hivegames.session.seats import seat_everyone
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import unusable
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks
from hivegames.ui.widgets.text_field import TextFields

_ROW, _LABEL_WIDTH, _LEAST_PICTURE = 44, 104, 150
_WAYS_TO_RACE = (
    (False, "In turn", "Each races alone, against the others’ times. One device is enough."),
    (
        True,
        "Side by side",
        "All at once. Each needs the mouse, the keyboard, a gamepad or fingers.",
    ),
)


class SetupScene(Scene):
    def __init__(self, app: App, form: Form, to_edit: bool = False) -> None:
        """`to_edit` leads on to setting up a position, and not to a game."""
        super().__init__(app)
        self._to_edit, self._deal = to_edit, ""
        self._form, self._remembered = form, copy.deepcopy(form.choices)
        self._fields = TextFields(functools.partial(spell, app))
        self._seat_rows = SeatRows(app, form, self._fields)
        self.pack_row = PackRow(app, form)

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
        self.app.save_settings()

    def pressed(self, spot: Hotspot | None) -> None:
        self._fields.pressed(spot)

    def draw(self, canvas: Canvas) -> None:
        form = self._form
        room = scenery.sheet(canvas, form.spec.title)
        scenery.rules_button(canvas, room, self._open_rules)
        field = FRect(room.right - 384, room.top - 1, 200, 40)
        canvas.text("Deal number", (field.left - 10, field.centery), theme.BODY, "right")
        retype = functools.partial(setattr, self, "_deal")
        self._fields.draw(canvas, "deal", field, self._deal, "A new deal", retype)

        width = (room.width + 14) / len(form.spec.variants) - 14
        for index, variant in enumerate(form.spec.variants):
            rect = FRect(room.left + index * (width + 14), room.top + 56, width, 104)
            self._draw_variant(canvas, rect, variant)

        top = room.top + 186
        canvas.text("Who is playing", (room.left, top), theme.HEADING.sized(20))
        self._seat_rows.draw(canvas, FRect(room.left, top + 22, 672, 350))
        left = room.left + 716
        canvas.bar(FRect(left - 24, top - 8, 1.4, 376), theme.MUTED)
        canvas.text("Options", (left, top), theme.HEADING.sized(20))
        rows = (FRect(left, top + 18 + n * _ROW, room.right - left, 39) for n in range(99))
        self._draw_options(canvas, rows)
        self._draw_aids(canvas, rows)
        self._draw_ways_to_race(canvas, rows)  # Last, so that a second person moves no row.
        spare = next(rows).move(0, 10)
        spare.height = top + 368 - spare.top
        if spare.height >= _LEAST_PICTURE:
            scenery.cover(canvas, form.spec.name, spare)

        back = scenery.back_button(canvas, room, self.close)
        self.pack_row.draw(canvas, FRect(back.right + 28, back.top + 4, 504, 44))
        start = FRect(left, room.bottom - 56, room.right - left, 56)
        label = "Set up a position" if self._to_edit else "Start"
        elements.button(canvas, "start", start, label, self._start, theme.MAIN, "play", 24)

    def _draw_variant(self, canvas: Canvas, rect: FRect, variant: Variant) -> None:
        spot_id, picked = f"variant:{variant.name}", variant is self._form.variant
        look = theme.PICKED if picked else theme.UNPICKED
        canvas.panel(rect, look.lit() if canvas.hovered(spot_id) else look)
        picture = f"{self._form.spec.name}/variant-{variant.name}.svg"
        canvas.sprite(picture, (rect.left + 52, rect.centery - 2), 84)
        left = rect.left + 102
        canvas.text(variant.title, (left, rect.top + 23), theme.HEADING.sized(20))
        ink = theme.LABEL.inked(theme.INK if picked else theme.SOFT_INK)
        canvas.paragraph(variant.summary, (left, rect.top + 37), rect.right - left - 12, ink)
        if picked:
            marks.badge(canvas, "tick", (rect.right - 22, rect.top + 22), 26)

        def pick() -> None:
            self.app.sounds.play("click")
            self._form.pick_variant(variant.name)

        canvas.offer(Hotspot(spot_id, rect, pick))

    def _draw_options(self, canvas: Canvas, rows: Iterator[FRect]) -> None:
        form = self._form
        names = [seat.name for seat in seat_everyone(form.seats)]
        for option in (option for option in form.options if not option.per_seat):
            rect = _labelled(canvas, next(rows), option.label)
            choose = functools.partial(form.set_value, option, None)
            if option.name == FIRST:
                dropdown(
                    self.app, canvas, FIRST, rect, _named(option, names), form.value(option), choose
                )
            else:
                choices = [(choice.value, choice.label, choice.about) for choice in option.choices]
                elements.segments(canvas, option.name, rect, choices, form.value(option), choose)

    def _draw_ways_to_race(self, canvas: Canvas, rows: Iterator[FRect]) -> None:
        form = self._form
        if not (form.variant.racing and len(form.people) > 1):
            return
        names = [seat.name for seat in seat_everyone(form.seats)]
        together = form.choices.side_by_side
        race = functools.partial(setattr, form.choices, "side_by_side")
        rect = _labelled(canvas, next(rows), "People race")
        elements.segments(canvas, "side-by-side", rect, _WAYS_TO_RACE, together, race)
        if not together:
            first = form.choices.races_first
            dropdown(
                self.app,
                canvas,
                "races-first",
                _labelled(canvas, next(rows), "Races first"),
                [(seat, names[seat], "") for seat in form.people],
                first if first in form.people else form.people[0],
                functools.partial(setattr, form.choices, "races_first"),
            )

    def _draw_aids(self, canvas: Canvas, rows: Iterator[FRect]) -> None:
        form = self._form
        glow = ("glow", "Show where a piece can go", "Legal places glow. Experts may do without.")
        aids = [] if form.variant.help else [glow]
        if form.spec.racing and form.variant.racing and len(form.seats) > 1:
            aids.append(("slow_bots", "Slow bots, for children", form.spec.racing.words.slow_bots))
        if form.variant.secrets:
            aids.append(
                ("open_hands", "Open hands", "Everyone sees every hand: good for teaching.")
            )
        for name, label, about in aids:
            turn = functools.partial(setattr, form.choices, name)
            elements.switch(
                canvas, name, next(rows), label, getattr(form.choices, name), turn, about
            )

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self._form.pack, self._form.variant.name))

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


def open_setup(app: App, spec: AnyRulesSpec, folder: str = "", to_edit: bool = False) -> None:
    """With the pack in this folder chosen, or else the one that was last played with."""
    remembered = app.settings.setups.get(spec.name)
    form = Form(load_pack(spec), remembered)
    scene = SetupScene(app, form, to_edit)
    app.push(scene)
    if form.unknown:
        app.notify(unusable(form.unknown))
    if folder:
        scene.pack_row.choose(folder)
    elif remembered:
        scene.pack_row.remembered = remembered.pack


def _labelled(canvas: Canvas, row: FRect, label: str) -> FRect:
    canvas.text(label, row.midleft, canvas.reading(theme.BODY), room=_LABEL_WIDTH - 6)
    return FRect(row.left + _LABEL_WIDTH, row.top, row.width - _LABEL_WIDTH, row.height)


def _named(option: Option, names: list[str]) -> list[tuple[int | str, str, str]]:
    """The rules know seats by number; people know them by name."""
    return [
        (c.value, names[c.value] if isinstance(c.value, int) else c.label, "")
        for c in option.choices
    ]
