"""Which rows of the log are in view. Only those, and their neighbours, are ever set."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from hivegames.scenes.log.rows import Length, Row
from hivegames.session.log.turn import Turn

ROUND_HEADING = 19  # Its height.
Line = tuple[int, int]  # A turn's place in the log, and one of its rows.


class Format(NamedTuple):
    length: Length
    size: int
    pad: int = 4  # Above and below each turn.

    @property
    def pitch(self) -> int:
        return self.size + self.pad


class Entry(NamedTuple):
    """As much of a turn as is in view."""

    number: int  # Its place in the log.
    rows: tuple[Row, ...]
    top: float
    heading: str  # Above it, if it begins a round.

    def rect(self, form: Format, body: FRect) -> FRect:
        height = len(self.rows) * form.pitch + 2 * form.pad - 2
        return FRect(body.left, body.top + self.top, body.width, height)


class Page(NamedTuple):
    format: Format
    entries: tuple[Entry, ...]
    first: Line
    at_end: bool


class Pager:
    def __init__(
        self, rows_of: Callable[[Turn, Format], list[Row]], turns: Sequence[Turn], height: float
    ) -> None:
        self._rows_of, self._turns, self._height = rows_of, turns, height

    def latest(self, formats: Sequence[Format], new: range) -> Page:
        """In the fullest format that shows all the new turns, or else in the last."""
        wanted = (min(new.start, len(self._turns) - 1), 0)
        for form in formats:
            if (top := self.top_for(form, self.last_line(form))) <= wanted:
                break
        if top[1] and top[0] < len(self._turns) - 1:
            top = (top[0] + 1, 0)  # Half a turn would only puzzle.
        return self.page(form, top)

    def last_line(self, form: Format, number: int | None = None) -> Line:
        """Of this turn, or else of the log."""
        number = len(self._turns) - 1 if number is None else number
        return number, len(self._rows(form, number)) - 1

    def top_for(self, form: Format, bottom: Line) -> Line:
        """The earliest line from which this one is still in view."""
        top, used = bottom, form.pitch + 2 * form.pad + 1.0
        for line in self._lines(form, bottom, -1):
            used += self._advance(form, top)
            if used > self._height:
                break
            top = line
        return top

    def moved(self, form: Format, line: Line, rows: int) -> Line:
        onward = itertools.islice(self._lines(form, line, 1 if rows > 0 else -1), abs(rows))
        return [line, *onward][-1]

    def page(self, form: Format, top: Line) -> Page:
        # That turn may have been closed, or set wider.
        top = min(top, self.last_line(form, top[0]))
        shown, y = [(top, 0.0)], 0.0
        for line in self._lines(form, top, 1):
            y += self._advance(form, line)
            if y + form.pitch + 2 * form.pad + 1 > self._height:
                break
            shown.append((line, y))
        entries = []
        for number, group in itertools.groupby(shown, lambda placed: placed[0][0]):
            ((_, first), y), *later = group
            rows = tuple(self._rows(form, number)[first : first + 1 + len(later)])
            headed = number > top[0] and self._begins_round(number)
            entries.append(Entry(number, rows, y, self._turns[number].heading * headed))
        return Page(form, tuple(entries), top, shown[-1][0] == self.last_line(form))

    def _rows(self, form: Format, number: int) -> list[Row]:
        return self._rows_of(self._turns[number], form)

    def _begins_round(self, number: int) -> bool:
        return self._turns[number].round != self._turns[number - 1].round

    def _advance(self, form: Format, line: Line) -> float:
        """How far this line lies below the one before it."""
        number, row = line
        gap = 0 if row else 2 * form.pad + 1 + ROUND_HEADING * self._begins_round(number)
        return form.pitch + gap

    def _lines(self, form: Format, start: Line, way: int) -> Iterator[Line]:
        """Those after this one, or before it, nearest first."""
        for number in range(start[0], len(self._turns) if way > 0 else -1, way):
            lines = [(number, row) for row in range(len(self._rows(form, number)))][::way]
            yield from (line for line in lines if (line > start if way > 0 else line < start))
