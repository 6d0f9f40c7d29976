"""One seat's tray and the comb, on a phone: one above the other, or side by side."""

from pygame import FRect

from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing.lane import LaneTable
from hivegames.games.honeycombs.table.shared import SharedTable
from hivegames.games.honeycombs.table.tray import Tray
from hivegames.games.honeycombs.text import prompts
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme

_GAP, _FOOT, _SCORES = 6, 46, 21
_SMALLEST_TILE, _LARGEST_TILE = 24, 50  # Radii. The first makes a tile 44 CSS pixels across.
_ROW = _SMALLEST_TILE * 2.2


def _lay_out(room: FRect, rows: int, least: float) -> tuple[FRect, FRect, FRect]:
    """The felt, the tray and a row for buttons.

    Upright, the tray has up to so many rows. Sideways, it and the buttons need the `least` width.
    """
    if room.height > room.width * 0.9:
        foot = FRect(room.left, room.bottom - _FOOT, room.width, _FOOT)
        height = min(rows + 0.8, room.height * 0.32 / _ROW) * _ROW + 18
        tray = FRect(room.left, foot.top - _GAP - height, room.width, height)
        return room.move_to(height=tray.top - room.top), tray, foot
    side = room.move_to(width=max(least, min(304, room.width * 0.4)))
    side.right = room.right
    foot = FRect(side.left, side.bottom - _FOOT, side.width, _FOOT)
    felt = room.move_to(width=side.left - _GAP - room.left)
    return felt, side.move_to(height=side.height - _FOOT - _GAP), foot


def _draw_board(canvas: Canvas, table: LaneTable | SharedTable, felt: FRect, tray: FRect) -> None:
    """The zoom buttons go along whichever side a round comb leaves free."""
    table.draw_felt_and_tray(canvas, felt, tray)
    if not canvas.controls.hands.first:  # Or they might cover a place for that tile.
        across = felt.height > felt.width or felt.height < 3 * 47
        table.camera.draw_buttons(canvas, (felt.left + 5, felt.bottom - 5), across, 42)
    table.turning_room = FRect(felt.right - 97, felt.bottom - 47, *table_parts.TURN_BUTTONS)


class RaceHand(LaneTable):
    largest = _LARGEST_TILE

    def __init__(self, port: HoneycombsPort, host: Host) -> None:
        super().__init__(port, host)
        self.tray = Tray(_SMALLEST_TILE, steady=True)

    def draw_in(self, canvas: Canvas, room: FRect) -> None:
        rows = max(2, self.tray.rows_for(room.width - 12, self.tiles))
        felt, tray, foot = _lay_out(room, rows, 264)
        _draw_board(canvas, self, felt, tray)
        self.draw_foot(canvas, foot)


class SharedHand(SharedTable):
    largest = _LARGEST_TILE

    def __init__(self, port: HoneycombsPort, host: Host) -> None:
        super().__init__(port, host)
        self.tray = Tray(_SMALLEST_TILE, steady=True)

    def draw_in(self, canvas: Canvas, room: FRect) -> None:
        felt, tray, foot = _lay_out(room, 1, 196)
        at, style = (felt.centerx, felt.top + 8), theme.LABEL.inked(theme.CREAM)
        canvas.text(prompts.standing(self.view), at, style, "centre", felt.width)
        felt = felt.clip(felt.move(0, _SCORES))
        seats = range(len(self.view.scores))
        self._hands = dict.fromkeys(seats, self._stack_pose._replace(x=felt.centerx, y=felt.top))
        _draw_board(canvas, self, felt, tray)
        self.tray.draw_pager(canvas, foot.move_to(width=70))
        row = foot.clip(foot.move(76 * (self.tray.pages > 1), 0))
        button = FRect(row.right - 84, row.top, 84, row.height)
        self.draw_pass(canvas, button)
        self._draw_swap(canvas, row.move_to(width=row.width - button.width - _GAP))
        canvas.keep_clear.append(foot)

    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None:
        """There is no label, and the stack lies below."""

    def _draw_swap(self, canvas: Canvas, rect: FRect) -> None:
        self.input.stack = rect
        lit = self.may_swap(canvas)
        canvas.panel(rect, theme.DARK_WELL.rimmed(theme.LEGAL) if lit else theme.DARK_WELL)
        canvas.offer(Hotspot("stack", rect, takes_drops=True))
        self.art.draw(canvas, None, (rect.left + 24, rect.centery - 1), 17)
        words, style = f"Stack: {self.view.in_stack}", theme.HEADING.inked(theme.CREAM)
        if canvas.width_of(words, style) > rect.width - 52:
            words = str(self.view.in_stack)
        canvas.text(words, (rect.left + 48, rect.centery), style, room=rect.width - 52)
