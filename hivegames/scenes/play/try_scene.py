"""A table at which one turn is tried: what a puzzle and a review's Try again share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.session.prompts import Prompt
from hivegames.session.tries import TrySession
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Role, Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.table import Gesture


class TryScene(TableScene):
    session: TrySession
    urgent = (Role.REPLY,)

    def __init__(self, app: App, session: TrySession, answer: Sequence[Any]) -> None:
        super().__init__(app, session)
        self._answer = answer
        self.answering = False  # The ghost hand is showing it.

    @property
    @abstractmethod
    def subtitle(self) -> str: ...

    @property
    @abstractmethod
    def way_out(self) -> BarButton: ...

    @abstractmethod
    def saying(self) -> Saying: ...

    @property
    def answer_reply(self) -> Reply:
        return Reply("show", "Answer", self._show_answer, "hint")

    @property
    def again_reply(self) -> Reply:
        return Reply("next", "Try again", self.start_again, "undo", main=True)

    def start_again(self) -> None:
        self.app.controls.callout = None
        self.session.go_back()

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)

    def context(self) -> Context:
        return Context(self, self.port.seat, (self.port.decision, self.saying().heading))

    def draw(self, canvas: Canvas) -> None:
        session, saying = self.session, self.saying()
        self.table.draw(canvas)
        unmoved = None if session.made else "Nothing to take back: you have not moved yet."
        undo = BarButton("undo", "Undo", self.start_again, Tip("Undo", "Start again."), unmoved)
        prompt = Prompt(None, saying.heading) if session.is_over else self.table.prompt(canvas)
        buttons = (undo, self.rules_button, self.way_out)
        title = session.pack.spec.title
        draw_bar(canvas, title, self.subtitle, prompt, session.seats, None, buttons)
        self.table.draw_above(canvas)
        self.guide.draw(canvas, saying, gesture=self._gesture(canvas))

    def _gesture(self, canvas: Canvas) -> Gesture | None:
        made = self.session.made
        if not self.answering or self.port.why_not_now() or made != [*self._answer[: len(made)]]:
            return None
        # An answer may stop short of ending the turn.
        left = self._answer[len(made) :] or [*self.session.pack.spec.routines.values()][:1]
        if not left or self.port.seat_view.refusal(left[0]):
            return None
        return self.table.gesture_for_several(left) or self.table.gesture(left[0], canvas.places)

    def _show_answer(self) -> None:
        self.answering = True
        self.start_again()
        self.guide.hand.show_again()
