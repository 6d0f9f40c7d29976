"""Each seat's chance of winning, turn by turn, with what happened marked below it."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.scenes.review.comments import Comment
from hivegames.session.seats import Seat
from hivegames.teaching.review.chances import Midway, midways
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_SMALL = theme.LABEL.sized(13).inked(theme.MUTED)
_GRID, _POINTED = "#3F6654", theme.Look(theme.CREAM, theme.CREAM, 4, opacity=0.16)
_BAND = theme.Look(theme.CREAM, theme.CREAM, 0, opacity=0.05)  # Every other round.
_PIN = theme.Look(theme.WARNING, theme.WARNING, 99, border="#FFFFFF", border_width=2)
_TAG, _WORD = theme.Look(theme.CREAM, theme.CREAM, 99), theme.STRONG.sized(14)
_ROW, _LEFT, _RIGHT = 16, 84, 26
_STEEP = 0.1  # A fall in the chance of winning that wants a word.
_UNSETTLED = "A first guess. It will change as the coach looks at each turn."
Mark = tuple[int, int]  # A turn's number, and a seat.


def pin(canvas: Canvas, at: Point, number: str) -> None:
    """With no number, it marks the best turn."""
    if not number:
        marks.badge(canvas, "star", at, 28, theme.GOOD)
        return
    canvas.panel(FRect(at[0] - 14, at[1] - 14, 28, 28), _PIN)
    canvas.text(number, at, theme.HEADING.inked("#FFFFFF"), "centre")


@dataclass(frozen=True)
class Graph:
    review: Review
    seats: Sequence[Seat]
    seat: int  # Whose review it is.
    chances: Sequence[Sequence[float]]
    comment_on: Callable[[int], Comment]

    def draw(
        self, canvas: Canvas, rect: FRect, pins: Mapping[str, Moment], go_to: Callable[[int], None]
    ) -> None:
        review, seats = self.review, self.seats
        rows = _rows(review)
        foot = 32 + _ROW * (len(rows) + review.has_chance)
        plot = FRect(rect.left + _LEFT, rect.top + 42, rect.width - _LEFT - _RIGHT, 0)
        plot.height = rect.bottom - foot - plot.top
        dots = " Orange dots are mistakes." * bool(review.mistakes(self.seat))
        how = f"Judged by what you could see.{dots} Choose any turn."
        _draw_key(canvas, rect, seats, how if review.progress == 1 else _UNSETTLED)
        for share, label in ((1, "100%"), (0.5, "50%"), (0, "0%")):
            y = plot.bottom - share * plot.height
            canvas.bar(FRect(plot.left, y, plot.width, 1), _GRID)
            canvas.text(label, (plot.left - 16, y), _SMALL, "right")
        if not (self.chances and review.turns):
            return
        pitch = plot.width / len(review.turns)
        self._offer_turns(canvas, plot.move_to(height=rect.bottom - plot.top), go_to)
        _draw_rounds(canvas, plot, review)
        halves = midways(review, self.seat, self.chances)
        between = ((n + 0.5, one.chances) for n, one in halves.items())
        points = sorted([*enumerate(self.chances), *between])
        lines = [
            {
                at: Vector2(plot.left + at * pitch, plot.bottom - row[seat] * plot.height)
                for at, row in points
            }
            for seat in range(len(seats))
        ]
        for seat in sorted(range(len(seats)), key=self.seat.__eq__):
            line, colour = [*lines[seat].values()], seats[seat].colour
            _draw_line(canvas, line, theme.PLAYER_COLOURS[colour], 4.5 if seat == self.seat else 3)
            elements.emblem(canvas, colour, line[-1], 22)
        for row, (label, marked) in enumerate(rows.items()):
            y = plot.bottom + 36 + row * _ROW
            canvas.text(label, (plot.left - 8, y), _SMALL, "right", _LEFT - 12)
            canvas.bar(FRect(plot.left, y, plot.width, 1), _GRID)
            for turn, seat in marked:
                at = (plot.left + (turn + 0.5) * pitch, y)
                elements.emblem(canvas, seats[seat].colour, at, 16)
        if review.has_chance:
            self._mark_luck(canvas, plot, plot.bottom + 36 + len(rows) * _ROW)
        self._mark_line(canvas, plot, lines, halves, pins)

    def _mark_luck(self, canvas: Canvas, plot: FRect, y: float) -> None:
        review, pitch = self.review, plot.width / len(self.review.turns)
        canvas.text("Your luck", (plot.left - 8, y), _SMALL, "right", _LEFT - 12)
        own = (n for n in range(len(review.turns)) if review.mover_of(n) == self.seat)
        lucky = {number: luck for number in own if (luck := round(review.luck_in(number).margin))}
        for number, luck in lucky.items():
            icon, tone = ("plus", theme.GOOD) if luck > 0 else ("minus", theme.BAD)
            marks.badge(canvas, icon, (plot.left + (number + 0.5) * pitch, y), 16, tone)
        if review.progress == 1 and not lucky:
            canvas.text(f"no single {review.commentary.luck} stood out", (plot.left + 6, y), _SMALL)

    def _mark_line(
        self,
        canvas: Canvas,
        plot: FRect,
        lines: Sequence[Mapping[float, Vector2]],
        halves: Mapping[int, Midway],
        pins: Mapping[str, Moment],
    ) -> None:
        """Every mistake has a dot or a pin, and the steepest fall with no pin a word."""
        review, line = self.review, lines[self.seat]
        spans = [(line[n], line[n + 1]) for n in range(len(review.turns))]
        for n, half in halves.items():  # Only the mistake's part.
            spans[n] = (line[n + 0.5], line[n + 1]) if half.luck_first else (line[n], line[n + 0.5])
        middles = [a.lerp(b, 0.5) for a, b in spans]
        for mistake in review.mistakes(self.seat):
            canvas.panel(around(middles[review.number_of(mistake.run)], 13), _PIN)
        pinned = {review.number_of(moment.run): name for name, moment in reversed([*pins.items()])}
        covered = [around(middles[number], 28) for number in pinned]
        falls = ((b.y - a.y, n) for n, (a, b) in enumerate(spans))
        fall, number = max((one for one in falls if one[1] not in pinned), default=(0, 0))
        if review.progress == 1 and fall >= _STEEP * plot.height:
            words, at = self.comment_on(number).heading, middles[number]
            first = around(at, canvas.width_of(words, _WORD) + 16, 22)
            side = first.width / 2 + 16
            offsets = itertools.product((0, -26, 26, -52, 52), (side, -side))
            places = [first.move(x, y).clamp(plot) for y, x in offsets]
            steps = [pair for one in lines for pair in itertools.pairwise(one.values())]
            dots = [around(a.lerp(b, part / 4), 10) for a, b in steps for part in range(5)]
            beside = [one.inflate(36, 20) for one in covered]  # It would seem to be that pin's.
            shunned = (covered, beside, dots)
            rect = min(places, key=lambda one: [len(one.collidelistall(them)) for them in shunned])
            marks.route(canvas, [at, rect.center], theme.CREAM, 1.5)
            canvas.panel(rect, _TAG)
            canvas.text(words, rect.center, _WORD, "centre")
        for rect, name in zip(covered, pinned.values(), strict=True):
            canvas.hide_text(rect)
            pin(canvas, rect.center, name)

    def _offer_turns(self, canvas: Canvas, area: FRect, go_to: Callable[[int], None]) -> None:
        pitch = area.width / len(self.review.turns)
        for number in range(len(self.review.turns)):
            column = FRect(area.left + number * pitch, area.top, pitch, area.height - 4)
            spot_id, tip = f"turn:{number}", None
            if canvas.hovered(spot_id):
                canvas.panel(column, _POINTED)
                tip = Tip(*self.comment_on(number))
            canvas.offer(Hotspot(spot_id, column, functools.partial(go_to, number), tip, idle=True))


def _draw_line(canvas: Canvas, line: Sequence[Vector2], colour: str, width: float) -> None:
    """Turn by turn: it changes with every verdict, and one large picture is slow to make."""
    for start, end in itertools.pairwise(line):
        x, y = (end - start) / 2
        body = svg.path(f"M{-x:.1f} {-y:.1f}L{x:.1f} {y:.1f}", svg.stroke(colour, width))
        canvas.shape(body, start.lerp(end, 0.5), (2 * round(x) + 8, 2 * abs(round(y)) + 8))


def _rows(review: Review) -> dict[str, list[Mark]]:
    rows: dict[str, list[Mark]] = {}
    for turn, seat, label in review.milestones:
        rows.setdefault(label, []).append((turn, seat))
    return rows


def _draw_key(canvas: Canvas, rect: FRect, seats: Sequence[Seat], how: str) -> None:
    y, cream = rect.top + 18, theme.CREAM
    left = canvas.text("Chance of winning", (rect.left + 14, y), theme.HEADING.inked(cream)).right
    right = canvas.text(how, (rect.right - 14, y), _SMALL, "right").left
    for who in seats:
        elements.emblem(canvas, who.colour, (left + 28, y), 20)
        room = min(160, (right - rect.left - 190) / len(seats) - 46)
        left = canvas.text(who.name, (left + 43, y), theme.LABEL.inked(cream), room=room).right


def _draw_rounds(canvas: Canvas, plot: FRect, review: Review) -> None:
    canvas.text("Round", (plot.left - 16, plot.bottom + 19), _SMALL, "right")
    pitch, free = plot.width / len(review.turns), plot.left
    rounds = itertools.groupby(enumerate(review.turns), lambda one: review.round_of(one[1].start))
    for round_, turns in rounds:
        numbers = [number for number, _ in turns]
        band = FRect(plot.left + numbers[0] * pitch, plot.top, len(numbers) * pitch, plot.height)
        if round_ % 2:
            canvas.panel(band, _BAND)
        if round_ and band.centerx >= free:
            free = (
                canvas.text(str(round_), (band.centerx, plot.bottom + 19), _SMALL, "centre").right
                + 18
            )
