"""One turn of a review on the real table, with what was played beside what was better."""

from collections.abc import Sequence
from typing import Any, Literal

from hivegames import catalogue
from hivegames.core.hexes import Cell
from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.review.comments import on_luck, on_moment
from hivegames.scenes.review.marking import BETTER, PLAYED, Marking, Way
from hivegames.scenes.review.retry import RetryScene
from hivegames.session.log.log import Log
from hivegames.session.prompts import Prompt
from hivegames.session.tries import LookingBack
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.commentary import Labels
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.widgets import elements

Showing = Literal["before", "played", "better"]
_TABS, _CAPTION = 100, 90  # The width of a tab, and letters.


class MomentScene(TableScene):
    session: LookingBack
    at_table = False

    def __init__(self, app: App, record: Record, review: Review, moment: Moment) -> None:
        run, match, choices = moment.run, record.match, record.metadata.choices
        assert choices is not None
        super().__init__(app, LookingBack(record.pack, choices, match.rewound(run.start), run.seat))
        self._record, self._review, self._moment = record, review, moment
        self._moves: dict[Showing, list[Any]] = {}
        self._ways: dict[Showing, Way] = {}
        self._captions: dict[Showing, str] = {}
        verdict, end = moment.verdict, review.turns[review.number_of(run)].stop
        if verdict.better:
            whole = review.whole_turn(moment, better := review.better_moves(moment))
            self._add_way("better", whole, len(better), BETTER, verdict.why.of_better)
        played, tone = (
            [s.move for s in match.steps[run.start : end]],
            PLAYED if verdict.better else BETTER,
        )
        self._add_way("played", played, run.end - run.start, tone, verdict.why.of_played)
        self._showing: Showing = "before"
        self._marking = Marking()

    def _add_way(
        self, way: Showing, moves: Sequence[Any], judged: int, tone: str, mentions: Labels
    ) -> None:
        """Its moves go to the turn's end, but only those that were `judged` are marked."""
        match, labels = self.session.start.copy(), dict[Cell | str, str]()
        seat, commentary = self._moment.run.seat, self._review.commentary
        teller = catalogue.spec(self._record.pack.spec.name).teller
        for move in moves[:judged]:
            step = match.play(match.to_move[0], move)
            implied = commentary.implied(step.events, seat) if commentary.implied else ()
            for made in (*[move] * (step.seat == seat), *implied):
                labels |= commentary.labels(made)
        routes = Log(self.session, teller, match).turns[-1].routes
        for move in moves[judged:]:
            match.play(match.to_move[0], move)
        log = Log(self.session, teller, match)
        self._moves[way], self._captions[way] = [*moves], log.in_words(log.turns[-1], _CAPTION).text
        self._ways[way] = Way(way.title(), tone, routes, labels, mentions)

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)

    def context(self) -> Context:
        return Context(self)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        when = f"Round {self._review.round_of(self._moment.run.turn)}"
        tabs: list[tuple[Showing, str, str]] = [
            ("before", "Before", ""),
            ("played", "Played", ""),
            ("better", "Better", ""),
        ]
        del tabs[1 + len(self._moves) :]
        buttons = [BarButton("graph", "Review", self.close, Tip("Back to the review", "Esc"))]
        name, seats = self._record.pack.spec.title, self.session.seats
        gap = draw_bar(canvas, name, when, self._prompt(), seats, None, buttons, _TABS * len(tabs))
        elements.segments(canvas, "showing", gap, tabs, self._showing, self._show)
        self.table.draw_above(canvas)
        ways = [way for name, way in self._ways.items() if self._showing in ("before", name)]
        self._marking.draw(canvas, ways, made=self._showing != "before")
        replies = [Reply("next", "Try again", self._try_again, "undo", main=True)]
        better = bool(self._moment.verdict.better)
        heading, words = on_moment(self._review, self._moment)
        words += on_luck(self._review, self._review.number_of(self._moment.run))
        self.guide.draw(canvas, Saying(heading, words, replies * better))

    def _prompt(self) -> Prompt:
        if self._showing != "before":
            return Prompt(None, f"{self._showing.title()}:", self._captions[self._showing])
        if "better" in self._moves:
            both = self._ways["played"].labels.items() & self._ways["better"].labels.items()
            key = "Orange marks were played, and green ones were better."
            key = "Orange was played, green was better, white is both." if both else key
            return Prompt(None, "Before these moves.", key)
        return Prompt(None, "Before these moves.", "Press Played to watch it.")

    def _show(self, showing: Showing) -> None:
        session, self._showing = self.session, showing
        session.go_back()
        for move in self._moves.get(showing, ()):
            session.play(session.match.to_move[0], move)
        self.let_time_pass(0)

    def _try_again(self) -> None:
        self.close()
        self.app.push(RetryScene(self.app, self._record, self._review, self._moment))
