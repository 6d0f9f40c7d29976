"""One seat's card on the results: its pieces, and its lines or the sources of one of them."""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.text.words import number, signed
from hivegames.scenes.honours import AWARD_HEIGHT, Honours
from hivegames.session.log.turn import Turn
from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet, Source
from hivegames.ui.widgets import elements

_ROW, _CLOSE_ROW, _CLOSEST_ROW = 29, 25, 22
_MOST_ROOMY, _TWO_COLUMNS, _NARROW = 7, 390, 230  # A number of lines, and two widths.
_HEAD, _FOOT, _LEAST_PICTURE, _BESIDE = 55, 56, 150, 380
_EARLIER = "earlier"  # The rule of the line for earlier rounds.
_NO_LINE = ScoreLine("", "Nothing more", 0)  # For a seat with fewer lines than another.
_OPEN_ROW = theme.Look("#F3DFAE", "#EBD298", 8, border="#C9AE78")


class Line(NamedTuple):
    whole: ScoreLine
    sources: Sequence[Source]


def lines_of(sheet: Sheet, turns: Sequence[Turn]) -> list[list[Line]]:
    """By seat. A line that every seat has, and that scores nothing for any, is left out."""
    rows = itertools.zip_longest(*(column.lines for column in sheet.columns), fillvalue=_NO_LINE)
    kept = [row for row in rows if any(line.points or line.rule != row[0].rule for line in row)]
    return [
        _earlier(column)
        + [
            Line(row[seat], [] if row[seat] is _NO_LINE else column.sources(row[seat], turns))
            for row in kept
        ]
        for seat, column in enumerate(sheet.columns)
    ]


def _earlier(column: Column) -> list[Line]:
    rounds = [ScoreLine(_EARLIER, f"Round {n}", got) for n, got in enumerate(column.earlier, 1)]
    whole = ScoreLine(_EARLIER, "Earlier rounds", sum(column.earlier))
    return [Line(whole, [Source(line) for line in rounds])] if rounds else []


@dataclass(frozen=True)
class Showing:
    """What all the cards have in common, so that their rows lie level."""

    counted: int  # Lines, so far.
    done: bool
    opened: int | None  # The line that is open on every card.
    most_sources: int  # That any seat has for it.
    toggle: Callable[[int], object]
    alone: bool  # One card fills the page, with its lines beside its pieces.
    enlarge: Callable[[int], object] | None  # Or back.


