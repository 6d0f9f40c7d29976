"""One turn of a review on the real table, with what was played beside what was better."""

import functools
from typing import Literal

from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.review.comments import on_luck, on_moment
from hivegames.scenes.review.marking import BETTER, PLAYED, RICHEST, Marking, Marks
from hivegames.scenes.review.retry import RetryScene
from hivegames.scenes.review.ways import Way
from hivegames.session.prompts import Prompt
from hivegames.session.tries import LookingBack
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.widgets import elements

Showing = Literal["before", "played", "better", "richest"]
_TAB, _TABS = 100, 360  # The width of one, and the most for all.
_FOR_LATER = "No turn scores more now, but the coach’s better turn plays for later."
_HEADINGS = {"played": "Your turn", "better": "The better turn", "richest": "The most at once"}


class MomentScene(TableScene):
    session: LookingBack
    at_table = False

    def __init__(self, app: App, record: Record, review: Review, moment: Moment) -> None:
        (run, verdict), match, choices = moment, record.match, record.metadata.choices
        assert choices is not None
        super().__init__(app, LookingBack(record.pack, choices, match.rewound(run.start), run.seat))
        self._record, self._review, self._moment = record, review, moment
        self._ways: dict[Showing, Way] = {}
        way_of = functools.partial(Way, self.session, review.commentary)
        if verdict.better:
            whole = review.whole_turn(moment, better := review.better_moves(moment))
            marks = Marks("Better", BETTER, verdict.why.of_better)
            self._ways["better"] = way_of(whole, len(better), marks, "The coach")
        end = review.turns[review.number_of(run)].stop
        played = [step.move for step in match.steps[run.start : end]]
        tone = PLAYED if verdict.better else BETTER
        marks = Marks("Played", tone, verdict.why.of_played, unsigned=verdict.why.blameless)
        self._ways["played"] = way_of(played, run.end - run.start, marks, "You")
        first, *other = (way.marks.labels.items() for way in self._ways.values())
        self._common = dict(first & other[0]) if other else {}
        self._tabs: dict[Showing, str] = {"before": "Before", "played": "Played"}
        self._tabs |= {"better": "Better"} if verdict.better else {}
        if richest := verdict.passed_up:
            moves, name = review.moves_of(run, richest.plan), richest.name
            self._ways["richest"] = way_of(moves, len(moves), Marks(name, RICHEST, {}), "This way")
            self._tabs["richest"] = name
        self._showing: Showing = "before"
        self._step: int | None = None  # Of the way that is showing, if it is taken step by step.
        self._marking = Marking()

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)

    def context(self) -> Context:
        return Context(self)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        when = f"Round {self._review.round_of(self._moment.run.turn)}"
        tabs = [(showing, label, "") for showing, label in self._tabs.items()]
        buttons = [BarButton("graph", "Review", self.close, Tip("Back to the review", "Esc"))]
        name, seats = self._record.pack.spec.title, self.session.seats
        width = min(_TAB * len(tabs), _TABS)
        gap = draw_bar(canvas, name, when, self._prompt(), seats, None, buttons, width)
        elements.segments(canvas, "showing", gap, tabs, self._showing, self._show)
        self.table.draw_above(canvas)
        marks = [self._ways[name].marks for name in self._on_show()]
        if self._step is not None:
            marks = [self._ways[self._showing].steps[self._step].marks]
        self._marking.draw(canvas, marks, self._common, made=self._showing != "before")
        self.guide.draw(canvas, self._on_turn() if self._step is None else self._on(self._step))

    def _on_show(self) -> list[Showing]:
        """Before the moves it is the first two, since three sets of marks would be a tangle."""
        return [*self._ways][:2] if self._showing == "before" else [self._showing]

    def _on_turn(self) -> Saying:
        heading, words = on_moment(self._review, self._moment)
        words += on_luck(self._review, self._review.number_of(self._moment.run))
        way, verdict = self._on_show()[0], self._moment.verdict
        if way == "richest" and verdict.better:  # A long card may have had no room to say so.
            heading, words = _HEADINGS[way], f"{verdict.passed_up}. {_FOR_LATER}"
        steps = Reply("steps", "Step by step", functools.partial(self._show, way, 0))
        again = Reply("next", "Try again", self._try_again, main=True)
        replies = [steps] * bool(self._ways[way].steps[1:]) + [again] * ("better" in self._ways)
        return Saying(heading, words, replies, may_shorten=True)

    def _on(self, step: int) -> Saying:
        steps, to = self._ways[self._showing].steps, functools.partial(self._show, self._showing)
        back = functools.partial(to, step - 1) if step else functools.partial(self._show, "before")
        label, onward = ("Next", step + 1) if steps[step + 1 :] else ("Done", None)
        replies = [
            Reply("back", "Back", back),
            Reply("next", label, functools.partial(to, onward), main=True),
        ]
        heading, progress = _HEADINGS[self._showing], (step + 1, len(steps))
        return Saying(heading, steps[step].words, replies, progress=progress, may_shorten=True)

    def _prompt(self) -> Prompt:
        if self._showing != "before":
            return Prompt(None, f"{self._tabs[self._showing]}:", self._ways[self._showing].caption)
        if "better" in self._ways:
            marks = [self._ways[name].marks for name in self._on_show()]
            better, played = ({*one.labels.items(), *one.routes} for one in marks)
            key = "Orange was played, green" if played - better else "Green"
            key += " was better" + ", white is both" * bool(played & better)
            if played == better:
                key = "Both turns use the same places. Compare Played and Better"
            dashed = self._moment.verdict.why.dashed
            return Prompt(
                None, "Before these moves.", f"{key}." + f" Dashed: {dashed}." * bool(dashed)
            )
        if name := self._tabs.get("richest"):
            key = f"Green marks were played, and blue ones score {name}."
            return Prompt(None, "Before these moves.", key)
        return Prompt(None, "Before these moves.", "Press Played to watch it.")

    def _show(self, showing: Showing, step: int | None = None) -> None:
        """Only the moves that it adds to what was on show are seen to be made."""
        session, way = self.session, self._ways.get(showing)
        moves = way.moves[: None if step is None else way.steps[step].made] if way else ()
        if showing != self._showing or self._step is None:
            session.go_back()
        elif session.moves_on > len(moves):
            session.go_back(moves)
        self._showing, self._step = showing, step
        for move in moves[session.moves_on :]:
            session.play(session.match.to_move[0], move)
        self.let_time_pass(0)

    def _try_again(self) -> None:
        self.close()
        self.app.push(RetryScene(self.app, self._record, self._review, self._moment))
