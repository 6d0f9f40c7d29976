"""One game's lessons, and how far these players have come in them."""

from collections.abc import Callable

from hivegames import catalogue
from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes.app import App
from hivegames.scenes.scene import Scene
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
        self._app, self._scene_for = app, scene_for

    def is_done(self, number: int) -> bool:
        done = self._app.settings.lessons_done.get(self.pack.spec.name, [])
        return self.lessons[number].name in done

    @property
    def next_up(self) -> int | None:
        return next((n for n in range(len(self.lessons)) if not self.is_done(n)), None)

    def mark_done(self, number: int) -> None:
        if not self.is_done(number):
            done = self._app.settings.lessons_done.setdefault(self.pack.spec.name, [])
            done.append(self.lessons[number].name)
            self._app.save_settings()

    def open(self, number: int, instead_of: Scene | None = None) -> None:
        if instead_of:
            instead_of.close()
        self._app.push(self._scene_for(self, number))
