"""The game scene: it hosts one game's table, under the top bar."""

import functools
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePath

import pygame
from pygame import Event

from hivegames import catalogue
from hivegames.core.setup import Setup
from hivegames.core.spec import Routine
from hivegames.core.text.words import abridged, deal_number
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.editor.opening import open_editor
from hivegames.scenes.honours import Honours
from hivegames.scenes.phones.opening import button_label, use_phones
from hivegames.scenes.play import announcer, take_backs
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.coach import Coach
from hivegames.scenes.play.hints import Hints
from hivegames.scenes.play.lanes_table import LanesTable
from hivegames.scenes.play.menu import MenuScene
from hivegames.scenes.play.replay import ReplayScene
from hivegames.scenes.play.seating import GameSeating
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.play.unsaved import UnsavedDialog
from hivegames.scenes.play.whose_turn import WhoseTurn
from hivegames.scenes.results import ResultsButton
from hivegames.scenes.review.opening import open_review
from hivegames.session.finishing import Finishing
from hivegames.session.live import PRACTICE, LiveSession
from hivegames.session.prompts import Prompt, order_of_play
from hivegames.session.race import Phase, RaceSession
from hivegames.session.rematch import passed_on
from hivegames.session.reviews import why_not_review
from hivegames.session.take_backs import TakeBackCoach
from hivegames.session.turns import TurnSession
from hivegames.storage.packs.pack import Pack, fresh_seed
from hivegames.storage.players.standings import tally
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import Record
from hivegames.storage.settings import Choices
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.sound import Sound
from hivegames.ui.table import AnyTable
from hivegames.ui.widgets import info_panel

_NOT_SAVED = "This game is not being saved. The red button above says why."
_ASLEEP = "The phone is asleep. Wake it, or take the seat back with the phone button."
_DEALS = 10**12  # So that a deal’s number is short enough to read out.
_ROOM_FOR_ORDER = 170  # Units of height, which leave some for the log.
_WARN_FOR = 15_000  # Milliseconds.
_BY_ITSELF: dict[Routine, str] = {"end": "Nothing is left to do.", "roll": "The die rolls."}
_SOUNDS: dict[Phase, Sound] = {Phase.COUNTDOWN: "tick", Phase.RACING: "go", Phase.STOPPED: "alert"}


