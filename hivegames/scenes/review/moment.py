"""One turn of a review on the real table, with what was played beside what was better."""

import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from hivegames import catalogue
from hivegames.core.match import Match
from hivegames.core.text.words import ordinal
from hivegames.scenes.app import App
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.review.retry import RetryScene
from hivegames.session.log.log import Log
from hivegames.session.log.turn import Turn
from hivegames.session.prompts import Prompt
from hivegames.session.tries import LookingBack
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks, spotlight

Showing = Literal["before", "played", "better"]
_SOME_CHANCE = 0.06  # Of winning. Losing it is as large a slip as losing a game's `slack`.
_SIZES = ((4, "A big chance missed"), (2, "A chance missed"), (0, "A small slip"))  # In slacks.
_TONES = {"played": "#FF9A3D", "better": "#5CF09A"}
_OVER_TAG, _OVER_PIECE = 999, 45  # What covering each costs, in units of distance.
_PIECE, _TABS, _CAPTION = 130, 100, 90  # The widest thing that is ringed, a tab, and letters.


class _Tag(NamedTuple):
    at: Vector2
    words: str
    tone: str


def heading_of(review: Review, moment: Moment) -> tuple[str, str]:
    when = f"Round {review.round_of(moment.run.turn)}"
    if not moment.verdict.better:
        return "Best turn", when
    # In words, since a figure for the whole game would clash with those of the sentence.
    size = max(moment.verdict.loss / review.forecaster.slack, moment.verdict.chance / _SOME_CHANCE)
    return when, next(words for least, words in _SIZES if size >= least)