class ScoreCard:
    def __init__(
        self, index: int, seat: Seat, sheet: Sheet, lines: Sequence[Line], honours: Honours | None
    ) -> None:
        self._honours = honours
        self._index, self._seat, self.lines = index, seat, lines
        self._column, self._facts = sheet.columns[index], sheet.facts
        self.page = 0  # Of the open line's sources.

    def draw(self, canvas: Canvas, card: FRect, showing: Showing, won: bool) -> None:
        look = theme.CARD.rounded(18)
        canvas.panel(card, look.rimmed(theme.HALO, 4) if won else look)
        whole = card
        if showing.alone:
            card = card.move(card.width - _BESIDE, 0).clip(card)
        self._draw_head(canvas, card, showing, won)
        if self._honours:
            card = card.move_to(height=card.height - AWARD_HEIGHT - 3)
            if showing.done:
                ribbon = FRect(card.left + 8, card.bottom - 7, card.width - 16, AWARD_HEIGHT)
                self._honours.draw_award(canvas, ribbon, self._index)
        extras = [*self._facts]
        if self._column.place:
            extras.append(("Place", self._column.place if showing.done else ""))
        if showing.opened is None:
            rows = _rows(card, len(extras) + len(self.lines))
            top = rows[0].top if rows else card.bottom - _FOOT
            for row, (label, value) in zip(rows, extras, strict=False):
                _draw_row(canvas, row, label, value, theme.SOFT_INK)
            lit = self._draw_lines(canvas, rows[len(extras) :], showing)
        else:
            head, *rows = _open_rows(
                card, showing.most_sources, _LEAST_PICTURE * (not showing.alone)
            )
            top, lit = head.top, self._draw_open(canvas, head, rows, showing.opened, showing)

        counted = [line.whole for line in self.lines[: showing.counted]]
        well = FRect(card.left + 10, card.top + _HEAD, card.width - 20, top - card.top - _HEAD - 8)
        if showing.alone:
            well = FRect(
                whole.left + 10, whole.top + 10, card.left - whole.left - 10, whole.height - 22
            )
        canvas.panel(well, theme.FELT_WELL)
        canvas.keep_clear += [well] * bool(lit)  # A source’s hover card must not hide its pieces.
        self._column.draw(canvas, well, counted, lit)

        total, time = sum(line.points for line in counted), 0 if showing.done else 600
        shown = number(round(canvas.motion.ease(("total", self._index), total, time)))
        canvas.bar(FRect(card.left + 18, card.bottom - 52, card.width - 36, 1.4), "#C9AE78")
        canvas.text("Total", (card.left + 20, card.bottom - 28), theme.HEADING.sized(20))
        canvas.text(shown, (card.right - 20, card.bottom - 28), theme.TITLE.sized(32), "right")

    def _draw_head(self, canvas: Canvas, card: FRect, showing: Showing, won: bool) -> None:
        if showing.enlarge and showing.done:
            words, icon = ("All seats", "cross") if showing.alone else ("Enlarge", "fit")
            label = words if card.width >= _BESIDE else ""
            rect = FRect(0, card.top + 12, 104 if label else 32, 32).move_to(right=card.right - 10)
            enlarge = functools.partial(showing.enlarge, self._index)
            spot_id, tip = f"enlarge:{self._index}", None if label else Tip(words)
            elements.button(canvas, spot_id, rect, label, enlarge, icon=icon, size=15, tip=tip)
            card = card.move_to(width=rect.left - card.left + 4)
        self._draw_name(canvas, card, won)

    def _draw_name(self, canvas: Canvas, card: FRect, won: bool) -> None:
        note, name = self._column.note, theme.HEADING.sized(21)
        elements.emblem(canvas, self._seat.colour, (card.left + 28, card.top + 29), 34)
        left, room = card.left + 51, card.width - 59
        narrow = card.width < _NARROW and bool(note)  # The note then passes under the trophy.
        at = (left, card.top + (20 if note else 29))
        canvas.text(self._seat.name, at, name, room=room - (30 if narrow else 44) * won)
        if note:
            style = theme.LABEL.sized(13)
            canvas.text(note, (left, card.top + 42), style, room=room - 44 * (won and not narrow))
        if won:
            at = (card.right - 22, card.top + 20) if narrow else (card.right - 30, card.top + 29)
            canvas.sprite("title/trophy.svg", at, 28 if narrow else 40)

    def _draw_lines(
        self, canvas: Canvas, rows: Sequence[FRect], showing: Showing
    ) -> ScoreLine | None:
        """Returns the one to light."""
        lit = None
        for place, (row, line) in enumerate(zip(rows, self.lines[: showing.counted], strict=False)):
            spot_id = f"line:{self._index}:{place}"
            if canvas.hovered(spot_id) if showing.done else place == showing.counted - 1:
                canvas.panel(row, theme.LIT_ROW)
                lit = line.whole
            _draw_score(canvas, row, line.whole, "next")
            canvas.offer(Hotspot(spot_id, row, functools.partial(showing.toggle, place)))
        return lit

    def _draw_open(
        self, canvas: Canvas, head: FRect, rows: Sequence[FRect], place: int, showing: Showing
    ) -> ScoreLine:
        lit, sources = self.lines[place]
        spot_id = f"line:{self._index}:{place}"
        canvas.panel(head, theme.LIT_ROW if canvas.hovered(spot_id) else _OPEN_ROW)
        _draw_score(canvas, head, lit, "previous", theme.STRONG)
        canvas.offer(Hotspot(spot_id, head, functools.partial(showing.toggle, place)))
        if not sources:
            _draw_row(canvas, rows[0], "Nothing", "", theme.SOFT_INK, style=theme.LABEL)
        first, fitting = 0, len(rows) - (len(sources) > len(rows))
        if len(sources) > fitting:
            first = self.page % math.ceil(len(sources) / fitting) * fitting
            others = [*sources[:first], *sources[first + fitting :]]
            rest = ScoreLine("", f"{len(others)} others", sum(s.line.points for s in others))
            self._offer_row(canvas, f"more:{self._index}", rows[-1], self._turn_page)
            _draw_score(canvas, rows[-1], rest, "next")
        for n, (row, source) in enumerate(
            zip(rows[:fitting], sources[first:], strict=False), first
        ):
            if self._offer_row(canvas, f"source:{self._index}:{n}", row, _stay, source.tip):
                lit = source.line
            _draw_score(canvas, row, source.line)
        return lit

    def _offer_row(
        self, canvas: Canvas, spot_id: str, row: FRect, click: Action, tip: Tip | None = None
    ) -> bool:
        """True if it is being pointed at."""
        canvas.offer(Hotspot(spot_id, row, click, tip))
        if pointed := canvas.hovered(spot_id):
            canvas.panel(row, theme.LIT_ROW)
        return pointed

    def _turn_page(self) -> None:
        self.page += 1


