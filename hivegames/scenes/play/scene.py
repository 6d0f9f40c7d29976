"""The game scene: it hosts one game's table, under the top bar."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, FRect

from hivegames import catalogue
from hivegames.core.refusal import Refusal
from hivegames.core.setup import Setup
from hivegames.files.packs import Pack, fresh_seed
from hivegames.files.problem import FileProblem
from hivegames.files.settings import Choices
from hivegames.scenes.app import App, Scene
from hivegames.scenes.dialogs import Question
from hivegames.scenes.play import announcer
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.log import LogScene
from hivegames.scenes.play.menu import MenuScene
from hivegames.scenes.play.race import Phase, RaceSession
from hivegames.scenes.play.session import Session
from hivegames.scenes.play.turns import TurnSession
from hivegames.scenes.results import ResultsScene, Way
from hivegames.scenes.rulebook import RulebookScene
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Action, Callout, Hotspot, Tip
from hivegames.ui.table import Prompt, TableModule

_BY_ENTER = ("ready", "roll", "end-turn")  # The buttons that Enter presses.


class GameScene(Scene):
    """Implements `Host` for its table."""

    def __init__(
        self, app: App, pack: Pack, choices: Choices, setup: Setup, seed: int | None = None
    ) -> None:
        super().__init__(app)
        self._setup = setup
        kind = RaceSession if pack.box.variant(setup.variant).racing else TurnSession
        self.session: Session = kind(
            pack, choices, setup, fresh_seed() if seed is None else seed, app.worker
        )
        self._race = self.session if isinstance(self.session, RaceSession) else None
        self._heard: tuple[Phase, int] | None = None
        self._quitting: Question | None = None
        self._lay_table()

    def _lay_table(self) -> None:
        module: TableModule = catalogue.table(self.session.pack.box.name)
        self.table = module.lay_table(self.session, self)
        self._tables_laid = self.session.fresh_tables

    def sound(self, name: str) -> None:
        self.app.sounds.play(name)

    def refuse(
        self,
        refusal: Refusal,
        anchor: Callable[[], FRect],
        clash: tuple[Path, Path] | None = None,
        key_hint: str | None = None,
    ) -> Callout:
        self.sound("refuse")
        show_rule = (lambda: self._open_rules(refusal.rule)) if refusal.rule else None
        callout = Callout(refusal, anchor, self.app.motion.now, show_rule, clash, key_hint)
        self.app.controls.callout = callout
        return callout

    def hold(self, milliseconds: float) -> None:
        self.session.held = milliseconds

    def confirm(
        self, question: str, detail: str, yes: str, action: Action, no: str = "Cancel"
    ) -> None:
        self.app.push(Question(self.app, question, detail, yes, action, no))

    def may_quit(self) -> bool:
        at_stake = self.session.shown.steps and self.session.match.result is None
        if not at_stake or self._quitting in self.app.scenes:  # A second click insists.
            return True
        detail = "This game will not be scored or kept."
        self._quitting = Question(self.app, "Quit Hive Games?", detail, "Quit", self.app.quit)
        self.app.push(self._quitting)
        return False

    def update(self, elapsed: float) -> None:
        session = self.session
        session.update(elapsed, self.app.motion.slowness)
        if self._tables_laid != session.fresh_tables:
            self._lay_table()
        for event in session.take_news():
            self.table.show(event)
        if self._race:
            self._announce(self._race)
        if session.changed:
            session.changed = False
            self.app.redraw()
        if session.to_score:
            self._show_results()

    def _announce(self, race: RaceSession) -> None:
        heard = (race.phase, race.count if race.phase is Phase.COUNTDOWN else 0)
        if heard == self._heard:
            return
        self._heard = heard
        self.app.controls.callout = None
        sounds = {Phase.COUNTDOWN: "tick", Phase.RACING: "go", Phase.STOPPED: "call"}
        if race.phase in sounds:
            self.sound(sounds[race.phase])
        if race.phase is Phase.STOPPED:
            self.app.controls.let_go()

    def pressed(self, spot: Hotspot | None) -> None:
        if not (spot and spot.click):
            self.app.motion.skip()
            self.session.skip()

    def key(self, event: Event) -> None:
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if event.key == pygame.K_ESCAPE:
            if not self.table.dismiss():
                self._open_menu()
        elif command and event.key in (pygame.K_z, pygame.K_y):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self._click("redo" if redo else "undo")
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._click(next(filter(self.app.controls.hotspots.__contains__, _BY_ENTER), ""))

    def _click(self, spot_id: str) -> None:
        spot = self.app.controls.hotspots.get(spot_id)
        if spot and spot.click:
            self.app.controls.let_go()
            self.app.controls.callout = None
            spot.click()

    def draw(self, canvas: Canvas) -> None:
        session, race = self.session, self._race
        self.table.draw(canvas)
        buttons = (
            BarButton(
                "undo",
                "Undo",
                self._undo,
                Tip("Undo", "Take back your last move. Ctrl+Z"),
                session.why_not_undo(),
            ),
            BarButton(
                "redo",
                "",
                session.redo,
                Tip("Redo", "Make it again. Ctrl+Y"),
                session.why_not_redo(),
            ),
            BarButton("log", "", self._open_log, Tip("Log", "The game so far, in words.")),
            BarButton(
                "rules", "Rules", self._open_rules, Tip("Rules", "How to play, with pictures.")
            ),
            BarButton(
                "menu", "Menu", self._open_menu, Tip("Menu", "Pause, change seats or leave. Esc")
            ),
        )
        if (next_up := session.next_up) is not None:
            prompt = Prompt(next_up, f"{session.seats[next_up].possessive} turn is next.")
        else:
            prompt = (race and announcer.prompt(race)) or self.table.prompt(canvas)
        subtitle = self.table.subtitle()
        if session.practice:
            subtitle = f"{subtitle}, practice" if subtitle else "Practice"
        clock = race.clock if race else None
        draw_bar(canvas, session.pack.box.title, subtitle, prompt, session.seats, clock, buttons)
        self.table.draw_above(canvas)
        if race:
            announcer.draw(canvas, race, self.table)

    def _undo(self) -> None:
        if warning := self.session.undo_warning():
            detail = f"{warning} If you go back, this becomes a practice game."
            self.confirm("Take it back?", detail, "Take it back", self.session.undo)
        else:
            self.session.undo()

    def _open_rules(self, rule: str | None = None) -> None:
        self.app.push(RulebookScene(self.app, self.session.pack, rule or self._setup.variant))

    def _open_menu(self) -> None:
        self.app.push(MenuScene(self.app, self.session))

    def _open_log(self) -> None:
        lines = [line for event in self.session.story() if (line := self.table.tell(event))]
        self.app.push(LogScene(self.app, lines, self.session.seats))

    def _show_results(self) -> None:
        session = self.session
        result = session.match.result
        if result is None:
            heading = f"Round {session.match.round - 1}"
            ways = [Way("next-round", "Next round", "play", self._next_round)]
        else:
            heading = "Counting up"
            ways = [
                Way("rematch", "Rematch", "play", self._rematch),
                Way("setup", "Change setup", "settings", self.close),
                Way("title", "Title", "home", self.app.go_home),
            ]
        sheet = self.table.sheet(session.match.side(session.viewer))
        winners = None if result is None else result.winners
        self.app.push(
            ResultsScene(self.app, heading, sheet, session.seats, winners, ways, session.practice)
        )

    def _next_round(self) -> None:
        assert self._race is not None
        self.app.scenes[-1].close()
        self._race.begin_round()
        self._lay_table()

    def _rematch(self) -> None:
        self.close()
        begin_game(self.app, self.session.pack, self.session.choices, self._setup)


def begin_game(app: App, pack: Pack, choices: Choices, setup: Setup) -> None:
    try:
        app.push(GameScene(app, pack, choices, setup))
    except FileProblem as problem:
        app.push(Question(app, "This game cannot be dealt", str(problem)))
