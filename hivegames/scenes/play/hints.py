"""A hint: a good move shown by the ghost hand, and why."""

from typing import Any

from hivegames import catalogue
from hivegames.bots.worker import PendingResult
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
        self._about: object = None  # The decision that is being made.
        self._pondered = 0.0
        self._answered = False
        self._paid_for: object = None  # Seeing the same hint again costs nothing more.

    @property
    def advice(self) -> Advice[Any] | None:
        return self._pending.answer[0] if self._pending and self._pending.answer else None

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
        if self._pending is None and self._port.why_not_now() is None:  # Time may have run out.
            seat_view, teacher = (
                self._port.seat_view,
                catalogue.teacher(self._port.pack.spec.name),
            )
            job = HintJob(teacher.advise, seat_view.game, seat_view.seat, seat_view.view)
            self._pending, self._answered = self._scene.app.worker.ask(job), False
            self._pondered = -float("inf")  # Once it is put away, it stays away.
            self._scene.app.redraw()

    def _peek_and_ask(self) -> None:
        if self._port.peek():
            self.ask()

    def dismiss(self) -> bool:
        shown, self._pending = self._pending, None
        return shown is not None

    def update(self, elapsed: float) -> None:
        self._follow_the_game()
        if self.advice and not self._answered:
            self._answered = True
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
            self._about, self._pending, self._pondered = about, None, 0

    def draw(self, canvas: Canvas) -> bool:
        if self._pending is None:
            return False
        advice, scene = self.advice, self._scene
        gesture = advice and scene.table.gesture(advice.move, canvas.places)
        words = advice.why if advice else "Let me see."
        close = Reply("close", "Thanks", self.dismiss, main=True)
        cost = scene.session.hint_cost
        title = f"Hint: it cost {cost} seconds" if cost else "Hint"
        scene.guide.draw(canvas, Saying(title, words, [close]), gesture=gesture)
        return True
