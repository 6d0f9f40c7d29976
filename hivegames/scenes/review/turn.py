"""The replay, opened from a review's graph, with the coach's word on each turn."""

from collections.abc import Callable

from hivegames.scenes.app import App
from hivegames.scenes.play.replay import ReplayScene
from hivegames.scenes.review.comments import Comment
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.reviewing import Reviewing
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying


class CommentedReplayScene(ReplayScene):
    def __init__(
        self,
        app: App,
        record: Record,
        play_on: Callable[[Record], None],
        reviewing: Reviewing,
        comment_on: Callable[[int], Comment],
    ) -> None:
        super().__init__(app, record, play_on)
        self._reviewing, self._comment_on = reviewing, comment_on

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._reviewing.poll():
            self.app.redraw()

    def draw_log(self, canvas: Canvas, watched: int | None = None) -> None:
        latest, turns = self.session.moves - 1, self._reviewing.review.turns
        number = next((n for n, turn in enumerate(turns) if latest in turn), None)
        if number is not None and not self.log_panel.browsing:
            back = Reply("back", "Back to the review", self.close, "graph", main=True)
            self.guide.draw(canvas, Saying(*self._comment_on(number), [back], may_shorten=True))
        super().draw_log(canvas, watched)
