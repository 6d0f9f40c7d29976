"""Coaching: a short tip, the first time that a rule matters in a real game."""

import functools
from collections.abc import Sequence

from hivegames import catalogue
from hivegames.core.game import Event
from hivegames.scenes.play.table_scene import TableScene
from hivegames.storage.players.progress import Progress
from hivegames.teaching.tips import CoachTip, load_tips
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying

_TO_READ = 8000  # Milliseconds for which the clock and the bots wait.


class Coach:
    def __init__(self, scene: TableScene, afresh: bool) -> None:
        """`afresh` gives every tip, whatever the settings say and whichever have been seen."""
        self._scene, self._session, self._afresh = scene, scene.session, afresh
        self._game = scene.session.pack.spec.name
        self._teacher = catalogue.teacher(self._game)
        self._progress_of = functools.cache(scene.app.people.progress)
        self._given: list[str] = []
        self._waiting: list[str] = []  # The first is on show.
        self._noticed: object = None
        self._decision: object = None

    @functools.cached_property
    def _tips(self) -> dict[str, CoachTip]:
        return load_tips(self._session.pack, self._teacher)

    @property
    def _progress(self) -> Progress:
        """That of whoever the table is laid for."""
        return self._progress_of(self._session.choices.seats[self._scene.port.seat].person)

    @property
    def tip(self) -> CoachTip | None:
        return self._tips[self._waiting[0]] if self._waiting else None

    def update(self, news: Sequence[Event]) -> None:
        session, port, settings = self._session, self._scene.port, self._scene.app.settings
        if not (session.people and (settings.tips or self._afresh)):
            self._waiting.clear()
            return
        if port.decision != self._decision or session.shown.result:
            # The player has moved on, so what still waits is stale. It will come up again.
            self._decision = port.decision
            self.put_away()
        if not session.under_way or (port.seat_view is self._noticed and not news):
            return
        self._noticed = port.seat_view
        seen = self._given if self._afresh else self._progress.by_game("tip").get(self._game, [])
        appearance = bool(self._waiting)
        for name in self._teacher.notice(port.seat_view, news):
            if name not in seen and name not in self._waiting:
                self._waiting.append(name)
        if not appearance:
            self._show_next()

    def put_away(self) -> None:
        if self._waiting:
            self._waiting.clear()
            self._session.held = 0

    def dismiss(self) -> bool:
        if not self._waiting:
            return False
        del self._waiting[0]
        self._session.held = 0
        self._show_next()
        return True

    def _show_next(self) -> None:
        if self._waiting:
            app, name = self._scene.app, self._waiting[0]
            self._given.append(name)
            self._progress.add(self._game, "tip", name)
            self._scene.port.hold(_TO_READ)
            app.redraw()

    def _switch_off(self) -> None:
        self._afresh = self._scene.app.settings.tips = False
        self._scene.app.save_settings()
        self._session.held = 0

    def draw(self, canvas: Canvas) -> None:
        if tip := self.tip:
            rule = functools.partial(self._scene.open_rules, tip.rules[0])
            replies = (
                Reply("rule", "", rule, "rules", about="Show the rule"),
                Reply("off", "No tips", self._switch_off),
                Reply("next", "Got it", self.dismiss, main=True),
            )
            self._scene.guide.draw(canvas, Saying(f"Tip: {tip.title}", tip.say, replies), tip.look)
