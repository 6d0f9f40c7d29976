"""Each seat's chance of winning, turn by turn, with what happened marked below it."""

import functools
import itertools
from collections.abc import Callable, Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from hivegames.core.text.words import signed
from hivegames.session.seats import Seat
from hivegames.teaching.review.review import Moment, Review
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_SMALL = theme.LABEL.sized(13).inked(theme.MUTED)
_GRID, _POINTED = "#3F6654", theme.Look(theme.CREAM, theme.CREAM, 4, opacity=0.16)
_BAND = theme.Look(theme.CREAM, theme.CREAM, 0, opacity=0.05)  # Every other round.
_ROW, _LEFT, _RIGHT = 20, 84, 26
Mark = tuple[int, int]  # A turn's number, and a seat.


def pin(canvas: Canvas, at: Point, number: str) -> None:
    """With no number, it marks the best turn."""
    if not number:
        marks.badge(canvas, "star", at, 28, theme.GOOD)
        return
    canvas.panel(FRect(at[0] - 14, at[1] - 14, 28, 28), _PIN)
    canvas.text(number, at, theme.HEADING.inked("#FFFFFF"), "centre")


def draw(
    canvas: Canvas,
    rect: FRect,
    review: Review,
    seats: Sequence[Seat],
    turning_points: Sequence[Moment],
    best: Moment | None,
    go_to: Callable[[int], None],
) -> None:
    canvas.panel(rect, theme.FELT_WELL)
    rows = _rows(review)
    foot = 34 + _ROW * len(rows)
    plot = FRect(rect.left + _LEFT, rect.top + 42, rect.width - _LEFT - _RIGHT, 0)
    plot.height = rect.bottom - foot - plot.top
    _draw_key(canvas, rect, seats)
    for share, label in ((1, "100%"), (0.5, "50%"), (0, "0%")):
        y = plot.bottom - share * plot.height
        canvas.bar(FRect(plot.left, y, plot.width, 1), _GRID)
        canvas.text(label, (plot.left - 16, y), _SMALL, "right")
    if not (review.outlooks and review.turns):
        return
    pitch = plot.width / len(review.turns)

    def point(turn: int, seat: int) -> Vector2:
        """At the end of that turn."""
        chance = review.outlooks[turn + 1][seat].chance
        return Vector2(plot.left + (turn + 1) * pitch, plot.bottom - chance * plot.height)

    _offer_turns(
        canvas, FRect(plot.left, plot.top, plot.width, rect.bottom - plot.top), review, seats, go_to
    )
    _draw_rounds(canvas, plot, review)
    for seat, who in enumerate(seats):
        line = [point(turn, seat) for turn in range(-1, len(review.turns))]
        marks.route(canvas, line, theme.PLAYER_COLOURS[who.colour], 3)
        elements.emblem(canvas, who.colour, line[-1], 22)
    for row, (label, marked) in enumerate(rows.items()):
        y = plot.bottom + 38 + row * _ROW
        canvas.text(label, (plot.left - 8, y), _SMALL, "right", _LEFT - 12)
        for turn, seat in marked:
            elements.emblem(canvas, seats[seat].colour, (plot.left + (turn + 0.5) * pitch, y), 16)
    pins = [(str(number), one) for number, one in enumerate(turning_points, 1)]
    for number, moment in reversed([*pins, ("", best)] if best else pins):
        turn, seat = review.number_of(moment.run), moment.run.seat
        at = point(turn - 1, seat).lerp(point(turn, seat), 0.5)
        canvas.hide_text(FRect(at.x - 14, at.y - 14, 28, 28))
        pin(canvas, at, number)


def _rows(review: Review) -> dict[str, list[Mark]]:
    rows: dict[str, list[Mark]] = {}
    for turn, seat, label in review.milestones:
        rows.setdefault(label, []).append((turn, seat))
    for turn, seat, points in sorted(review.luck):
        rows.setdefault("Lucky" if points > 0 else "Unlucky", []).append((turn, seat))
    return rows


def _draw_key(canvas: Canvas, rect: FRect, seats: Sequence[Seat]) -> None:
    y, cream = rect.top + 18, theme.CREAM
    left = canvas.text("Chance of winning", (rect.left + 14, y), theme.HEADING.inked(cream)).right
    how = (
        "A quick guess, rougher than the coach. " * (len(seats) < 4) + "Choose any turn to see it."
    )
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


def _offer_turns(
    canvas: Canvas, area: FRect, review: Review, seats: Sequence[Seat], go_to: Callable[[int], None]
) -> None:
    pitch = area.width / len(review.turns)
    for number, turn in enumerate(review.turns):
        column, spot_id = (
            FRect(area.left + number * pitch, area.top, pitch, area.height - 4),
            f"turn:{number}",
        )
        tip = None
        if canvas.hovered(spot_id):
            canvas.panel(column, _POINTED)
            round_, mover = review.round_of(turn.start), seats[review.match.steps[turn.start].seat]
            chances = zip(seats, review.outlooks[number + 1], strict=True)
            words = ", ".join(f"{who.name} {outlook.chance:.0%}" for who, outlook in chances)
            luck = "".join(
                f" What was rolled or drawn: {signed(round(o.points))} points."
                for o in review.luck
                if o.turn == number
            )
            when = f"Round {round_}" if round_ else "Setting up"
            tip = Tip(f"{when}: {mover.whose} turn", f"{words}.{luck}")
        canvas.offer(Hotspot(spot_id, column, functools.partial(go_to, number), tip, idle=True))


_PIN = theme.Look(theme.WARNING, theme.WARNING, 99, border="#FFFFFF", border_width=2)
