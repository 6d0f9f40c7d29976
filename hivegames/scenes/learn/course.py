"""One game's lessons, and how far these players have come in them."""

from collections.abc import Callable

from hivegames import catalogue
from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes.app import App
from hivegames.scenes.players.learner import Learner
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.scene import open_setup
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.lessons import load_course


class Course:
    """Lessons name the built-in pieces, so they are played with those."""

    def __init__(
        self, app: App, spec: AnyRulesSpec, scene_for: Callable[["Course", int], Scene]
    ) -> None:
        self.pack = load_pack(spec)
        self.teacher = catalogue.teacher(spec.name)
        self.lessons = load_course(self.pack, self.teacher)
        self._app, self._scene_for, self.learner = app, scene_for, Learner(app)

    def shown_as(self, number: int) -> int:
        """The lessons are numbered from 1, after the short path."""
        return number + (not self.lessons[0].quick)

    def is_done(self, number: int) -> bool:
        return self.learner.progress.has(self.pack.spec.name, "lesson", self.lessons[number].name)

    @property
    def next_up(self) -> int | None:
        """The short path is not pressed on somebody who has begun the long one."""
        numbers = range(len(self.lessons))
        begun = any(map(self.is_done, numbers))
        return next(
            (n for n in numbers if not (self.is_done(n) or (begun and self.lessons[n].quick))), None
        )

    def mark_done(self, number: int) -> None:
        self.learner.progress.add(self.pack.spec.name, "lesson", self.lessons[number].name)

    def play_for_real(self) -> None:
        self._app.go_home(lambda: open_setup(self._app, self.pack.spec))

    def open(self, number: int, instead_of: Scene | None = None) -> None:
        if instead_of:
            instead_of.close()
        self._app.push(self._scene_for(self, number))
