"""Breaks a phrase into rows, with its icons as large as its room allows."""

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hivegames.games.apiary.table.faces import grammar
from hivegames.games.apiary.table.faces.grammar import Detail, Grammar, Mark, Phrase
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import fonts, theme

# Few sizes, since each icon is rendered anew for each.
_SIZES = (44, 36, 30, 26, 23, 20, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9)
_MOST_RUNS, _MOST_ROWS = 14, 4
# The smallest icons at each detail, as a share of the smallest text.
_LEAST = {Detail.WORDED: 1.1, Detail.PLAIN: 1.07, Detail.TERSE: 0.92}
_MORE = grammar.run(grammar.Icon("more"))

Saying = Callable[[Grammar], Phrase]


class Room(NamedTuple):
    """A band about the middle of a face. With a `radius`, it narrows as that hex does."""

    width: float
    top: float
    bottom: float
    largest: float
    radius: float = math.inf

    def width_at(self, y: float) -> float:
        return min(self.width, 2 * math.sqrt(3) * (self.radius - abs(y)))


class Metrics(NamedTuple):
    """The measures of marks, when icons are of this size."""

    size: int
    scale: float
    smallest_text: int

    @property
    def gap(self) -> float:
        return self.size * 0.14

    @property
    def banner_ends(self) -> tuple[float, float]:
        return self.size * 0.12, self.size * 0.32

    def style(self, strong: bool) -> theme.Style:
        size = max(self.smallest_text, round(self.size * (0.82 if strong else 0.6)))
        return theme.Style(theme.HEAVY if strong else theme.DISPLAY, size)

    @property
    def strength_style(self) -> theme.Style:
        return theme.HEADING.sized(max(self.smallest_text, round(self.size * 0.7)))

    def _text(self, words: str, style: theme.Style) -> float:
        return fonts.width(words, style.face, round(style.size * self.scale)) / self.scale

    def width(self, mark: Mark) -> float:
        match mark:
            case grammar.Word(text, strong):
                return self._text(text, self.style(strong)) + (0.6 if strong else self.gap * 1.3)
            case grammar.Arrow():
                return self.size * 0.7
            case grammar.Strength(text):
                return max(self.size * 0.92, self._text(text, self.strength_style) + 5)
            case grammar.Price(marks, reduced):
                return sum(map(self.width, marks)) + self.size * (0.9 if reduced else 0.6)
            case grammar.Spot():
                return self.size * 1.16
        return self.size * (0.8 if mark.name == "up" else 1)

    def row_width(self, row: Phrase) -> float:
        banner = sum(self.banner_ends) if row[0].banner else 0
        return sum(_run_width(self, one) for one in row) + self.gap * (len(row) - 1) + banner

    def row_height(self, row: Phrase) -> float:
        if all(isinstance(mark, grammar.Word) for one in row for mark in one.marks):
            return self.style(strong=False).size + (2 if row[0].banner else -1)
        box = 0.27 if isinstance(row[0].marks[0], grammar.Spot) else 0.12 * bool(row[0].banner)
        return max(self.size, self.smallest_text - 1) + self.size * box


@functools.lru_cache(maxsize=8192)
def _run_width(metrics: Metrics, run: grammar.Run) -> float:
    return sum(map(metrics.width, run.marks))


class Layout(NamedTuple):
    metrics: Metrics
    rows: tuple[tuple[float, Phrase], ...]  # Each with the height of its middle.
    detail: Detail | None = None  # None if it has been cut short.

    @property
    def width(self) -> float:
        return max((self.metrics.row_width(row) for _, row in self.rows), default=0)


def whole(canvas: Canvas, say: Saying, room: Room, detail: Detail) -> Layout | None:
    """None unless all of it fits."""
    least = canvas.smallest_text * _LEAST[detail]
    if detail is Detail.WORDED:  # Words look best at one size.
        room = room._replace(largest=room.largest * 0.7)
    layout = _fit(say(Grammar(detail)), room, least, canvas.scale, canvas.smallest_text)
    return layout._replace(detail=detail) if layout else None


