"""A turning point, set out to be played again. Any turn that is about as good is accepted."""

import dataclasses

from hivegames.bots.worker import PendingResult
from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton
from hivegames.scenes.play.try_scene import TryScene
from hivegames.scenes.review.comments import Comment, in_full
from hivegames.session.tries import TrySession
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.review import Moment, Review
from hivegames.teaching.review.verdicts import SLIP, UNTOLD, Verdict
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Tip

_GOOD = "That is a good turn!"
_NEARER = "That is better than before, but there is more to find. "


class RetryScene(TryScene):
    def __init__(self, app: App, record: Record, review: Review, moment: Moment) -> None:
        run, choices = moment.run, record.metadata.choices
        assert choices is not None
        start, ends = record.match.rewound(run.start), review.forecaster.begins_turn
        session = TrySession(record.pack, choices, start, run.seat, ends)
        super().__init__(app, session, moment.verdict.better)
        self._review, self._moment = review, moment
        self._pending: PendingResult | None = None
        self._heard = False

    @property
    def subtitle(self) -> str:
        return "Trying again"

    @property
    def way_out(self) -> BarButton:
        return BarButton("graph", "Review", self.close, Tip("Back to the review", "Esc"))

    @property
    def _verdict(self) -> Verdict | None:
        return self._pending.answer[0] if self._pending and self._pending.answer else None

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.session.is_over and self._pending is None:
            job, made = self._review.job_for(self._moment.run), tuple(self.session.made)
            job = dataclasses.replace(job, made=made, against=self._moment.verdict.better)
            self._pending = self.app.worker.ask(job)
            self._heard = False
        if (verdict := self._verdict) and not self._heard:
            self._heard = True
            if good := self._is_good(verdict):
                self._review.solved.add(self._moment.run)
            self.host.sound("score" if good else "tick")
            self.app.redraw()

    def start_again(self) -> None:
        self.left()
        super().start_again()

    def left(self) -> None:
        if self._pending:
            self.app.worker.cancel(self._pending)
        self._pending = None

    def _is_good(self, verdict: Verdict) -> bool:
        """A loss that is merely unsure is not good enough, if it is as large as the first was."""
        slack, first = self._review.forecaster.slack, self._moment.verdict
        if self._has_mended(verdict):  # The review itself would not tell so small a slip.
            return verdict.loss < min(UNTOLD * slack, first.loss)
        return not verdict.better and verdict.loss <= max(slack, first.loss / 2)

    def _has_mended(self, verdict: Verdict) -> bool:
        """It trails for no reason that the coach can give, or takes what the coach lets wait."""
        first = self._moment.verdict
        takes_points = first.passed_up and not verdict.passed_up
        return bool(
            verdict.better and first.why.lesson and (takes_points or not verdict.why.lesson)
        )

    def _on_good_turn(self, verdict: Verdict) -> Comment:
        if not verdict.against:
            return Comment(_GOOD, "The coach would play the same.")
        if again := verdict.against.repeat_of(self._moment.verdict.why):
            words = "All in all it is nearly as good as the coach’s, though the lesson still holds."
            return Comment("Good enough", f"{words} {again.words}")
        deed = "" if verdict.better else f"{verdict.why.words} "  # With its risks.
        return Comment(_GOOD, f"{deed}It is about as good as the coach’s own.")

    def saying(self) -> Saying:
        verdict, first = self._verdict, self._moment.verdict
        if not self.session.is_over and self.answering:
            words = f"{first.why.words} {first.why.lesson}"
            return Saying("Follow the hand", words, [self.answer_reply], may_shorten=True)
        if not self.session.is_over:
            words = "Play this turn again. Yours need only be about as good as the coach’s."
            words += f" {first.why.lesson}"
            return Saying("Have another go", words, [self.answer_reply])
        if verdict is None:
            return Saying("Let me see", "The coach is weighing that turn.")
        if self._is_good(verdict):
            replies = [Reply("next", "Back to the review", self.close, "graph", main=True)]
            return Saying(*self._on_good_turn(verdict), replies, "tick", may_shorten=True)
        words = f"The coach still prefers its own turn. {first.why.lesson}".strip()
        if self._has_mended(verdict) and not verdict.why.repeat_of(first.why):
            words = f"That mends the fault, but not all of the loss. {verdict.why.words}"
        elif verdict.better:
            won_back = first.loss - verdict.loss > SLIP * self._review.forecaster.slack
            words = _NEARER * won_back + in_full(verdict.why)
        forecaster, state = self._review.forecaster, self.session.match.state
        if not (forecaster.ends_turn(state) or forecaster.begins_turn(state)):
            words += " A try stops at anything hidden, so the coach guesses the rest."
        replies = [self.answer_reply._replace(icon=None), self.again_reply]
        return Saying("Not yet", words, replies, may_shorten=True)
