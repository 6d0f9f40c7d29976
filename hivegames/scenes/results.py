"""The results: every seat's score counted up line by line, with its pieces lit."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Event, FRect

from hivegames.core.game import highest
from hivegames.core.text.words import listed, number, signed
from hivegames.scenes.app import App
from hivegames.scenes.scene import Scene
from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import KEYBOARD
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Sheet
from hivegames.ui.widgets import elements

_LINE_TIME = 1100
_ROW, _CLOSE_ROW = 29, 24
_MOST_ROOMY, _TWO_COLUMNS = 7, 390  # A number of lines, and a width.


class ResultsButton(NamedTuple):
    """A button that leads on from the results. The first is the main one."""

    id: str
    label: str
    icon: str
    action: Action


class ResultsScene(Scene):
    own_keys = (pygame.K_SPACE,)

    def __init__(
        self,
        app: App,
        heading: str,
        sheet: Sheet,
        seats: Sequence[Seat],
        winners: Sequence[int] | None,
        ways: Sequence[ResultsButton],
        practice: bool,
    ) -> None:
        """`winners` is None after a round that is not the last."""
        super().__init__(app)
        self._heading, self._sheet, self._seats = heading, sheet, seats
        self._winners, self._ways = winners, ways
        if not (sheet.tie_break and highest([column.total for column in sheet.columns])[1:]):
            summary = sheet.summary
        elif winners and winners[1:]:
            summary = f"Level on points, and on {sheet.tie_break} too."
        else:
            summary = f"Level on points: the most {sheet.tie_break} wins."
        self._summary = f"A practice game. {summary}" if practice else summary
        self._lines = max(len(column.lines) for column in sheet.columns)
        self._shown = 0  # Lines counted so far. One more than there are means that all is done.
        self._wait = 700.0
        self._skipping = False  # The press under way cut the counting short.

    @property
    def _done(self) -> bool:
        return self._shown > self._lines

    def update(self, elapsed: float) -> None:
        self._wait -= elapsed / self.app.motion.slowness
        if self._wait <= 0 and not self._done:
            self._count_to(self._shown + 1)

    def context(self) -> Context:
        return Context(self, decision=self._done)

    def main_button(self) -> Hotspot | None:
        spot = super().main_button()
        return spot and replace(spot, click=self._ways[0].action if self._done else self._skip)

    def _skip(self) -> None:
        self._count_to(self._lines + 1)

    def pressed(self, spot: Hotspot | None) -> None:
        self._skipping = not self._done
        if not self._done:
            self._skip()

    def key(self, event: Event) -> None:
        if not self._done:
            self._skip()
        elif event.key == pygame.K_SPACE:
            self.app.controls.hear_from(KEYBOARD, steered=True)

    def _count_to(self, shown: int) -> None:
        self._shown = shown
        scoring = any(
            line.points for c in self._sheet.columns for line in c.lines[shown - 1 : shown]
        )
        self._wait = _LINE_TIME if scoring else _LINE_TIME / 3
        self.app.sounds.play("win" if self._done and self._winners else "tick")
        self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("results", lambda: canvas.texture("felt", canvas.rect))
        page = around(
            canvas.rect.center, min(canvas.rect.width, 1500) - 40, min(canvas.rect.height, 860)
        )
        self._draw_heading(canvas, around((page.centerx, page.top + 56), 720, 88))

        count = len(self._sheet.columns)
        width = min(600 if count == 1 else 470, (page.width + 16) / count - 16)
        left = page.centerx - (count * (width + 16) - 16) / 2
        for seat in range(count):
            card = FRect(left + seat * (width + 16), page.top + 114, width, page.height - 196)
            self._draw_column(canvas, card, seat)

        left = page.centerx - (len(self._ways) * 216 - 16) / 2
        for index, way in enumerate(self._ways):
            rect = FRect(left + index * 216, page.bottom - 66, 200, 50)
            look = theme.PLAIN_BUTTON if index else theme.MAIN
            take = functools.partial(self._take, way)
            elements.button(canvas, way.id, rect, way.label, take, look, way.icon, 19)

    def _take(self, way: ResultsButton) -> None:
        # A focus rests on a button from the start, so a press to skip was not aimed at it.
        if not (self._skipping and self.app.controls.steering):
            way.action()

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PLAQUE)
        style = theme.TITLE.sized(34).inked(theme.GOLD)
        heading = self._verdict() if self._done and self._winners is not None else self._heading
        canvas.text(heading, (rect.centerx, rect.top + 31), style, "centre", rect.width - 190)
        summary = theme.BODY.inked(theme.CREAM)
        canvas.text(
            self._summary, (rect.centerx, rect.top + 64), summary, "centre", rect.width - 170
        )
        if self._done and self._winners:
            for x in (rect.left + 48, rect.right - 48):
                canvas.sprite("title/trophy.svg", (x, rect.centery - 2), 68)

    def _verdict(self) -> str:
        winners = [self._seats[seat] for seat in self._winners or ()]
        if self._sheet.verdict or not winners:
            return self._sheet.verdict or "Nobody wins"
        if len(winners) == 1:
            return f"{winners[0].does('win')}!"
        if len(winners) == len(self._seats):
            return "It’s a tie!"
        return f"{listed(seat.name for seat in winners)} share the win!"

    def _draw_column(self, canvas: Canvas, card: FRect, index: int) -> None:
        column, seat = self._sheet.columns[index], self._seats[index]
        won = self._done and index in (self._winners or ())
        look = theme.CARD.rounded(18)
        canvas.panel(card, look.rimmed(theme.HALO, 4) if won else look)
        elements.emblem(canvas, seat.colour, (card.left + 32, card.top + 29), 34)
        name = theme.HEADING.sized(21)
        left, room = card.left + 58, card.width - (116 if won else 68)
        canvas.text(seat.name, (left, card.top + (20 if column.note else 29)), name, room=room)
        if column.note:
            canvas.text(column.note, (left, card.top + 42), theme.LABEL.sized(13), room=room)
        if won:
            canvas.sprite("title/trophy.svg", (card.right - 32, card.top + 29), 40)

        extras = list(self._sheet.facts)
        if column.place:
            extras.append(("Place", column.place if self._done else ""))
        if column.earlier is not None:
            extras.append(("Earlier rounds", number(column.earlier)))
        rows = _rows(card, self._lines + len(extras))
        counted = column.lines[: self._shown]
        lit = counted[-1] if counted and not self._done else None
        for row, (label, value) in zip(rows, extras, strict=False):
            _draw_row(canvas, row, label, value, theme.SOFT_INK)
        for place, (row, line) in enumerate(zip(rows[len(extras) :], counted, strict=False)):
            spot_id = f"line:{index}:{place}"
            lit = line if self._done and canvas.hovered(spot_id) else lit
            if line is lit:
                canvas.panel(row, theme.LIT_ROW)
            ink = (
                theme.GOOD if line.points > 0 else theme.BAD_INK if line.points else theme.SOFT_INK
            )
            _draw_row(canvas, row, line.label, signed(line.points), ink)
            canvas.offer(Hotspot(spot_id, row, self.app.redraw))  # So that a focus can light it.

        well = FRect(card.left + 10, card.top + 55, card.width - 20, rows[0].top - card.top - 63)
        canvas.panel(well, theme.FELT_WELL)
        column.draw(canvas, well, counted, lit)

        total = (column.earlier or 0) + sum(line.points for line in counted)
        shown = round(canvas.motion.ease(("total", index), total, 0 if self._done else 600))
        canvas.bar(FRect(card.left + 18, card.bottom - 52, card.width - 36, 1.4), "#C9AE78")
        canvas.text("Total", (card.left + 20, card.bottom - 28), theme.HEADING.sized(20))
        canvas.text(
            number(shown), (card.right - 20, card.bottom - 28), theme.TITLE.sized(32), "right"
        )


def _rows(card: FRect, count: int) -> list[FRect]:
    """Above the total. A long score is set in two columns, or closer, to leave the pieces room."""
    long = count > _MOST_ROOMY
    across = 2 if long and card.width >= _TWO_COLUMNS else 1
    down, height = math.ceil(count / across), _CLOSE_ROW if long and across == 1 else _ROW
    left, top, width = card.left + 10, card.bottom - 56 - height * down, (card.width - 20) / across
    return [
        FRect(left + n // down * width, top + n % down * height, width, height)
        for n in range(count)
    ]


def _draw_row(canvas: Canvas, row: FRect, label: str, value: str, ink: str) -> None:
    style = canvas.reading(theme.BODY)
    figure = canvas.text(
        value, (row.right - 10, row.centery), theme.STRONG.sized(17).inked(ink), "right"
    )
    canvas.text(label, (row.left + 10, row.centery), style, room=figure.left - row.left - 18)
