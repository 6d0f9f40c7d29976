"""The game scene: it hosts one game's table, under the top bar."""

import pygame
from pygame import Event

from hivegames.core.setup import Setup
from hivegames.files.packs import Pack, fresh_seed
from hivegames.files.problem import FileProblem
from hivegames.files.settings import Choices
from hivegames.scenes.app import App
from hivegames.scenes.dialogs import Question
from hivegames.scenes.play import announcer
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.coach import Coach
from hivegames.scenes.play.game_session import GameSession
from hivegames.scenes.play.hints import Hints
from hivegames.scenes.play.hosting import TableScene
from hivegames.scenes.play.log import LogScene
from hivegames.scenes.play.menu import MenuScene
from hivegames.scenes.play.race import Phase, RaceSession
from hivegames.scenes.play.turns import TurnSession
from hivegames.scenes.results import Way
from hivegames.ui.canvas import Canvas
from hivegames.ui.hotspots import Tip
from hivegames.ui.table import Prompt


class GameScene(TableScene):
    session: GameSession
    coached = False  # Every tip is given, and a hint comes unasked.

    def __init__(
        self, app: App, pack: Pack, choices: Choices, setup: Setup, seed: int | None = None
    ) -> None:
        self._setup = setup
        seed = fresh_seed() if seed is None else seed
        kind = RaceSession if pack.box.variant(setup.variant).racing else TurnSession
        super().__init__(app, kind(pack, choices, pack.deal(setup, seed), seed, app.worker))
        self._race = self.session if isinstance(self.session, RaceSession) else None
        self._heard: tuple[Phase, int] | None = None
        self._quitting: Question | None = None
        self.hints = Hints(self, self.coached)
        self.coach = Coach(self, self.coached)

    def may_quit(self) -> bool:
        at_stake = self.session.shown.steps and self.session.match.result is None
        if not at_stake or self._quitting in self.app.scenes:  # A second click insists.
            return True
        detail = "This game will not be scored or kept."
        self._quitting = Question(self.app, "Quit Hive Games?", detail, "Quit", self.app.quit)
        self.app.push(self._quitting)
        return False

    def update(self, elapsed: float) -> None:
        self.coach.update(self.let_time_pass(elapsed))
        self.hints.update(0 if self.coach.tip else elapsed)
        if self._race:
            self._announce(self._race)
        if self.session.to_score:
            self.show_results(self.ways_on())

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

    def key(self, event: Event) -> None:
        if event.key != pygame.K_ESCAPE:
            super().key(event)
        elif not (self.hints.dismiss() or self.coach.dismiss() or self.table.dismiss()):
            self._open_menu()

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
                "hint",
                "Hint",
                self.hints.ask,
                Tip("Hint", "Shows a good move, and says why. H"),
                session.why_not_now(),
            ),
            self.rules_button,
            BarButton(
                "menu", "Menu", self._open_menu, Tip("Menu", "Pause, change seats or leave. Esc")
            ),
        )
        if (next_up := session.next_up) is not None:
            prompt = Prompt(next_up, f"{session.seats[next_up].possessive} turn is next.")
        elif self.coach.tip and session.held > 0 and (race or session.why_not_now()):
            prompt = Prompt(None, "A tip.", "The game waits a moment, while you read it.")
        else:
            prompt = (race and announcer.prompt(race)) or self.table.prompt(canvas)
        subtitle = self.table.subtitle()
        if session.practice:
            subtitle = f"{subtitle}, practice" if subtitle else "Practice"
        clock = race.clock if race else None
        draw_bar(canvas, session.pack.box.title, subtitle, prompt, session.seats, clock, buttons)
        self.table.draw_above(canvas)
        self.guide.gesture = None
        if not self.hints.draw(canvas):
            self.coach.draw(canvas)
        if race:
            announcer.draw(canvas, race, self.table)

    def _undo(self) -> None:
        if warning := self.session.undo_warning():
            detail = f"{warning} If you go back, this becomes a practice game."
            self.confirm("Take it back?", detail, "Take it back", self.session.undo)
        else:
            self.session.undo()

    def _open_menu(self) -> None:
        self.app.push(MenuScene(self.app, self.session))

    def _open_log(self) -> None:
        lines = [line for event in self.session.story() if (line := self.table.tell(event))]
        self.app.push(LogScene(self.app, lines, self.session.seats))

    def ways_on(self) -> list[Way]:
        """From the results."""
        if self.session.match.result is None:
            return [Way("next-round", "Next round", "play", self._next_round)]
        return [
            Way("rematch", "Rematch", "play", self._rematch),
            Way("setup", "Change setup", "settings", self.close),
            Way("title", "Title", "home", self.app.go_home),
        ]

    def _next_round(self) -> None:
        assert self._race is not None
        self.app.scenes[-1].close()
        self._race.begin_round()
        self.lay_table()

    def _rematch(self) -> None:
        self.close()
        begin_game(self.app, self.session.pack, self.session.choices, self._setup)


def begin_game(app: App, pack: Pack, choices: Choices, setup: Setup) -> None:
    try:
        app.push(GameScene(app, pack, choices, setup))
    except FileProblem as problem:
        app.push(Question(app, "This game cannot be dealt", str(problem)))