class GameScene(TableScene):
    session: LiveSession

    def __init__(self, app: App, record: Record, autosaver: Autosaver | None = None) -> None:
        spec = record.pack.spec
        self._ended_here = record.match.result is None
        kind = RaceSession if record.is_race else TurnSession
        session = kind(record, app.worker, autosaver or Autosaver.fresh(spec.name))
        self._race = race = session if isinstance(session, RaceSession) else None
        self.lanes_table = (
            LanesTable(app, race, self.open_rules) if race and race.together else None
        )
        self.crowded = self.lanes_table is not None
        super().__init__(app, session)
        if race and not record.metadata.coached:  # The clock runs on, so a tip must not interrupt.
            self.urgent = tuple(role for role in self.urgent if role is not Role.REPLY)
        self._warning: str | None = None
        self._warned_at = 0.0
        self._heard: tuple[Phase, int] | None = None
        self._asking: UnsavedDialog | None = None
        self._abandoned = False
        self.hints = Hints(
            session, self.port, self.host, app.worker, app.redraw, record.metadata.coached
        )
        self.seating: GameSeating = GameSeating(self, session, self.lanes_table)
        self.coach = Coach(self, record.metadata.coached)
        self._turns = turns = session if isinstance(session, TurnSession) else None
        self._whose_turn = WhoseTurn(turns, self.host) if turns else None
        judged, commentary = catalogue.spec(spec.name), catalogue.teacher(spec.name).commentary
        coached = record.metadata.coached or any(seat.coach for seat in session.choices.seats)
        if turns and coached and judged.forecaster and commentary:
            turns.coach = TakeBackCoach(
                judged.forecaster(record.match.game), commentary, app.worker
            )

    def new_table(self) -> AnyTable:
        return self.lanes_table.laid() if self.lanes_table else super().new_table()

    def may_leave(self, leave: Action) -> bool:
        """Every way out of a game comes through here."""
        if self._abandoned or not (trouble := self.session.save_now()):
            return True
        if self._asking and self._asking in self.app.scenes:
            self._asking.close()

        def abandon() -> None:
            self._abandoned = True
            leave()

        self._asking = UnsavedDialog(self.app, self.session.record(), trouble, abandon)
        self.app.push(self._asking)
        return False

    def left(self) -> None:
        try:
            self.hints.dismiss()
            self.session.save_now()
        finally:
            self.session.autosaver.close()
            self.app.saves.note(self.session.autosaver.path)
            self._warn(None)

    def paused(self) -> None:
        self.session.pause()
        if self._race and self._race.covered:  # Either would tell what is on the pieces.
            self.hints.dismiss()
            self.coach.put_away()

    def _warn(self, trouble: str | None) -> None:
        warning = trouble and (
            f"This game is not being saved: {trouble}. You can play on, and save a copy "
            "somewhere else from the Menu."
        )
        if warning != self._warning:
            self._warning, self._warned_at = warning, self.app.motion.now
            (self.app.notify if warning else self.app.withdraw)(_NOT_SAVED)
            self.app.redraw()

    def _explain_warning(self) -> None:
        self.app.push(Question(self.app, "Not saved", self._warning or ""))

    def update(self, elapsed: float) -> None:
        if self._turns:
            self._turns.automatic = self.app.settings.automatic
        news = self.let_time_pass(elapsed)
        self.seating.update(elapsed, news)
        if self._whose_turn:
            self._whose_turn.update()
        if self.lanes_table:
            self.lanes_table.update()
        elif not (self._race and self.port.on_phone):  # A racer looks at a lane, or a phone.
            self.coach.update(news)
        self.hints.update(0 if self.coach.tip else elapsed)
        self._warn(self.session.autosaver.trouble)
        if self.session.to_score or self.app.motion.now > self._warned_at + _WARN_FOR:
            self.app.withdraw(_NOT_SAVED)  # The bar and every way out go on telling.
        if self._race:
            self._announce(self._race)
        if self.session.to_score:
            self.show_results(self.ways_on(), self.deal_note, self._honours)

    @property
    def _honours(self) -> Honours | None:
        return self._final_honours if self.session.match.result else None

    @functools.cached_property
    def _final_honours(self) -> Honours:
        """The game goes into the records as its results are first shown."""
        record, records, now = self.session.record(), self.app.records, time.time()
        finishing = Finishing(record, catalogue.teacher(record.pack.spec.name).feats, now)
        badges = finishing.keep(records) if self._ended_here else {}
        tonight = records.tonight(now)
        is_tonight = any(game.id == finishing.game.id for game in tonight)
        wins, games = tally(finishing.game.seats, tonight * is_tonight)
        return Honours(finishing.awards, badges, wins, games, finishing.game.kind)

    def _announce(self, race: RaceSession) -> None:
        heard = (race.phase, race.count if race.phase is Phase.COUNTDOWN else 0)
        if heard == self._heard:
            return
        self._heard = heard
        self.app.controls.callout = None
        if race.phase in _SOUNDS:
            self.host.sound(_SOUNDS[race.phase])
        if race.phase is Phase.STOPPED:
            self.app.controls.let_go()

    def key(self, event: Event) -> None:
        if self.log_panel.key(event.key):
            return
        if event.key != pygame.K_ESCAPE:
            super().key(event)
        elif not (self.hints.dismiss() or self.coach.dismiss() or self.table.dismiss()):
            self._open_menu()

    def draw(self, canvas: Canvas) -> None:
        session, race = self.session, self._race
        self.table.draw(canvas)
        elsewhere = session.why_not_at_computer(self.port.seat)
        buttons = [
            BarButton(
                "undo",
                "Undo",
                self._undo,
                Tip("Undo", "Take back your last move. Ctrl+Z"),
                elsewhere or session.why_not_undo(self.port.seat),
            ),
            BarButton(
                "redo",
                "",
                functools.partial(session.redo, self.port.seat),
                Tip("Redo", "Make it again. Ctrl+Y"),
                elsewhere or session.why_not_redo(self.port.seat),
            ),
            self.log_button,
            self.hints.button(self._ask_for_hint),
            self.rules_button,
            BarButton(
                "menu", "Menu", self._open_menu, Tip("Menu", "Pause, change seats or leave. Esc")
            ),
        ]
        if self.lanes_table:
            buttons = [button for button in buttons if button.id in ("rules", "menu")]
        if self.app.phones or session.secrets.phones_used:
            wanted = self.app.phones is None or bool(self.app.phones.asking)
            look = theme.MAIN if wanted else theme.BAR_BUTTON
            label = button_label(self.app) * wanted
            tip = Tip("Phones", "The code to scan, and who has which seat.")
            opening = functools.partial(use_phones, self.app)
            buttons.insert(-1, BarButton("phone", label, opening, tip, look=look))
        if self._warning:
            tip = Tip("Not saved", self._warning)
            buttons.insert(
                0, BarButton("warn", "Not saved", self._explain_warning, tip, look=theme.ALARM)
            )
        if self._turns and self._turns.held_turn:
            prompt = take_backs.prompt(self._turns.held_turn)
        elif (next_up := session.next_up) is not None:
            prompt = Prompt(next_up, f"{session.seats[next_up].possessive} turn is next.")
        elif self._turns and (routine := self._turns.routine_due):
            prompt = Prompt(self.port.seat, _BY_ITSELF[routine])
        elif self.coach.tip and session.held > 0 and (race or self.port.why_not_now()):
            prompt = Prompt(None, "A tip.", "The game waits a moment, while you read it.")
        else:
            prompt = (race and announcer.prompt(canvas, race)) or self._tables_prompt(canvas)
        subtitle = self._subtitle()
        clock = race.clock if race else None
        title, mover = session.pack.spec.title, self._whose_turn.seat if self._whose_turn else None
        if self._whose_turn:
            self._whose_turn.draw(canvas)
        draw_bar(canvas, title, subtitle, prompt, session.seats, clock, buttons, mover=mover)
        self.table.draw_above(canvas)
        self.guide.gesture = None
        if offer := self._turns and take_backs.offer(self._turns):
            self.guide.draw(canvas, offer)
        elif hint := self.hints.saying:
            advice = self.hints.advice
            gesture = advice and self.table.gesture(advice.move, canvas.places)
            self.guide.draw(canvas, hint, gesture=gesture)
        else:
            self.coach.draw(canvas)
        self._draw_order_of_play(canvas)
        self.draw_log(canvas)
        if race:
            announcer.draw(canvas, race)

    def _tables_prompt(self, canvas: Canvas) -> Prompt:
        port = self.port
        if not (
            port.on_phone
            and port.seat in self.session.shown.to_move
            and self.table.asks_in_secret()
        ):
            return self.table.prompt(canvas)
        who, asleep = port.seats[port.seat], port.seat in self.session.away
        words = _ASLEEP if asleep else "This move is made on the phone."
        if self._race and not asleep:
            return Prompt(port.seat, "Race!", f"The tiles are on {who.whose} phone.")
        return Prompt(port.seat, f"{who.possessive} turn.", words)

    @property
    def _starter(self) -> int | None:
        starter = self.session.pack.spec.starter
        return starter(self.port.view) if starter and not self._race else None

    def _draw_order_of_play(self, canvas: Canvas) -> None:
        """Until a person has moved."""
        session, room = self.session, canvas.info_room
        unmoved = session.shown.round <= 1 and all(
            step.seat not in session.people for step in session.shown.steps
        )
        if (
            unmoved
            and room
            and room.height > _ROOM_FOR_ORDER
            and (first := self._starter) is not None
            and (session.shown.steps or session.shown.to_move == (first,))  # Not if it was set up.
        ):
            variant = session.pack.spec.variant(session.choices.variant)
            names = [replace(seat, name=abridged(seat.name, 16)) for seat in session.seats]
            info_panel.caption(canvas, order_of_play(variant, names, first), "flag")

    def _subtitle(self) -> str:
        progress, pack = self.table.subtitle(), PurePath(self.session.choices.pack).name
        practice = ("practice" if progress else "Practice") * self.session.practice
        return ", ".join(filter(None, (progress, practice, abridged(pack, 16))))

    def browse_log(self) -> None:
        """It needs the room that the coach has."""
        self.hints.dismiss()
        self.coach.put_away()
        super().browse_log()

    def _ask_for_hint(self) -> None:
        self.coach.put_away()
        self.guide.hand.show_again()
        self.hints.ask()

    def _undo(self) -> None:
        undo = functools.partial(self.session.undo, self.port.seat)
        if warning := self.session.undo_warning(self.port.seat):
            detail = f"{warning} If you go back, this becomes {PRACTICE}."
            self.host.confirm("Take it back?", detail, "Take it back", undo)
        else:
            undo()

    def _open_menu(self) -> None:
        self.app.push(MenuScene(self.app, self.session, self.watch_again, self._edit))

    def watch_again(self) -> None:
        self.app.push(ReplayScene(self.app, self.session.record(), self._play_on))

    def _edit(self) -> None:
        record = self.session.record()
        open_editor(self.app, record, len(record.match.steps), self._play_on)

    @property
    def review_button(self) -> list[ResultsButton]:
        """Empty for a game that has no coach."""
        record = self.session.record()
        if why_not_review(record, catalogue.teacher(record.pack.spec.name)):
            return []
        review = functools.partial(open_review, self.app, record, self._play_on)
        return [ResultsButton("review", "Review", "graph", review)]

    @property
    def deal_note(self) -> str:
        session = self.session
        if session.practice or session.match.result is None:
            return ""
        known = session.opened.metadata.known_deal
        return f"{'Known deal' if known else 'Deal'} {deal_number(session.opened.seed)}"

    def _play_on(self, record: Record) -> None:
        self.app.remove(self, lambda: self.app.push(GameScene(self.app, record)))

    def ways_on(self) -> list[ResultsButton]:
        """From the results."""
        if self.session.match.result is None:
            return [ResultsButton("next-round", "Next round", "play", self._next_round)]
        return [
            ResultsButton("rematch", "Rematch", "play", self._rematch),
            *self.review_button,
            ResultsButton("replay", "Replay", "replay", self.watch_again),
            ResultsButton("setup", "Change setup", "settings", self.close),
            ResultsButton("title", "Title", "home", self.app.go_home),
        ]

    def _next_round(self) -> None:
        assert self._race is not None
        self.app.scenes[-1].close()
        self._race.begin_round()
        self.lay_table()

    def _rematch(self) -> None:
        session = self.session
        choices, setup = passed_on(session.choices_now(), session.opened.setup, self._starter)
        self.app.remove(self, lambda: begin_game(self.app, session.pack, choices, setup))


def deal_game(pack: Pack, choices: Choices, setup: Setup, seed: int | None = None) -> Record:
    """With a seed, it is a known deal. Raises FileProblem."""
    record = Record.deal(pack, setup, fresh_seed() % _DEALS if seed is None else seed, choices)
    return record.with_metadata(known_deal=seed is not None)


def begin_game(
    app: App,
    pack: Pack,
    choices: Choices,
    setup: Setup,
    seed: int | None = None,
    scene_for: Callable[[App, Record], TableScene] = GameScene,
) -> None:
    try:
        app.push(scene_for(app, deal_game(pack, choices, setup, seed)))
    except FileProblem as problem:
        app.push(Question(app, "This game cannot be dealt", str(problem)))
