"""The results: every seat's score counted up line by line, each of which opens into its sources."""

import functools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Event, FRect, Vector2

from hivegames.core.game import Result, highest
from hivegames.core.text.words import listed
from hivegames.scenes.app import App
from hivegames.scenes.honours import Dance, Honours
from hivegames.scenes.scene import Scene
from hivegames.scenes.score_card import ScoreCard, Showing, lines_of
from hivegames.session.log.turn import Turn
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
_RUN_WITHIN = 600  # Milliseconds between the presses of someone who is still hammering.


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
        turns: Sequence[Turn],
        seats: Sequence[Seat],
        result: Result | None,
        ways: Sequence[ResultsButton],
        practice: bool,
        helped: Collection[int],
        deal: str,
        honours: Honours | None,
    ) -> None:
        """`result` is None after a round that is not the last. A bot played for the `helped`."""
        super().__init__(app)
        self._heading, self._sheet, self._seats = heading, sheet, seats
        self._result, self._ways, self._helped, self._deal = result, ways, helped, deal
        self._honours, self._dance = honours, Dance()
        self._winners = winners = result.winners if result and result.is_decided else ()
        level = highest([column.total for column in sheet.columns])[1:]
        if not (sheet.tie_break and level and winners):
            summary = sheet.summary
        elif winners[1:]:
            summary = f"Level on points, and on {sheet.tie_break} too."
        else:
            summary = f"Level on points: the most {sheet.tie_break} wins."
        self._summary = f"A practice game. {summary}" if practice else summary
        self._cards = [
            ScoreCard(index, seats[index], sheet, lines, honours)
            for index, lines in enumerate(lines_of(sheet, turns))
        ]
        self._lines = len(self._cards[0].lines)
        self._opened: int | None = None
        self._enlarged: int | None = None  # A seat.
        self._shown = 0  # Lines counted so far. One more than there are means that all is done.
        self._wait = 700.0
        self._skipping = False  # The press under way, or a run that it is in, cut the count short.
        self._pressed_at, self._pressed = -math.inf, ""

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
        now, pressed = self.app.motion.now, spot.id if spot else ""
        unaimed = bool(self.app.controls.steering) or pressed == self._pressed
        still = self._skipping and unaimed and now - self._pressed_at < _RUN_WITHIN
        self._skipping, self._pressed_at, self._pressed = still or not self._done, now, pressed
        if not self._done:
            self._skip()

    def key(self, event: Event) -> None:
        if not self._done:
            self._skip()
        elif event.key == pygame.K_ESCAPE and self._opened is None:
            self._enlarged = None
        elif event.key == pygame.K_ESCAPE:
            self._opened = None
        elif event.key == pygame.K_SPACE:
            self.app.controls.hear_from(KEYBOARD, steered=True)

    def _toggle(self, line: int) -> None:
        """It opens on every card, so that the seats can be compared."""
        if not self._skipping:
            self._opened = None if line == self._opened else line
            for card in self._cards:
                card.page = 0

    def _enlarge(self, seat: int) -> None:
        if not self._skipping:
            self._enlarged = seat if self._enlarged is None else None

    def _count_to(self, shown: int) -> None:
        self._shown = shown
        scoring = any(
            line.whole.points for card in self._cards for line in card.lines[shown - 1 : shown]
        )
        self._wait = _LINE_TIME if scoring else _LINE_TIME / 3
        self.app.sounds.play("win" if self._done and self._winners else "tick")
        self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("results", lambda: canvas.texture("felt", canvas.rect))
        page = around(
            canvas.rect.center, min(canvas.rect.width, 1500) - 40, min(canvas.rect.height, 860)
        )
        plaque = around((page.centerx, page.top + 56), 720, 88)
        self._draw_heading(canvas, plaque)
        if self._honours and self._done:
            corner = FRect(page.left, plaque.top, 246, 90)
            self._honours.draw_tally(canvas, corner, self._seats)
            self._honours.draw_badges(canvas, corner.move_to(right=page.right), self._seats)
        style = theme.LABEL.inked(theme.MUTED)
        canvas.text(self._deal, (page.right, page.bottom - 13), style, "right")
        notes = (self._sheet.footnote, self._honours.note if self._honours else "")
        canvas.text(" ".join(filter(None, notes)), (page.left, page.bottom - 13), style)

        self._draw_cards(canvas, FRect(page.left, page.top + 114, page.width, page.height - 202))
        left = page.centerx - (len(self._ways) * 216 - 16) / 2
        for index, way in enumerate(self._ways):
            rect = FRect(left + index * 216, page.bottom - 76, 200, 48)
            look = theme.PLAIN_BUTTON if index else theme.MAIN
            take = functools.partial(self._take, way)
            elements.button(canvas, way.id, rect, way.label, take, look, way.icon, 19)
        if self._done and self._winners:
            self._draw_winners(canvas, plaque)

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        opened, alone = self._opened, self._enlarged is not None
        cards = [(n, one) for n, one in enumerate(self._cards) if self._enlarged in (None, n)]
        gap = 16 if len(cards) < 5 else 8
        width = room.width if alone else min(600, (room.width + gap) / len(cards) - gap)
        left = room.centerx - (len(cards) * (width + gap) - gap) / 2
        sources = max(0 if opened is None else len(card.lines[opened].sources) for _, card in cards)
        enlarge = self._enlarge if self._sheet.enlarges else None
        showing = Showing(self._shown, self._done, opened, sources, self._toggle, alone, enlarge)
        for place, (seat, card) in enumerate(cards):
            rect = FRect(left + place * (width + gap), room.top, width, room.height)
            card.draw(canvas, rect, showing, self._done and seat in self._winners)

    def _draw_winners(self, canvas: Canvas, plaque: FRect) -> None:
        """The first two, at the ends of the heading. A lone winner has the trophy at the other."""
        ends = [Vector2(x, plaque.centery - 2) for x in (plaque.left + 54, plaque.right - 54)]
        if not self._winners[1:]:
            canvas.sprite("title/trophy.svg", ends[1], 68)
        winners = (self._seats[seat] for seat in self._winners)
        self._dance.draw(canvas, [*zip(winners, ends, strict=False)], 92)

    def _take(self, way: ResultsButton) -> None:
        # A button may appear under the focus, or under a pointer that was hurrying the bots along.
        if not self._skipping:
            way.action()

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PLAQUE)
        style = theme.TITLE.sized(34).inked(theme.GOLD)
        heading = self._verdict(self._result) if self._done and self._result else self._heading
        canvas.text(heading, (rect.centerx, rect.top + 31), style, "centre", rect.width - 220)
        style, room = theme.BODY.inked(theme.CREAM), rect.width - 220
        if canvas.width_of(self._summary, style) > room:
            style = style.sized(14)
        lines = canvas.wrap(self._summary, style, room, most=2)
        canvas.block(lines, (rect.centerx, rect.top + 66), style, 16, "centre", room)

    def _verdict(self, result: Result) -> str:
        winners = [self._seats[seat] for seat in self._winners]
        if not result.is_decided and self._seats[1:]:
            return "Ended early, with no winner"
        if self._sheet.verdict or not winners:
            return self._sheet.verdict or "Nobody wins"
        if len(winners) == 1 and self._winners[0] in self._helped:
            return f"{winners[0].does('win')}, with a bot’s help"
        if len(winners) == 1:
            return f"{winners[0].does('win')}!"
        if len(winners) == len(self._seats):
            return "It’s a tie!"
        return f"{listed(seat.name for seat in winners)} share the win!"
