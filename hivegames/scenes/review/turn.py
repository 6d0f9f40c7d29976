"""The replay, opened from a review's graph, with the coach's word on each turn."""

from collections.abc import Callable
from typing import NamedTuple

from hivegames.scenes.app import App
from hivegames.scenes.play.replay import ReplayScene
from hivegames.scenes.review.comments import Comment
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.reviewing import Reviewing
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Action


class Coach(NamedTuple):
    """It is asked about a turn by that turn's place in the review."""

    reviewing: Reviewing
    comment_on: Callable[[int], Comment]
    showing_of: Callable[[int], Action | None]  # What opens it with its marks.


class CommentedReplayScene(ReplayScene):
    def __init__(
        self, app: App, record: Record, play_on: Callable[[Record], None], coach: Coach
    ) -> None:
        super().__init__(app, record, play_on)
        self._coach = coach

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._coach.reviewing.poll():
            self.app.redraw()

    def draw_log(self, canvas: Canvas, watched: int | None = None) -> None:
        latest, turns = self.session.moves - 1, self._coach.reviewing.review.turns
        number = next((n for n, turn in enumerate(turns) if latest in turn), None)
        if number is not None and not self.log_panel.browsing:
            replies = [Reply("back", "Back to the review", self.close, "graph", main=True)]
            if show := self._coach.showing_of(number):
                replies = [Reply("show", "Show", show, "eye"), replies[0]._replace(label="Review")]
            comment = self._coach.comment_on(number)
            self.guide.draw(canvas, Saying(*comment, replies, may_shorten=True))
        super().draw_log(canvas, watched)
