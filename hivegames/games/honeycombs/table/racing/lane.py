"""One seat's part of a race that is run side by side."""

import functools

from pygame import FRect

from hivegames.core.game import Event
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing import racer_cards
from hivegames.games.honeycombs.table.racing.race import WAITING, RaceTable
from hivegames.games.honeycombs.table.tray import Tray
from hivegames.games.honeycombs.text import prompts
from hivegames.games.honeycombs.text.race import LOOK_FIRST
from hivegames.session.prompts import Prompt
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.table import LANE_UNDO
from hivegames.ui.widgets import elements

_CARD, _FOOT, _GAP = 88, 46, 6
_TRAY_HEIGHTS = (112, 156, 200)  # For one row of tiles, two, and more.
_SMALLEST_TILE = 27
_END_BUTTON, _WORDED = 44, 72  # The width for an icon, and for "Give up".
_LEAST_CALL = 160


class LaneTable(RaceTable):
    def __init__(self, port: HoneycombsPort, host: Host) -> None:
        super().__init__(port, host)
        self.tray = Tray(_SMALLEST_TILE)

    @property
    def _is_played_here(self) -> bool:
        return self.port.seats[self.view.seat].is_person and not self.port.on_phone

    def draw(self, canvas: Canvas) -> None:
        room, seat = canvas.rect, self.view.seat
        if not self._is_played_here:
            self._draw_watched(canvas, room)
            return
        card = FRect(room.topleft, (room.width, _CARD))
        foot = FRect(room.left, room.bottom - _FOOT, room.width, _FOOT)
        rows = self.tray.rows_for(room.width - 12, len(self.view.tray))
        height = _TRAY_HEIGHTS[min(rows, len(_TRAY_HEIGHTS)) - 1]
        tray = FRect(room.left, foot.top - _GAP - height, room.width, height)
        felt = FRect(room.left, card.bottom + _GAP, room.width, tray.top - card.bottom - _GAP)
        self.draw_felt_and_tray(canvas, felt, tray)
        racer_cards.draw_card(canvas, card, self.port, self.art, seat, 0)
        self._draw_prompt(canvas, FRect(card.left + 12, card.top + 46, card.width - 24, 36))
        self.draw_foot(canvas, foot)

    def show(self, event: Event) -> None:
        if self._is_played_here:
            super().show(event)

    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None:
        """The card above counts the tiles."""

    def prompt(self, canvas: Canvas) -> Prompt:
        if self.view.me.gave_up:
            return prompts.gave_up(self.view.seat)
        return super().prompt(canvas)

    def _draw_prompt(self, canvas: Canvas, rect: FRect) -> None:
        if self.port.why_not_now() and not self.view.me.gave_up:
            return
        prompt = self.prompt(canvas)
        words = " ".join(
            phrased(part, canvas.controls) for part in (prompt.lead, prompt.text) if part
        )
        style = canvas.reading(theme.BODY)
        if canvas.width_of(words, style) > rect.width:
            style = style.sized(13 if rect.width < 340 else 14)
        lines = canvas.wrap(words, style, rect.width, most=2)
        canvas.block(lines, rect.midleft, style, 16, room=rect.width)

    def draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        canvas.keep_clear.append(foot)
        undo = FRect(foot.topleft, (_END_BUTTON, foot.height))
        pager = FRect(undo.right + _GAP, foot.top, 70, foot.height)
        left = (pager if self.tray.pages > 1 else undo).right + _GAP
        worded = foot.right - left >= _LEAST_CALL + _GAP + _WORDED
        width = _WORDED if worded else _END_BUTTON
        give_up = FRect(foot.right - width, foot.top, width, foot.height)
        self.call_rect = FRect(left, foot.top, give_up.left - _GAP - left, foot.height)
        canvas.landmark(LANE_UNDO, undo)
        self.tray.draw_pager(canvas, pager)
        if self.port.wait_left:  # Anywhere else, it would cover a tile.
            pill, style = self.call_rect, theme.LABEL.inked(theme.CREAM)
            canvas.panel(pill, WAITING.rounded(12))
            elements.captioned(canvas, LOOK_FIRST, pill.center, style, "clock", pill.width)
            self.count_down(canvas, pill)
        else:
            self.draw_call(canvas, 22)
        ask, tip = functools.partial(self.ask_to_give_up, give_up), Tip("Give up")
        look = theme.DISABLED if self.port.why_not_now() else theme.BAR_BUTTON
        label, icon, size = (tip.title, None, 16) if worded else ("", "flag", 19)
        elements.button(canvas, "give-up", give_up, label, ask, look, icon, size, tip=tip)

    def _draw_watched(self, canvas: Canvas, room: FRect) -> None:
        """A bot's comb, or one that is being built on a phone."""
        seat = self.view.seat
        racer_cards.draw_card(canvas, room, self.port, self.art, seat, self.tiles)
        well = FRect(room.left + 10, room.top + 48, room.width - 20, room.height - 86)
        racer_cards.draw_comb(canvas, well, self.port, self.layer, self.art, seat)
