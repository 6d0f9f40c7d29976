"""A hint: a good move shown by the ghost hand, and why."""

from typing import Any

from hivegames import catalogue
from hivegames.bots.worker import PendingResult
from hivegames.core.match import Match
from hivegames.scenes.play.table_scene import TableScene
from hivegames.teaching.hints import HintJob
from hivegames.teaching.teacher import Advice
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying

_UNASKED_AFTER = 12_000  # Milliseconds that a coached player may ponder.


class Hints:
    def __init__(self, scene: TableScene, unasked: bool) -> None:
        self._scene, self._port, self._unasked = scene, scene.port, unasked
        self._pending: PendingResult | None = None
        self.advice: Advice[Any] | None = None
        self._plan: tuple[Match, Advice[Any]] | None = None  # The latest, and where it began.
        self._about: object = None  # The decision that is being made.
        self._pondered = 0.0
        self._paid_for: object = None  # Seeing the same hint again costs nothing more.

    def ask(self) -> None:
        if self._port.covered:
            detail = "A hint may name your secrets, so everyone else should look away."
            self._scene.host.confirm("Show a hint?", detail, "Show the hint", self._peek_and_ask)
            return
        self._scene.guide.hand.show_again()
        if self._paid_for != self._port.decision:
            self._paid_for = self._port.decision
            self._scene.session.take_hint(self._port.seat)
        self._follow_the_game()
        if self._pending or self.advice or self._port.why_not_now():  # Time may have run out.
            return
        self.advice = self._next_in_plan()
        if self.advice is None:
            seat_view, teacher = self._port.seat_view, catalogue.teacher(self._port.pack.spec.name)
            job = HintJob(teacher.advise, seat_view.game, seat_view.seat, seat_view.view)
            self._pending = self._scene.app.worker.ask(job)
        self._pondered = -float("inf")  # Once it is put away, it stays away.
        self._scene.app.redraw()

    def _next_in_plan(self) -> Advice[Any] | None:
        """A plan is kept to while it is followed, so that no hint undoes the one before."""
        if self._plan is None:
            return None
        (begun, first), match, seat = self._plan, self._scene.session.shown, self._port.seat
        since = match.steps[len(begun.steps) :]
        if (
            since[0].before if since else match.state
        ) is not begun.state or seat not in begun.to_move:
            return None
        made, plan = [step.move for step in since if step.seat == seat], (first, *first.then)
        if len(made) >= len(plan) or made != [advice.move for advice in plan[: len(made)]]:
            return None
        advice = plan[len(made)]
        return None if self._port.seat_view.refusal(advice.move) else advice

    def _peek_and_ask(self) -> None:
        if self._port.peek():
            self.ask()

    def dismiss(self) -> bool:
        shown = bool(self._pending or self.advice)
        if self._pending:
            self._scene.app.worker.cancel(self._pending)
        self._pending = self.advice = None
        return shown

    def update(self, elapsed: float) -> None:
        self._follow_the_game()
        if self._pending and self._pending.answer:
            advice: Advice[Any] = self._pending.answer[0]
            self._pending, self.advice = None, advice
            self._plan = (self._scene.session.shown.copy(), advice)
            self._scene.app.redraw()
        if self._unasked and self._port.why_not_now() is None and not self._port.covered:
            self._pondered += elapsed
            if self._pondered >= _UNASKED_AFTER:
                self.ask()

    def _follow_the_game(self) -> None:
        """A hint lasts for one decision, and only while its owner's secrets lie open."""
        port = self._port
        about = (port.decision, port.covered, port.why_not_now())
        if about != self._about:
            self._about, self._pondered = about, 0
            self.dismiss()

    def draw(self, canvas: Canvas) -> bool:
        if not (self._pending or self.advice):
            return False
        advice, scene = self.advice, self._scene
        gesture = advice and scene.table.gesture(advice.move, canvas.places)
        words = advice.why if advice else "Let me see."
        close = Reply("close", "Thanks", self.dismiss, main=True)
        cost = scene.session.hint_cost
        title = f"Hint: it cost {cost} seconds" if cost else "Hint"
        scene.guide.draw(canvas, Saying(title, words, [close]), gesture=gesture)
        return True