def best(canvas: Canvas, say: Saying, room: Room, worded: bool = False) -> Layout:
    """As much as fits. What is cut short ends in the icon for more."""
    for detail in (*[Detail.WORDED] * (worded and canvas.roomy), Detail.PLAIN, Detail.TERSE):
        if layout := whole(canvas, say, room, detail):
            return layout
    phrase = say(Grammar(Detail.TERSE))
    least = canvas.smallest_text * _LEAST[Detail.TERSE]
    for kept in range(min(len(phrase), _MOST_RUNS) - 1, 0, -1):
        if isinstance(phrase[kept - 1].marks[-1], grammar.Word):
            continue  # It would end on a linking word.
        if layout := _fit(phrase[:kept] + _MORE, room, least, canvas.scale, canvas.smallest_text):
            return layout
    size = max(1, int(min(least, room.width, room.bottom - room.top)))
    metrics = Metrics(size, canvas.scale, canvas.smallest_text)
    return Layout(metrics, (((room.top + room.bottom) / 2, _MORE),))


@functools.lru_cache(maxsize=4096)
def _fit(phrase: Phrase, room: Room, least: float, scale: float, text: int) -> Layout | None:
    sizes = [size for size in _SIZES if least <= size <= max(room.largest, math.ceil(least))]
    if not phrase:
        return Layout(Metrics(sizes[0], scale, text), ())
    if len(phrase) > _MOST_RUNS:
        return None
    found, merit = None, -math.inf
    for harm, rows in _breaks(phrase, int((room.bottom - room.top) / (text - 1))):
        if sizes[0] - harm <= merit:
            break
        if not _stack(rows, room, Metrics(sizes[-1], scale, text)):
            continue
        for size in itertools.takewhile(lambda size: size - harm > merit, sizes):  # noqa: B023
            if layout := _stack(rows, room, Metrics(size, scale, text)):
                found, merit = layout, size - harm
                break
    return found


def _breaks(phrase: Phrase, most_rows: int) -> Iterator[tuple[int, list[Phrase]]]:
    """Every way to break it into rows, the least harmful first."""
    ways = (
        (sum(phrase[cut].bond + 1 for cut in cuts), cuts)
        for number in range(min(most_rows, _MOST_ROWS))
        for cuts in itertools.combinations(range(1, len(phrase)), number)
    )
    needed = {at for at, one in enumerate(phrase) if at and one.bond == grammar.NEW_LINE}
    for harm, cuts in sorted(way for way in ways if needed.issubset(way[1])):
        yield harm, [phrase[start:end] for start, end in itertools.pairwise((0, *cuts, None))]


def _stack(rows: Sequence[Phrase], room: Room, metrics: Metrics) -> Layout | None:
    # Only icons that could not be much smaller may crowd the rim.
    margin = max(0, metrics.size - metrics.smallest_text * 1.2)
    widths = [metrics.row_width(row) + min(margin, 6) for row in rows]
    if max(widths) > room.width:
        return None
    heights = [metrics.row_height(row) for row in rows]
    slack = room.bottom - room.top - sum(heights)
    if slack < 0:
        return None
    # In the middle with air between the rows, or else closed up towards the hex's widest part.
    airy = min(slack / (len(rows) + 1), metrics.size * 0.14)
    middle = room.top + (slack - airy * (len(rows) - 1)) / 2
    for top, leading in (
        (middle, airy),
        (room.top + min(slack, max(0, -room.top - sum(heights) / 2)), 0),
    ):
        placed = []
        for row, width, height in zip(rows, widths, heights, strict=True):
            y = top + height / 2
            # Icons are round, but words fill their corners, where a neighbour's star may lie.
            reach = height * (0.6 if y > 0 and isinstance(row[0].marks[0], grammar.Word) else 0.25)
            if width > room.width_at(abs(y) + reach + margin * 0.4):
                break
            placed.append((y, row))
            top += height + leading
        else:
            return Layout(metrics, tuple(placed))
    return None
