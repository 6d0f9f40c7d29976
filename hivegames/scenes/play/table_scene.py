"""What every scene with a real table on it does for that table."""

import functools
from collections.abc import Callable, Collection, Sequence

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.core import game
from hivegames.core.text.words import capital, count
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.honours import Honours
from hivegames.scenes.log.panel import EARLIER, LogPanel
from hivegames.scenes.play.bar import BarButton, log_button
from hivegames.scenes.results import ResultsButton, ResultsScene
from hivegames.scenes.rulebook.scene import SUMMARY, RulebookScene
from hivegames.scenes.scene import Scene
from hivegames.session.base import Session
from hivegames.session.log.log import Log
from hivegames.session.seats import seats_in_retrospect
from hivegames.storage.saves.record import shared_with_a_bot
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.guide import Guide
from hivegames.ui.host import Host
from hivegames.ui.input.controls import KEYBOARD
from hivegames.ui.input.hotspots import Action, Hotspot, Role, Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.table import AnyTable


class DialogHost(Host):
    def __init__(self, app: App, open_rule: Callable[[str], None]) -> None:
        super().__init__(app.controls, app.motion, open_rule)
        self._app = app

    def confirm(
        self,
        question: str,
        detail: str,
        yes: str,
        action: Action,
        no: str = "Cancel",
        button: FRect | None = None,
    ) -> None:
        self._app.push(Question(self._app, question, detail, yes, action, no))


