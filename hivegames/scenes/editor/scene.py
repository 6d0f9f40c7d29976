"""A position being set up on the real table, to play on from, to ask about or to keep."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.bots.worker import PendingResult
from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, Question
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.editor.handling import Handling
from hivegames.scenes.editor.picker import Picker
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.session.base import Session
from hivegames.session.editing import EditSession, turn_start
from hivegames.session.prompts import Prompt
from hivegames.session.seats import seat_everyone
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.record import Record
from hivegames.teaching.hints import HintJob, OpinionJob
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.editor import Choice, Menu, Thing
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, info_panel

_HOW = Sentence(
    "{Drag} a piece to any of the dots that appear, or here to take it off. {Click} a thing to "
    "change it. The Seat button shows the next player’s side."
)
_ANEW = "All that was hidden has been dealt anew. {how}"
_SET_THE_DIE = "The turn opens with a roll. Choose the die, to set what it shows, and ask again."
_ASK = "What would it play here? It counts as a hint, in any game that is under way too."
_MOST_MOVES = 3  # Of the coach's plan, that are told.
_SUPPLIED = Sentence("{Drag} these onto the table")
_SUPPLY, _BUTTON = 30, 36  # The heights of a row of each.


class EditorScene(TableScene):
    session: EditSession
    by_enter, urgent = (), ()

    def __init__(
        self,
        app: App,
        record: Record,
        play_on: Callable[[Record], None],
        dealt_anew: bool = False,
        under_way: Session | None = None,
    ) -> None:
        """`record` must hold nothing that the screen may not show.

        Advice here would serve in the game `under_way`, so it is a hint in that game too.
        """
        kind, choices = catalogue.table(record.pack.spec.name).editor, record.metadata.choices
        assert kind is not None and choices is not None
        colours = [seat.colour for seat in seat_everyone(choices.seats)]
        self.editor = editor = kind(record.pack, record.match.game, colours)
        super().__init__(
            app, EditSession(record, editor.opening(turn_start(record, editor.can_edit)))
        )
        self._play_on, self._racing = play_on, record.is_race
        self._how = Sentence(_ANEW, how=_HOW) if dealt_anew else _HOW
        self._handling = Handling(self.host, self.session.change)
        self._listed: tuple[object, list[Thing], list[Thing]] = (None, [], [])
        self._asked: tuple[Any, PendingResult] | None = None
        self._answered = False
        self._under_way, self._paid_for = under_way, None
        self._kept = self.session.match.state

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)
        changed = self._asked and self._asked[0] is not self.session.match.state
        if changed or self._handling.has_selection:  # Its buttons need the panel.
            self.left()
        if self._answered != (answered := bool(self._asked and self._asked[1].answer)):
            self._answered = answered
            self.app.redraw()

    def left(self) -> None:
        if self._asked:
            self.app.worker.cancel(self._asked[1])
        self._asked = None

    def context(self) -> Context:
        return Context(self)

    def key(self, event: Event) -> None:
        if event.key != pygame.K_ESCAPE:
            super().key(event)
        elif self._asked:
            self.left()
        elif not self._handling.deselect():
            self._leave()

    def things(self) -> tuple[list[Thing], list[Thing]]:
        """Those on the table, of which only the topmost counts, and those in the supply."""
        seat_view, state, seat = self.port.seat_view, self.session.match.state, self.port.seat
        if self._listed[0] is not seat_view:
            self._listed = (
                seat_view,
                [*{thing.place: thing for thing in self.editor.things(state, seat)}.values()],
                [*self.editor.supply(state, seat)],
            )
        return self._listed[1:]

    def draw(self, canvas: Canvas) -> None:
        with self._handling.hands_off(canvas):
            self.table.draw(canvas)
            self.table.draw_above(canvas)
        on_table, supply = self.things()
        self._draw_bar(canvas)
        if self._asked:
            self._draw_advice(canvas, self._asked[1])
            supply = []
        else:
            self._draw_panel(canvas, on_table, supply)
        self._handling.offer(canvas, [*on_table, *supply])

    def _draw_bar(self, canvas: Canvas) -> None:
        session, seats = self.session, self.session.seats
        unchanged = (
            None if session.has_changed else "Nothing to take back: nothing has been changed."
        )
        mover = Tip("Who is to move", "Choose the seat whose turn it is.")
        buttons = [
            *[BarButton("who", "To move", self._choose_mover, mover)] * (not self._racing),
            *[BarButton("eye", "Seat", self._next_seat, Tip("Set up the next seat’s things"))]
            * bool(seats[1:]),
            BarButton("undo", "", session.undo, Tip("Undo", "Ctrl+Z"), unchanged),
            BarButton("hint", "Ask", self._ask, Tip("Ask the coach", _ASK)),
            BarButton(
                "save", "Keep", self._name, Tip("Keep it", "Under a name, in the list of games.")
            ),
            BarButton(
                "play",
                "Play",
                self._play,
                Tip("Play on from here", "As a practice game."),
                look=theme.MAIN,
            ),
            BarButton("cross", "", self._leave, Tip("Leave", "Esc")),
        ]
        viewer, to_move = seats[session.viewer], seats[session.match.to_move[0]]
        turn = "" if self._racing else f"It is {to_move.whose} turn."
        prompt = Prompt(session.viewer, f"{viewer.possessive} side of the table.", turn)
        draw_bar(
            canvas, session.pack.spec.title, "Setting up a position", prompt, seats, None, buttons
        )

    def _draw_panel(
        self, canvas: Canvas, on_table: Sequence[Thing], supply: Sequence[Thing]
    ) -> None:
        if supply:
            _draw_supply(canvas, supply)
        chosen = next(filter(self._handling.is_selected, on_table), None)
        if chosen and (chosen.options or chosen.remove):
            self._draw_options(canvas, chosen)
        else:
            words = phrased(self._how, canvas.controls)
            width = canvas.places[info_panel.INFO_PANEL].width - 24
            style = info_panel.fitting(canvas, words, theme.BODY.inked(theme.CREAM), width, 110)
            room = info_panel.take(canvas, canvas.height_of(words, style, width) + 12)
            canvas.paragraph(words, (room.left + 12, room.top + 10), width, style)

    def _draw_options(self, canvas: Canvas, thing: Thing) -> None:
        options = [*thing.options, *([Choice("Take it off", thing.remove)] if thing.remove else [])]
        room = info_panel.take(canvas, 38 + (len(options) + 1) // 2 * (_BUTTON + 5)).inflate(-16, 0)
        style, width = theme.HEADING.inked(theme.HONEY), (room.width + 6) / 2
        canvas.text(thing.title, (room.left + 4, room.top + 18), style, room=room.width - 8)
        for number, option in enumerate(options):
            row, column = divmod(number, 2)
            rect = FRect(
                room.left + column * width, room.top + 34 + row * (_BUTTON + 5), width - 6, _BUTTON
            )
            take = functools.partial(self._take, thing, option)
            elements.button(
                canvas, f"option:{number}", rect, option.label, take, size=15, repeats=True
            )

    def _take(self, thing: Thing, option: Choice | Menu) -> None:
        anchor = self.app.canvas.places.get(thing.place, self.app.canvas.rect)
        if isinstance(option, Menu):
            self.app.push(
                Picker(
                    self.app,
                    option.label,
                    option.choices(),
                    lambda choice: self._handling.attempt(choice.edit, anchor),
                )
            )
        else:
            self._handling.attempt(option.edit, anchor)

    def _choose_mover(self) -> None:
        session, anchor = self.session, self.app.canvas.places["who"]

        def choose(seat: int) -> None:
            if self._handling.attempt(
                lambda: self.editor.with_mover(session.match.state, seat), anchor
            ):
                session.turn_to(seat)

        names = [(number, seat.name, "") for number, seat in enumerate(session.seats)]
        self.app.push(PickList(self.app, anchor, names, session.match.to_move[0], choose))

    def _next_seat(self) -> None:
        self._handling.deselect()
        self.session.turn_to((self.session.viewer + 1) % len(self.session.seats))

    def _ask(self) -> None:
        session, spec = self.session, catalogue.spec(self.session.pack.spec.name)
        self.left()
        self._handling.deselect()
        if not self._racing:
            session.turn_to(session.match.to_move[0])
        if self._paid_for is not session.match.state:
            self._paid_for = session.match.state
            for game in filter(None, (session, self._under_way)):
                asker = session.viewer if game.seats[session.viewer].is_person else game.own_seat
                game.take_hint(asker)
        seat_view = self.port.seat_view
        hint = HintJob(spec.load_teacher().advise, seat_view.game, seat_view.seat, seat_view.view)
        job = OpinionJob(hint, None if self._racing else spec.forecaster)
        self._asked = (session.match.state, self.app.worker.ask(job))

    def _draw_advice(self, canvas: Canvas, pending: PendingResult) -> None:
        heading, words, gesture = "The coach", "Let me see.", None
        if pending.answer:
            advice, chance = pending.answer
            first, *later = dict.fromkeys(one.why for one in (advice, *advice.then)[:_MOST_MOVES])
            words = " Then: ".join([first, *later])
            gesture = self.table.gesture(advice.move, canvas.places)
            if advice.move == self.session.pack.spec.routines.get("roll"):
                words, gesture = _SET_THE_DIE, None
            if chance is not None:
                mover = self.session.seats[self.session.match.to_move[0]]
                heading = f"{mover.possessive} chance: about {round(chance * 20) * 5}%"
        replies = [Reply("close", "Thanks", self.left, main=True)]
        self.guide.draw(canvas, Saying(heading, words, replies), gesture=gesture)

    def _name(self) -> None:
        self.app.push(NameDialog(self.app, "Keep this position", "My position", self._keep))

    def _keep(self, name: str) -> None:
        try:
            self.app.saves.note(library.add(self.session.record(name)))
        except FileProblem as problem:
            self.app.push(Question(self.app, "It could not be kept", str(problem)))
        else:
            self._kept = self.session.match.state
            self.app.push(Question(self.app, "Kept", "It is among the unfinished games, in Games."))

    def _play(self) -> None:
        self._play_on(self.session.record())

    def _leave(self) -> None:
        if self.session.match.state == self._kept:
            self.close()
        else:
            self.host.confirm("Leave this position?", "It has not been kept.", "Leave", self.close)


def _draw_supply(canvas: Canvas, supply: Sequence[Thing]) -> None:
    """Each piece beside its name, in as many rows as they need."""
    style, room = theme.LABEL.sized(13).inked(theme.CREAM), canvas.places[info_panel.INFO_PANEL]
    rects, x, y = list[FRect](), 8.0, 28
    for thing in supply:
        width = _SUPPLY + 8 + canvas.width_of(thing.title, style)
        if x + width > room.width:
            x, y = 8, y + _SUPPLY
        rects.append(FRect(x, y, width, _SUPPLY))
        x += width + 6
    strip = info_panel.take_foot(canvas, y + _SUPPLY + 6)
    heading = phrased(_SUPPLIED, canvas.controls)
    canvas.text(heading, (strip.centerx, strip.top + 10), theme.LABEL.inked(theme.MUTED), "centre")
    for thing, rect in zip(supply, rects, strict=True):
        rect.move_ip(strip.topleft)
        assert thing.picture is not None
        thing.picture(canvas, around((rect.left + _SUPPLY / 2, rect.centery), _SUPPLY - 2))
        canvas.text(thing.title, (rect.left + _SUPPLY + 2, rect.centery), style)
        canvas.offer(Hotspot(thing.place, rect))
