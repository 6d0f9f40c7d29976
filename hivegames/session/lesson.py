"""A lesson in progress, as its table sees it. There is no clock, and the rivals follow a script."""

from typing import Any

from hivegames.core.match import Match
from hivegames.session.base import Session
from hivegames.session.seats import against_bots
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.lessons import Lesson
from hivegames.teaching.run import LessonRun, StepPhase
from hivegames.teaching.teacher import AnyTeacher

# Milliseconds, at normal speed, for which each of these lasts.
_PAUSES = {StepPhase.WATCHING: 1100, StepPhase.REPLYING: 1000, StepPhase.MISSED: 1100}
_WHY_NOT = {
    StepPhase.WATCHING: "Wait a moment: watch this move first.",
    StepPhase.REPLYING: "Wait a moment: your rival is to move.",
    StepPhase.MISSED: "Wait a moment: that move is being taken back.",
    StepPhase.READING: "Nothing to move yet: read the card, and press Next.",
    StepPhase.DONE: "That step is done: press Next on the card.",
}


class LessonSession(Session):
    def __init__(self, pack: Pack, lesson: Lesson, teacher: AnyTeacher) -> None:
        self.run = LessonRun(lesson, pack, teacher)
        self.waited = 0.0
        super().__init__(pack, against_bots("", 1), self.run.match)
        self._tables_set = 0
        self.follow_the_run()

    @property
    def shown(self) -> Match:
        return self.run.match

    def follow_the_run(self) -> None:
        """After any change of step."""
        run = self.run
        self.match, self.waited, self.changed = run.match, 0, True
        if self._tables_set != run.tables_set:
            self._tables_set = run.tables_set
            self.fresh_tables += 1
            self.take_news()
            variant = run.table_setup.setup(self.pack).variant
            self.seat(against_bots(variant, run.match.players, run.lesson.help))

    def why_not_now(self, seat: int) -> str | None:
        if self.run.goes_on_by_itself:
            return "That step is done: see the card for what comes next."
        return None if self.run.may_move else _WHY_NOT[self.run.phase]

    def play(self, seat: int, *moves: Any) -> None:
        self._report(self.run.play(moves))
        self.waited = 0

    def skip(self) -> None:
        super().skip()
        self.waited += max(_PAUSES.values())

    def _advance(self, elapsed: float, slowness: float) -> None:
        self.waited += elapsed / slowness
        run = self.run
        if run.phase in _PAUSES and self.waited >= _PAUSES[run.phase]:
            if run.phase is StepPhase.MISSED:
                run.try_again()
            else:
                self._report(run.move_for_them())
            self.waited, self.changed = 0, True