class TableScene(Scene):
    at_table = True
    # Enter presses the first of these that is on screen, and the focus goes to the first of those.
    by_enter: tuple[Role, ...] = (Role.REPLY, Role.BEGIN, Role.FINISH)
    urgent: tuple[Role, ...] = (Role.NEWS, Role.REPLY, Role.BEGIN, Role.PEEK)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session, self.port = session, session.port()
        self.host = DialogHost(app, self.open_rules)
        self.guide = Guide()
        self.log = Log(session, catalogue.spec(session.pack.spec.name).teller)
        self.log_panel = LogPanel(self.log, self.port)
        self._why_not: str | None = None
        self.lay_table()

    def lay_table(self) -> None:
        self.table = self.new_table()
        self._tables_laid = self.session.fresh_tables

    def new_table(self) -> AnyTable:
        return catalogue.table(self.session.pack.spec.name).lay_table(self.port, self.host)

    def with_role(self, *roles: Role) -> list[Hotspot]:
        spots = self.app.controls.hotspots.values()
        return [spot for role in roles for spot in spots if spot.role is role]

    def drawn(self) -> None:
        self.own_keys = self.log_panel.own_keys
        shown = self.guide.gesture
        usable = [spot.id for spot in self.with_role(*self.urgent) if not spot.idle]
        self.first_focus = [shown.source, *usable] if shown else usable
        if self.log_panel.browsing:
            self.first_focus = [EARLIER]

    def aim(self) -> tuple[float, float] | None:
        shown, held = self.guide.gesture, self.app.controls.hands.grips.values()
        source = shown and self.app.controls.hotspots.get(shown.source)
        if shown and source and source.piece and source.piece.key in [g.piece.key for g in held]:
            return next((rect.center for rect in self.app.canvas.locate(shown.target or "")), None)
        return None

    def let_time_pass(self, elapsed: float) -> list[game.Event]:
        """Returns what has happened since the last frame, which the table has been shown."""
        session = self.session
        session.update(elapsed, self.app.motion.slowness)
        if self._tables_laid != session.fresh_tables:
            self.lay_table()
        callout, why_not = self.app.controls.callout, self.port.why_not_now()
        if callout and why_not != self._why_not == callout.refusal.message:
            self.app.controls.callout = None  # What had to be waited for is over.
        self._why_not = why_not
        news = session.take_news()
        for event in news:
            self.table.show(event)
        self.table.update()
        if session.changed:
            session.changed = False
            self.app.redraw()
        return news

    def pressed(self, spot: Hotspot | None) -> None:
        if not (spot and spot.click):
            self.app.motion.skip()
            self.session.skip()

    def key(self, event: Event) -> None:
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if command and event.key in (pygame.K_z, pygame.K_y):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self.click("redo" if redo else "undo")
        elif event.key == pygame.K_ESCAPE:
            if not self.table.dismiss():
                self.close()
        elif event.key in (pygame.K_t, pygame.K_F1):
            self.open_rules(SUMMARY)
        elif event.key == pygame.K_h:
            self.click("hint", "speech:show")
        elif event.key == pygame.K_l:
            self.click("log")
        elif not command:
            self.click(*(spot for key, spot in self.table.shortcuts if key == event.key))

    def context(self) -> Context:
        return Context(self, self.port.seat, self.port.decision)

    def main_button(self) -> Hotspot | None:
        spot = next(iter(self.with_role(*self.by_enter)), None)
        return spot and replace(spot, click=functools.partial(self._go_on_by_key, spot))

    def _go_on_by_key(self, spot: Hotspot) -> None:
        controls = self.app.controls
        if controls.hands.grips and spot.role is not Role.REPLY:
            controls.say_why("Not yet: first put down the piece in hand.", spot.rect)
        else:
            self.click(spot.id)

    def click(self, *spot_ids: str) -> None:
        """Presses the first of these buttons that is on screen."""
        controls = self.app.controls.reached_by(KEYBOARD)  # In a race, it may have a lane.
        spot = next(filter(None, map(controls.hotspots.get, spot_ids)), None)
        if spot and spot.click:
            controls.let_go()
            controls.callout = None
            spot.click()

    @property
    def rules_button(self) -> BarButton:
        tip = Tip("Rules", "How to play, with pictures. T sums them up on one page.")
        return BarButton("rules", "Rules", self.open_rules, tip)

    @property
    def log_button(self) -> BarButton:
        return log_button(self.log_panel.browsing, self.browse_log)

    def draw_log(self, canvas: Canvas, watched: int | None = None) -> None:
        """It has what the rest leave of the info panel."""
        self.app.draw_notice_in_panel(canvas)
        self.app.key_reminder.draw_in_panel(canvas)
        self.log_panel.draw(canvas, watched)

    def browse_log(self) -> None:
        self.log_panel.toggle()

    def open_rules(self, rule: str | None = None) -> None:
        variant = self.session.choices.variant
        self.app.push(RulebookScene(self.app, self.session.pack, variant, rule))

    def show_results(
        self, ways: Sequence[ResultsButton], deal: str = "", honours: Honours | None = None
    ) -> None:
        session = self.session
        result = session.match.result
        heading = "Counting up" if result else f"Round {session.match.round - 1}"
        sheet = self.table.sheet(session.match.seat_view(session.viewer).view)
        helped = shared_with_a_bot(session.hand_overs)
        sheet = sheet.with_notes(
            [self._note(n, one.note, helped) for n, one in enumerate(sheet.columns)]
        )
        turns, practice = self.log.turns, session.practice
        owners = seats_in_retrospect(session.choices.seats, session.hand_overs)
        seats = [
            owner if owner.is_person and not seat.is_person else seat
            for owner, seat in zip(owners, session.seats, strict=True)
        ]
        self.app.push(
            ResultsScene(
                self.app,
                heading,
                sheet,
                turns,
                seats,
                result,
                ways,
                practice,
                helped,
                deal,
                honours,
            )
        )

    def _note(self, seat: int, games_own: str, helped: Collection[int]) -> str:
        """Under a name in the results: who played the seat, and with what help."""
        hints, who = self.session.hints_taken[seat], self.session.seats[seat]
        played = "A person and a bot" if seat in helped else games_own or who.level
        coach = "coach on" * (who.is_person and self.session.choices.seats[seat].coach)
        ahead = "a head start" * bool(who.head_start)
        return capital(
            ", ".join(filter(None, (played, ahead, coach, count(hints, "hint") * bool(hints))))
        )
