"""The replay, opened from a review's graph, with the coach's word on each turn."""

from collections.abc import Callable

from hivegames.scenes.app import App
from hivegames.scenes.play.replay import ReplayScene
from hivegames.scenes.review.comments import Comment
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.review import Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying


class CommentedReplayScene(ReplayScene):
    def __init__(
        self,
        app: App,
        record: Record,
        play_on: Callable[[Record], None],
        review: Review,
        comment_on: Callable[[int], Comment],
    ) -> None:
        super().__init__(app, record, play_on)
        self._turns, self._comment_on = review.turns, comment_on

    def draw_log(self, canvas: Canvas, watched: int | None = None) -> None:
        latest = self.session.moves - 1
        number = next((n for n, turn in enumerate(self._turns) if latest in turn), None)
        if number is not None and not self.log_panel.browsing:
            back = Reply("back", "Back to the review", self.close, "graph", main=True)
            self.guide.draw(canvas, Saying(*self._comment_on(number), [back]))
        super().draw_log(canvas, watched)