def _stay() -> None:
    """A source has nothing more to open, but with a click a focus can stand on it."""


def _rows(card: FRect, count: int) -> list[FRect]:
    """Above the total. A long score is set in two columns, or closer, to leave the pieces room."""
    long = count > _MOST_ROOMY
    across = 2 if long and card.width >= _TWO_COLUMNS else 1
    down, height = math.ceil(count / across), _CLOSEST_ROW if long and across == 1 else _ROW
    return _grid(card, card.bottom - _FOOT - height * down, height, down, across)[:count]


def _open_rows(card: FRect, sources: int, picture: float) -> list[FRect]:
    """For a line, and then for as many of its sources as fit. The picture has the rest."""
    bottom, sources = card.bottom - _FOOT, max(1, sources)
    most = int((card.height - _HEAD - picture - _ROW - _FOOT) // _CLOSE_ROW)
    across = 2 if sources > 5 and card.width >= _TWO_COLUMNS else 1
    down = min(math.ceil(sources / across), max(2, most))
    top = bottom - _ROW - down * _CLOSE_ROW
    head = FRect(card.left + 10, top, card.width - 20, _ROW - 1)
    return [head, *_grid(card, top + _ROW, _CLOSE_ROW, down, across)]


def _grid(card: FRect, top: float, height: float, down: int, across: int) -> list[FRect]:
    gutter = 16 if card.width > 500 else 6
    pitch = (card.width - 20 + gutter) / across
    return [
        FRect(card.left + 10 + column * pitch, top + row * height, pitch - gutter, height)
        for column in range(across)
        for row in range(down)
    ]


def _draw_score(
    canvas: Canvas, row: FRect, line: ScoreLine, icon: str = "", style: theme.Style = theme.BODY
) -> None:
    ink = theme.GOOD if line.points > 0 else theme.BAD_INK if line.points else theme.SOFT_INK
    _draw_row(canvas, row, line.label, signed(line.points), ink, icon, style)


def _draw_row(
    canvas: Canvas,
    row: FRect,
    label: str,
    value: str,
    ink: str,
    icon: str = "",
    style: theme.Style = theme.BODY,
) -> None:
    pad = 3 if row.width < _NARROW else 8
    figure = theme.STRONG.sized(17).inked(ink)
    right = canvas.text(value, (row.right - pad - 2, row.centery), figure, "right").left - 5
    if icon:
        canvas.icon(icon, (row.left + pad + 4, row.centery), 12, theme.WARNING)
    left, smallest = row.left + pad + 13, style.sized(theme.SMALLEST_TEXT)
    if canvas.width_of(label, smallest) > right - left:
        lines = canvas.wrap(label, smallest, right - left, most=2)
        canvas.block(lines, (left, row.centery), smallest, 12.5, room=right - left)
        return
    sizes = range(int(canvas.reading(style).size), theme.SMALLEST_TEXT - 1, -1)
    size = next(size for size in sizes if canvas.width_of(label, style.sized(size)) <= right - left)
    canvas.text(label, (left, row.centery), style.sized(size))
