"""Whose lessons and puzzles are shown, and starting them afresh."""

import functools

from pygame import FRect

from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question, dropdown
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements


class Learner:
    def __init__(self, app: App) -> None:
        self._app = app
        self.read_again()

    def read_again(self) -> None:
        people, chosen = self._app.people, self._app.settings.learner
        self._everyone = people.everyone()
        self.person = next((one for one in self._everyone if one.id == chosen), None)
        self.progress = people.progress(chosen)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Nothing, until somebody has been entered."""
        if not self._everyone:
            return
        canvas.text("Learning", rect.midleft, theme.BODY)
        choices = [*((one.id, one.name, "") for one in self._everyone), ("", "A guest", "")]
        face, chosen = rect.move(76, 0).clip(rect), self.person.id if self.person else ""
        dropdown(self._app, canvas, "learner", face, choices, chosen, self._choose, "who")

    def _choose(self, person: str) -> None:
        self._app.settings.learner = person
        self._app.save_settings()
        self.read_again()

    def draw_reset(self, canvas: Canvas, rect: FRect) -> None:
        whom = self.person.name if self.person else "guests"
        detail = f"For {whom}, the tips will appear again and no lesson or puzzle will be ticked."
        question = Question(self._app, "Learn it all again?", detail, "Start afresh", self._reset)
        ask = functools.partial(self._app.push, question)
        elements.button(canvas, "afresh", rect, "Start afresh", ask, icon="undo", size=19)

    def _reset(self) -> None:
        self._app.settings.tips = True
        self.progress.start_afresh()
        self._app.save_settings()
