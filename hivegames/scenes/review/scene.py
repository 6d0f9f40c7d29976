"""The review of a game of turns: a graph, and each person's turning points and best turn."""

import functools
import itertools
from collections.abc import Callable

from pygame import FRect

from hivegames import catalogue
from hivegames.scenes.app import App
from hivegames.scenes.review import card, comments, graph
from hivegames.scenes.review.base import ReviewSheet
from hivegames.scenes.review.moment import MomentScene
from hivegames.scenes.review.retry import RetryScene
from hivegames.scenes.review.turn import Coach, CommentedReplayScene
from hivegames.session.reviews import review_of
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.chances import chances_for
from hivegames.teaching.review.losing import was_lost_by
from hivegames.teaching.review.review import MOST_TURNING_POINTS, Moment
from hivegames.teaching.review.reviewing import Reviewing
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks

_CARDS, _GAP = 236, 10
_CLEAN = "A clean game! Of the turns that you played, none threw much away."
_CLEAN_LOSS = "A clean game: no turn of yours threw much away."
_DECIDING = 0.25  # A fall in the chance of winning.
_LUCK = "Bad luck never counts as a mistake."
_SEALED = "This game’s moves no longer replay, so the coach cannot look at them."


class ReviewScene(ReviewSheet):
    def __init__(self, app: App, record: Record, play_on: Callable[[Record], None]) -> None:
        super().__init__(app, record)
        spec, self._play_on = catalogue.spec(record.pack.spec.name), play_on
        self.review = review_of(record, spec.forecaster, spec.load_teacher(), self.reviewed)
        self._reviewing = Reviewing(self.review, type(app.worker))
        self._reviewing.give_way()
        self._charted: tuple[object, list[list[float]]] = (None, [])

    def update(self, elapsed: float) -> None:
        if self._reviewing.poll():
            self.app.redraw()

    @property
    def chances(self) -> list[list[float]]:
        if self._charted[0] != (key := (self.seat, self.review.progress)):
            self._charted = (key, chances_for(self.review, self.seat))
        return self._charted[1]

    def _comment_on(self, number: int) -> comments.Comment:
        line = [row[self.seat] for row in self.chances]
        return comments.on_turn(self.review, self.seats, self.seat, number, line)

    def left(self) -> None:
        super().left()
        self._reviewing.close()

    def draw(self, canvas: Canvas) -> None:
        room, foot = self.sheet(canvas)
        review, points = self.review, sorted(self.review.turning_points(self.seat))  # By time.
        best = review.best_turn(self.seat) if review.is_judged else None
        above = FRect(room.topleft, (room.width, room.height - _CARDS - _GAP))
        self.art.panel(canvas, above, theme.FELT_WELL)
        pins = {str(number): one for number, one in enumerate(points, 1)}
        pins |= {"": best} if best else {}
        graph.Graph(review, self.seats, self.seat, self.chances, self._comment_on).draw(
            canvas, above, pins, self._go_to_turn
        )
        width = (room.width + _GAP) / (MOST_TURNING_POINTS + 1)
        cards = [
            FRect(room.left + n * width, room.bottom - _CARDS, width - _GAP, _CARDS)
            for n in range(MOST_TURNING_POINTS + 1)
        ]
        for number, moment in enumerate(points):
            self._draw_moment(canvas, cards[number], moment, str(number + 1))
        if spare := cards[len(points) : None if review.is_judged and not best else -1]:
            self._draw_spare(canvas, spare[0].unionall(spare), len(points))
        if best:
            self._draw_moment(canvas, cards[-1], best, "")
        self._draw_foot(canvas, foot)

    def _draw_moment(self, canvas: Canvas, rect: FRect, moment: Moment, number: str) -> None:
        show, again = (functools.partial(go, moment) for go in (self._show, self._try_again))
        card.draw(canvas, rect, self.review, moment, number, show, again)

    def _draw_spare(self, canvas: Canvas, rect: FRect, found: int) -> None:
        if not self.review.is_judged:
            words = "The coach is looking through the game."
        elif not self.review.turns and self.record.match.sealed:
            words = _SEALED
        elif not any(run.seat == self.seat for run in self.review.runs):
            words = "The game ended before there was a turn to look at."
        elif self.review.mistakes(self.seat)[found:]:
            words = "Each dot on the graph is another slip. Choose one to see it."
        elif found == 1 and was_lost_by(self.record.match, self.seat):
            words = f"No other turn cost much. {self.review.commentary.advice}"
        else:
            words = "No other turn cost much." if found else self._of_clean_game()
        self.art.panel(canvas, rect, theme.PAPER_WELL)
        canvas.sprite("title/mascot.svg", (rect.centerx, rect.top + 62), 110)
        style, width = canvas.reading(theme.BODY.sized(17)), rect.width - 30
        lines = canvas.wrap(words, style, width)
        canvas.block(lines, (rect.centerx, rect.bottom - 56), style, 22, "centre", width)

    def _of_clean_game(self) -> str:
        review, line = self.review, [row[self.seat] for row in self.chances]
        if not was_lost_by(review.match, self.seat):
            return _CLEAN
        how = "Small steps" + " or luck" * review.has_chance + " decided it."
        falls = ((a - b, n) for n, (a, b) in enumerate(itertools.pairwise(line[:-1])))
        fall, number = max(falls, default=(0, 0))  # Not the final count, which only tells.
        if fall >= _DECIDING and (mover := review.mover_of(number)) != self.seat:
            turn = f"{self.seats[mover].possessive} turn"
            how = f"{turn} in round {review.round_of(review.turns[number].start)} mattered most."
        return f"{_CLEAN_LOSS} {how} {review.commentary.advice}"

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        review = self.review
        if review.progress < 1:
            track = FRect(foot.right - 300, foot.centery - 7, 300, 14)
            canvas.panel(track, theme.PAPER_WELL.rounded(7))
            done = track.move_to(width=max(14, round(review.progress * track.width)))
            canvas.panel(done, theme.CHOSEN_ROW.rounded(7))
            words = "Weighing the luck" if review.is_judged else "Judging the turns"
            canvas.text(words, (track.left - 12, foot.centery), theme.BODY, "right")
            return
        marks.badge(canvas, "star", (foot.left + 14, foot.centery), 26, theme.LINK)
        at = (foot.left + 36, foot.centery)
        canvas.text(self._luck(), at, canvas.reading(theme.BODY), room=foot.width - 40)

    def _luck(self) -> str:
        if not self.review.has_chance:
            return "Luck: after the deal, there was none in this game."
        points = round(self.review.luck_of(self.seat))
        own = f"{self.seats[self.seat].whose} own {self.review.commentary.luck}s"
        how = comments.luck(points) if points else "about as good as usual"
        return f"Taken together, {own} were {how}." + f" {_LUCK}" * (points <= 0)

    def _show(self, moment: Moment) -> None:
        self.app.push(MomentScene(self.app, self.record, self.review, moment))

    def _try_again(self, moment: Moment) -> None:
        self.app.push(RetryScene(self.app, self.record, self.review, moment))

    def _to_show_in(self, number: int) -> Moment | None:
        """Its mistake, or a part of it that was the best turn or passed up points."""
        review, best = self.review, self.review.best_turn(self.seat)
        if review.mover_of(number) != self.seat:
            return None
        notable = (one for one in review.moments_in(number) if one == best or one.verdict.passed_up)
        return review.mistake_in(number) or next(notable, None)

    def _showing_of(self, number: int) -> Action | None:
        moment = self._to_show_in(number)
        return moment and functools.partial(self._show, moment)

    def _go_to_turn(self, number: int) -> None:
        if show := self._showing_of(number):
            show()
            return
        coach = Coach(self._reviewing, self._comment_on, self._showing_of)
        self.app.push(replay := CommentedReplayScene(self.app, self.record, self._play_on, coach))
        replay.show_turn(self.review.turns[number])
