"""The game that ends a course: a whole one, against an easy bot."""

import dataclasses

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.learn.course import Course
from hivegames.scenes.play.scene import GameScene
from hivegames.scenes.results import ResultsButton
from hivegames.session.seats import against_bots
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import PlayMetadata, Record

_WELCOME = (
    "This is a real game against an easy bot. A tip appears when a rule first matters. "
    "Press Hint to be shown a good move, or T to see the rules on one page."
)


class CoachedScene(GameScene):
    def __init__(
        self, app: App, course: Course, record: Record, autosaver: Autosaver | None = None
    ) -> None:
        super().__init__(app, record, autosaver)
        self._course = course
        self._welcomed = autosaver is not None

    @classmethod
    def begin(cls, app: App, course: Course) -> "CoachedScene":
        table_setup = course.lessons[-1].table
        setup = table_setup.setup(course.pack)
        choices = against_bots(setup.variant, setup.players, course.lessons[-1].help)
        choices.slow_bots = True
        if person := course.learner.person:
            own = choices.seats[0]
            own.person, own.name, own.bee = person.id, person.name, person.bee
        record = Record.deal(course.pack, setup, table_setup.seed)
        return cls(
            app, course, dataclasses.replace(record, metadata=PlayMetadata(choices, coached=True))
        )

    def update(self, elapsed: float) -> None:
        if self._welcomed:
            super().update(elapsed)
        else:
            self._welcomed = True
            self.app.push(Question(self.app, "A coached game", _WELCOME, "Begin"))

    def ways_on(self) -> list[ResultsButton]:
        if self.session.match.result is None:
            return super().ways_on()
        self._course.mark_done(len(self._course.lessons) - 1)
        return [
            ResultsButton("setup", "Play for real", "play", self._course.play_for_real),
            *self.review_button,
            ResultsButton("lessons", "Lessons", "learn", self.close),
            ResultsButton("title", "Title", "home", self.app.go_home),
        ]