class MomentScene(TableScene):
    session: LookingBack
    at_table = False

    def __init__(self, app: App, record: Record, review: Review, moment: Moment) -> None:
        run, match, choices = moment.run, record.match, record.metadata.choices
        assert choices is not None
        super().__init__(app, LookingBack(record.pack, choices, match.rewound(run.start), run.seat))
        self._record, self._review, self._moment = record, review, moment
        self._moves = {"played": [step.move for step in match.steps[run.start : run.end]]}
        if moment.verdict.better:
            self._moves["better"] = review.better_moves(moment)
        self._told = {way: self._tell(moves) for way, moves in self._moves.items()}
        self._showing: Showing = "before"

    def _tell(self, moves: Sequence[object]) -> tuple[Turn, Prompt]:
        match: Match = self.session.start.copy()
        for move in moves:
            match.play(match.to_move[0], move)
        log = Log(self.session, catalogue.spec(self._record.pack.spec.name).teller, match)
        return log.turns[-1], log.in_words(log.turns[-1], _CAPTION)

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)

    def context(self) -> Context:
        return Context(self)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        title, under = heading_of(self._review, self._moment)
        tabs: list[tuple[Showing, str, str]] = [
            ("before", "Before", ""),
            ("played", "Played", ""),
            ("better", "Better", ""),
        ]
        del tabs[1 + len(self._moves) :]
        buttons = [BarButton("graph", "Review", self.close, Tip("Back to the review", "Esc"))]
        name, seats = self._record.pack.spec.title, self.session.seats
        gap = draw_bar(canvas, name, title, self._prompt(), seats, None, buttons, _TABS * len(tabs))
        elements.segments(canvas, "showing", gap, tabs, self._showing, self._show)
        self.table.draw_above(canvas)
        ways = reversed(self._moves) if self._showing == "before" else [self._showing]
        heads: list[FRect] = []
        tags = [tag for way in ways for tag in self._mark(canvas, way, heads)]
        _draw_tags(canvas, tags + self._mark_mentions(canvas), heads)
        replies = [Reply("next", "Try again", self._try_again, "undo", main=True)]
        better = bool(self._moment.verdict.better)
        saying = Saying(under if better else title, self._moment.verdict.why, replies * better)
        self.guide.draw(canvas, saying)

    def _prompt(self) -> Prompt:
        if self._showing != "before":
            return Prompt(None, f"{self._showing.title()}:", self._told[self._showing][1].text)
        if "better" in self._moves:
            return Prompt(None, "Before the turn.", "Orange is what was played; green was better.")
        return Prompt(None, "Before the turn.", "Press Played to watch it.")

    def _mark(self, canvas: Canvas, way: str, heads: list[FRect]) -> list[_Tag]:
        """A place that both ways touch takes neither colour, unless there is nothing else.

        It adds the places of its arrows' heads to `heads`.
        """
        turn, other = self._told[way][0], [told[0] for w, told in self._told.items() if w != way]
        leading = way == "better" or self._showing == way or not other
        tone = _TONES[way if other else "better"]
        paths = [canvas.locate(*map(cell_id, route.cells)) for route in turn.routes]
        for stops in ([Vector2(rect.center) for rect in path] for path in paths if path[1:]):
            stops[-1].move_towards_ip(stops[-2], min(20, stops[-1].distance_to(stops[-2]) / 4))
            stops[0].move_towards_ip(stops[1], min(18, stops[0].distance_to(stops[1]) / 3))
            marks.route(canvas, stops, tone, 8 if leading else 3)
            marks.arrow_head(canvas, stops[-2], stops[-1], tone)
            heads.append(around(stops[-1].move_towards(stops[-2], 6), 20))
        own = [r for r in self.log_panel.places_of(canvas, turn) if max(r.size) < _PIECE]
        shared = [*itertools.chain(*(self.log_panel.places_of(canvas, one) for one in other))]
        places = [rect for rect in own if rect not in shared] or own[-1:]
        pieces = _pieces(canvas)
        for rect in (rect for rect in own if rect in shared and rect in pieces):
            spotlight.ring(canvas, [rect])
        for rect in (rect for rect in places if not any(rect in path for path in paths)):
            spotlight.ring(canvas, [rect], tone=tone)
        tags = []
        for number, (route, path) in enumerate(zip(turn.routes, paths, strict=True), 1):
            if leading and paths[1:] and path[1:]:
                at = Vector2(path[0].center).lerp(path[1].center, 0.3 if route.label else 0.45)
                tags.append(_Tag(at, ": ".join(filter(None, (ordinal(number), route.label))), tone))
        if tags:  # Their colour says which way they are, and one more would crowd them.
            return tags
        for rect in ([path[-1] for path in reversed(paths) if path] or places)[:1]:
            y = rect.bottom if way == "better" else rect.top
            tags.append(_Tag(Vector2(rect.centerx, y), way.title(), tone))
        return tags

    def _mark_mentions(self, canvas: Canvas) -> list[_Tag]:
        tags = []
        for cell, words in self._moment.verdict.mentions.items():
            for rect in canvas.locate(cell_id(cell)):
                marks.outline(
                    canvas, rect.center, rect.height / 2, theme.CREAM, 7, dashed=True, wash=0.25
                )
                tags.append(_Tag(Vector2(rect.midbottom), words, theme.CREAM))
        return tags

    def _show(self, showing: Showing) -> None:
        session, self._showing = self.session, showing
        session.go_back()
        for move in self._moves.get(showing, ()):
            session.play(session.match.to_move[0], move)
        self.let_time_pass(0)

    def _try_again(self) -> None:
        self.close()
        self.app.push(RetryScene(self.app, self._record, self._review, self._moment))


def _pieces(canvas: Canvas) -> list[FRect]:
    return [spot.rect for spot in canvas.hotspots.values() if spot.piece]


def _draw_tags(canvas: Canvas, tags: Sequence[_Tag], heads: Sequence[FRect]) -> None:
    """Over every arrow. One that would cover another, a head or a piece moves aside a little."""
    style, taken = theme.STRONG.sized(14), [*heads]
    pieces = [rect.inflate(-8, -8) for rect in _pieces(canvas)]
    room = canvas.rect.clip(canvas.rect.move(0, theme.BAR_HEIGHT))
    for at, words, tone in tags:
        first = around(at, canvas.width_of(words, style) + 14, 22)
        costs = (
            (
                _OVER_TAG * len(one.collidelistall(taken))
                + _OVER_PIECE * len(one.collidelistall(pieces))
                + at.distance_to(one.center),
                tuple(one),
            )
            for x, y in itertools.product(range(-36, 37, 12), range(-72, 73, 8))
            for one in [first.move(x, y).clamp(room)]
        )
        rect = FRect(min(costs)[1])
        taken.append(rect)
        canvas.hide_text(rect)
        canvas.panel(rect, theme.Look(tone, tone, 99, border=theme.INK, shadow=3))
        canvas.text(words, rect.center, style, "centre")
