"""A hint: a good move shown by the ghost hand, and why."""

from typing import Any

from hivegames import catalogue
from hivegames.bots.worker import PendingResult, Worker
from hivegames.core.match import Match
from hivegames.scenes.play.bar import BarButton
from hivegames.session.base import AnyPort, Session
from hivegames.teaching.hints import HintJob
from hivegames.teaching.teacher import Advice
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Action, Tip

_UNASKED_AFTER = 12_000  # Milliseconds that a coached player may ponder.
_ON_PHONE = "Ask on the phone: a hint may name secrets, which this screen does not show."


class Hints:
    def __init__(
        self,
        session: Session,
        port: AnyPort,
        host: Host,
        worker: Worker,
        redraw: Action,
        unasked: bool = False,
    ) -> None:
        self._session, self._port, self._host, self._worker = session, port, host, worker
        self._redraw, self._unasked = redraw, unasked
        self._pending: PendingResult | None = None
        self.advice: Advice[Any] | None = None
        self._plan: tuple[Match, Advice[Any]] | None = None  # The latest, and where it began.
        self._about: object = None  # The decision that is being made.
        self._pondered = 0.0
        self._paid_for: object = None  # Seeing the same hint again costs nothing more.

    def button(self, ask: Action) -> BarButton:
        cost = self._session.hint_cost
        price = f" It puts {cost} seconds on the clock, in which your rivals race on." * bool(cost)
        tip = Tip("Hint", f"Shows a good move, and says why.{price} H")
        return BarButton("hint", f"Hint +{cost}s" if cost else "Hint", ask, tip, self._why_not)

    @property
    def _why_not(self) -> str | None:
        port = self._port
        secrets = port.pack.spec.variant(port.choices.variant).secrets
        return port.why_not_now() or (_ON_PHONE if secrets and port.on_phone else None)

    def ask(self) -> None:
        if self._why_not:
            return
        if self._port.covered:
            detail = "A hint may name your secrets, so everyone else should look away."
            self._host.confirm("Show a hint?", detail, "Show the hint", self._peek_and_ask)
            return
        if self._paid_for != self._port.decision:
            self._paid_for = self._port.decision
            self._session.take_hint(self._port.seat)
        self._follow_the_game()
        if self._pending or self.advice or self._port.why_not_now():  # Time may have run out.
            return
        self.advice = self._next_in_plan()
        if self.advice is None:
            seat_view, teacher = self._port.seat_view, catalogue.teacher(self._port.pack.spec.name)
            job = HintJob(teacher.advise, seat_view.game, seat_view.seat, seat_view.view)
            self._pending = self._worker.ask(job)
        self._pondered = -float("inf")  # Once it is put away, it stays away.
        self._redraw()

    def _next_in_plan(self) -> Advice[Any] | None:
        """A plan is kept to while it is followed, so that no hint undoes the one before."""
        if self._plan is None:
            return None
        (begun, first), match, seat = self._plan, self._session.shown, self._port.seat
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
            self._worker.cancel(self._pending)
        self._pending = self.advice = None
        return shown

    def update(self, elapsed: float) -> None:
        self._follow_the_game()
        if self._pending and self._pending.answer:
            advice: Advice[Any] = self._pending.answer[0]
            self._pending, self.advice = None, advice
            self._plan = (self._session.shown.copy(), advice)
            self._redraw()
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

    @property
    def saying(self) -> Saying | None:
        if not (self._pending or self.advice):
            return None
        cost = self._session.hint_cost
        title = f"Hint: it cost {cost} seconds" if cost else "Hint"
        words = self.advice.why if self.advice else "Let me see."
        return Saying(title, words, [Reply("close", "Thanks", self.dismiss, main=True)])
