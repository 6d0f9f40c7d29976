"""What every scene with a real table on it does for that table."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.core import game
from hivegames.core.refusal import Refusal
from hivegames.scenes.app import App
from hivegames.scenes.dialogs import Question
from hivegames.scenes.play.bar import BarButton
from hivegames.scenes.play.log import LogScene
from hivegames.scenes.play.session import Session
from hivegames.scenes.results import ResultsScene, Way
from hivegames.scenes.rulebook.scene import SUMMARY, RulebookScene
from hivegames.scenes.scene import Scene
from hivegames.ui.controls import KEYBOARD, Controls, Lane
from hivegames.ui.guide import Guide
from hivegames.ui.hotspots import Action, Callout, Hotspot, Tip
from hivegames.ui.repeats import Context
from hivegames.ui.speech import SPEECH
from hivegames.ui.table import Table, TableModule


class TableScene(Scene):
    """Implements `Host` for its table."""

    # Enter presses the first of these buttons that is on screen.
    by_enter: tuple[str, ...] = ("speech:next", "ready", "roll", "end-turn", "done", "call")
    at_table = True
    urgent: tuple[str, ...] = ("last-word", "speech:next", "ready", "look", "roll")

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.guide = Guide()
        self._why_not: str | None = None
        self.lay_table()

    def lay_table(self) -> None:
        self.table = self.new_table(catalogue.table(self.session.pack.box.name))
        self._tables_laid = self.session.fresh_tables

    def new_table(self, module: TableModule) -> Table:
        return module.lay_table(self.session, self)

    def drawn(self) -> None:
        shown, spots = self.guide.gesture, self.app.controls.hotspots
        usable = [id_ for id_ in self.urgent if id_ in spots and not spots[id_].idle]
        self.first_focus = [shown.source, *usable] if shown else usable

    def aim(self) -> tuple[float, float] | None:
        shown, held = self.guide.gesture, self.app.controls.hands.grips.values()
        source = shown and self.app.controls.hotspots.get(shown.source)
        if shown and source and source.piece and source.piece.key in [g.piece.key for g in held]:
            return next((rect.center for rect in self.app.canvas.locate(shown.target or "")), None)
        return None

    def sound(self, name: str) -> None:
        self.app.sounds.play(name)

    def refuse(
        self,
        refusal: Refusal,
        anchor: Callable[[], FRect],
        clash: tuple[Path, Path] | None = None,
        turning: bool = False,
        lane: Lane | None = None,
    ) -> Callout:
        self.sound("refuse")
        show_rule = (lambda: self.open_rules(refusal.rule)) if refusal.rule else None
        callout = Callout(refusal, anchor, self.app.motion.now, show_rule, clash, turning)
        (lane or self.app).controls.callout = callout
        return callout

    def hold(self, milliseconds: float) -> None:
        self.session.hold(milliseconds)

    def confirm(
        self,
        question: str,
        detail: str,
        yes: str,
        action: Action,
        no: str = "Cancel",
        button: FRect | None = None,
    ) -> None:
        self.app.push(Question(self.app, question, detail, yes, action, no))

    def let_time_pass(self, elapsed: float) -> list[game.Event]:
        """Returns what has happened since the last frame, which the table has been shown."""
        session = self.session
        session.update(elapsed, self.app.motion.slowness)
        if self._tables_laid != session.fresh_tables:
            self.lay_table()
        callout, why_not = self.app.controls.callout, session.why_not_now()
        if callout and why_not != self._why_not == callout.refusal.message:
            self.app.controls.callout = None  # What had to be waited for is over.
        self._why_not = why_not
        news = session.take_news()
        for event in news:
            self.table.show(event)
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
        elif event.key in (pygame.K_t, pygame.K_F1):
            self.open_rules(SUMMARY)
        elif event.key == pygame.K_h:
            self.click("hint", "speech:show")

    def context(self) -> Context:
        return Context(self, self.session.viewer, self.session.decision)

    def main_button(self) -> Hotspot | None:
        ids = (*self.by_enter, *self.table.due_buttons()) if self.by_enter else ()
        spot = _first_on_screen(self.app.controls, ids)
        return spot and replace(spot, click=functools.partial(self._go_on_by_key, spot))

    def _go_on_by_key(self, spot: Hotspot) -> None:
        controls = self.app.controls
        if controls.hands.grips and not spot.id.startswith(SPEECH):
            controls.say_why("Not yet: first put down the piece in hand.", spot.rect)
        else:
            self.click(spot.id)

    def click(self, *spot_ids: str) -> None:
        """Presses the first of these buttons that is on screen."""
        controls = self.app.controls.reached_by(KEYBOARD)  # In a race, it may have a lane.
        spot = _first_on_screen(controls, spot_ids)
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
        return BarButton("log", "", self._open_log, Tip("Log", "The game so far, in words."))

    def _open_log(self) -> None:
        lines = [line for event in self.session.story() if (line := self.table.tell(event))]
        self.app.push(LogScene(self.app, lines, self.session.seats))

    def open_rules(self, rule: str | None = None) -> None:
        variant = self.session.choices.variant
        self.app.push(RulebookScene(self.app, self.session.pack, variant, rule))

    def show_results(self, ways: Sequence[Way]) -> None:
        session = self.session
        result = session.match.result
        heading = "Counting up" if result else f"Round {session.match.round - 1}"
        sheet = self.table.sheet(session.match.side(session.viewer))
        winners = None if result is None else result.winners
        self.app.push(
            ResultsScene(self.app, heading, sheet, session.seats, winners, ways, session.practice)
        )


def _first_on_screen(controls: Controls, spot_ids: tuple[str, ...]) -> Hotspot | None:
    return next(filter(None, map(controls.hotspots.get, spot_ids)), None)
