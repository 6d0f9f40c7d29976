"""A game's puzzles: the list of them, and one on the real table."""

import datetime
import functools
from typing import Any, get_args

from pygame import FRect

from hivegames import catalogue
from hivegames.core.positions import LEARNER
from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton
from hivegames.scenes.play.try_scene import TryScene
from hivegames.scenes.players.learner import Learner
from hivegames.scenes.scene import Scene
from hivegames.session.seats import against_bots
from hivegames.session.tries import TrySession
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.positions import read_move
from hivegames.teaching.puzzles.puzzle import Level, load_puzzles, of_the_day, turn_of
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_GAP = 10


class PuzzlesScene(Scene):
    def __init__(self, app: App, spec: AnyRulesSpec) -> None:
        super().__init__(app)
        self.pack, self.teacher = load_pack(spec), catalogue.teacher(spec.name)
        self.puzzles, self._learner = load_puzzles(spec.name), Learner(app)
        self._today = of_the_day(len(self.puzzles), datetime.date.today())

    def is_solved(self, number: int) -> bool:
        return self._learner.progress.has(self.pack.spec.name, "puzzle", self.puzzles[number].name)

    def mark_solved(self, number: int) -> None:
        self._learner.progress.add(self.pack.spec.name, "puzzle", self.puzzles[number].name)

    def open(self, number: int) -> None:
        self.app.push(PuzzleScene(self.app, self, number))

    def draw(self, canvas: Canvas) -> None:
        room = scenery.sheet(canvas, f"{self.pack.spec.title} puzzles")
        numbers = range(len(self.puzzles))
        solved = f"{sum(map(self.is_solved, numbers))} of {len(numbers)} solved"
        canvas.text(solved, (room.right, room.top + 18), theme.STRONG, "right")
        levels = get_args(Level)
        height = (room.height - 122) / len(levels)
        for row, level in enumerate(levels):
            top = room.top + 54 + row * height
            alike = [n for n in numbers if self.puzzles[n].level == level]
            canvas.text(level.title(), (room.left, top + 12), theme.HEADING.sized(20))
            for column, number in enumerate(alike):
                width = (room.width + _GAP) / len(alike)
                rect = FRect(room.left + column * width, top + 30, width - _GAP, height - 40)
                self._draw_puzzle(canvas, rect, number)
        back = scenery.back_button(canvas, room, self.close)
        self._learner.draw(canvas, FRect(back.right + 24, back.top + 4, 300, 44))
        rect = FRect(room.right - 388, room.bottom - 56, 388, 56)
        today = functools.partial(self.open, self._today)
        elements.button(canvas, "today", rect, "Today’s puzzle", today, theme.MAIN, "puzzle", 24)

    def _draw_puzzle(self, canvas: Canvas, rect: FRect, number: int) -> None:
        spot_id, today = f"puzzle:{number + 1}", number == self._today
        elements.choice(canvas, spot_id, rect, today, functools.partial(self.open, number))
        label = "Today" if today else str(number + 1)
        canvas.text(label, (rect.left + 12, rect.top + 24), theme.TITLE.sized(24))
        assert self.teacher.puzzles is not None
        ask = self.teacher.puzzles.ask(self.puzzles[number].goal)
        canvas.paragraph(ask, (rect.left + 12, rect.top + 44), rect.width - 20, theme.LABEL)
        if self.is_solved(number):
            marks.badge(canvas, "tick", (rect.right - 20, rect.top + 22), 26)


class PuzzleScene(TryScene):
    def __init__(self, app: App, listing: PuzzlesScene, number: int) -> None:
        self._listing, self._number, self._puzzle = listing, number, listing.puzzles[number]
        pack, table = listing.pack, self._puzzle.table
        match = table.match(pack, listing.teacher)
        self._turn = turn_of(match, listing.teacher)
        choices = against_bots(table.setup(pack).variant, match.players, "full")
        session = TrySession(pack, choices, match, LEARNER, self._ends)
        session.tells_gains = False
        super().__init__(app, session, [read_move(match, text) for text in self._puzzle.solution])
        self._was_solved = False
        self._key = f"{app.settings.learner}/{pack.spec.name}/{self._puzzle.name}"
        self._day = datetime.date.today().isoformat()

    @property
    def subtitle(self) -> str:
        return f"Puzzle {self._number + 1}, {self._puzzle.level}"

    @property
    def way_out(self) -> BarButton:
        return BarButton("puzzle", "Puzzles", self.close, Tip("Back to the list", "Esc"))

    @property
    def _forbidden(self) -> str | None:
        start, forbids = self._turn.start.state, self._turn.kind.forbids
        return next(filter(None, (forbids(start, move) for move in self.session.made)), None)

    @property
    def is_solved(self) -> bool:
        met = self._turn.added(self.session.match.state) >= self._puzzle.goal
        return met and not self._forbidden

    @property
    def _was_shown(self) -> bool:
        return self.app.settings.answers_seen.get(self._key) == self._day

    def _ends(self, state: Any) -> bool:
        return self.is_solved or bool(self._forbidden) or self._turn.is_over(state)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.answering and not self._was_shown:
            self.app.settings.answers_seen[self._key] = self._day
            self.app.save_settings()
        if self.is_solved and not self._was_solved:
            self.host.sound("score" if self._was_shown else "win")
            if not self._was_shown:
                self._listing.mark_solved(self._number)
        self._was_solved = self.is_solved

    def saying(self) -> Saying:
        kind, goal = self._turn.kind, self._puzzle.goal
        at_first = kind.count(self.session.match.game, self._turn.start.state)
        ask = kind.ask(goal) + kind.target(at_first + goal)
        onward = [Reply("next", "Next puzzle", self._next, "next", True)]
        if self.is_solved and self._was_shown:
            words = "You saw the answer. To tick it off, solve it on another day."
            return Saying("That is one way", words, onward)
        if self.is_solved:
            return Saying("Solved!", "Well found.", onward, "star")
        if self.session.is_over:
            why = self._forbidden or kind.short(self._turn.added(self.session.match.state))
            replies = [self.answer_reply._replace(icon=None), self.again_reply]
            return Saying("Not yet", f"{why} {ask}", replies)
        if not (self._was_shown or self.answering):
            ask += " If you press Answer, it earns no tick today."
        return Saying("Follow the hand" if self.answering else "A puzzle", ask, [self.answer_reply])

    def _next(self) -> None:
        self.close()
        if self._number + 1 < len(self._listing.puzzles):
            self._listing.open(self._number + 1)
