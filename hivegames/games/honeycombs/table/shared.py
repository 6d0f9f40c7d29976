"""The table for the shared comb."""

import functools

from pygame import FRect

from hivegames.core.game import Event
from hivegames.core.text.words import count, number, signed
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.moves import Pass, Swap
from hivegames.games.honeycombs.rules.state import SharedView, View
from hivegames.games.honeycombs.table import results
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing.racer_cards import how_seat_plays
from hivegames.games.honeycombs.table.table import HoneycombsTable
from hivegames.games.honeycombs.table.tray import Tray
from hivegames.games.honeycombs.text import prompts
from hivegames.games.honeycombs.text.components import STACK, wild_rule
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Sheet
from hivegames.ui.widgets import elements, marks

_STACK_RADIUS = 42
_LAST_TURN = theme.Look("#FFC27A", "#FFA94D", 12)


class SharedTable(HoneycombsTable):
    tray_end = 220
    tiles_stay = True

    def __init__(self, port: HoneycombsPort, host: Host) -> None:
        super().__init__(port, host, marking=True)
        self.input.may_lift = False
        self._hands: dict[int, Pose] = {}  # Where each seat's card shows its tiles.
        self._seated = self.view.seat
        self._arriving = False  # In this frame, the tray is filling with another seat's hand.

    @property
    def view(self) -> SharedView:
        view = self.port.view
        assert isinstance(view, SharedView)
        return view

    def subtitle(self) -> str:
        return "Shared comb"

    def sheet(self, view: View) -> Sheet:
        assert isinstance(view, SharedView)
        return results.of_shared(view, self.port, self.art)

    def prompt(self, canvas: Canvas) -> Prompt:
        view, moves = self.view, self.port.seat_view.legal_moves
        mover, in_hand = self.port.seats[view.board.turn], self.holding_prompt(canvas)
        wild = wild_rule(self.art.components)
        return prompts.on_shared_comb(view, mover, moves, self.port.covered, in_hand, wild)

    def show(self, event: Event) -> None:
        match event:
            case events.Placed(place=place, points=int(points), cores=cores):
                self.host.sound("score" if cores else "drop")
                words = ("Core! " if cores else "") + signed(points)
                self.floaters.add(words, functools.partial(self.camera.point, place.cell))
            case events.Passed(seat=seat, swapped=swapped):
                self.host.sound("lift")
                words = "Swapped a tile" if swapped else "Passed"
                self.floaters.add(words, lambda: self._hands[seat].point + (0, 30))

    def origin(self, tile: int) -> Pose | None:
        if tile in self.view.hand and self._arriving:
            return self._hands[self.view.seat]
        if tile != self.view.comb[-1].tile:
            return self._stack_pose if tile in self.view.hand else None
        placers = [
            seat for seat, cell in self._last_cells().items() if cell == self.view.comb[-1].cell
        ]
        return self._hands[placers[0]] if placers else self._stack_pose

    def draw(self, canvas: Canvas) -> None:
        self._arriving = self._seated != self.view.seat
        if self._arriving:
            self._seated, self.tray = self.view.seat, Tray()
        super().draw(canvas)

    def draw_on_comb(self, canvas: Canvas, lens: Lens, landed: set[int]) -> None:
        settled = {placed.cell for placed in self.view.comb if placed.tile in landed}
        for seat, cell in self._last_cells().items():
            if cell in settled:
                colour = self.port.seats[seat].colour
                marks.outline(
                    canvas, lens.point(cell), lens.radius, theme.PLAYER_COLOURS[colour], 4.5
                )
                elements.emblem(canvas, colour, lens.point(cell), round(lens.radius * 0.46))

    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None:
        who = self.port.seats[self.view.seat]
        self.tray.draw_label(canvas, self.tray_rect, who.name, len(self.view.hand), "in hand")
        if self.port.covered and self.view.hand:
            look = functools.partial(self.input.peek, well)
            stays = functools.partial(self.input.face_down, well, "tile")
            canvas.offer(Hotspot("hand", well, look, refuse_drag=stays))
            if self.port.on_phone:
                elements.note(canvas, "On phone", (well.left + 70, well.centery), icon="phone")
            elif self.input.can_act:
                rect = around((well.left + 86, well.centery), 132, 48)
                elements.button(
                    canvas, "look", rect, "Look", look, theme.MAIN, "eye", 20, role=Role.PEEK
                )
        self._draw_stack(canvas, FRect(well.right + 10, well.top, self.tray_end - 10, well.height))

    def draw_column(self, canvas: Canvas, column: FRect) -> None:
        view = self.view
        button = FRect(column.left, column.bottom - 54, column.width, 52)
        counter = FRect(column.left, button.top - 42, column.width, 34)
        self._draw_turn_count(canvas, counter)
        pitch = min(168, (counter.top + 4 - column.top) / len(view.scores))
        for seat in range(len(view.scores)):
            self._draw_card(
                canvas, FRect(column.x, column.y + seat * pitch, column.width, pitch - 14), seat
            )
        self.draw_pass(canvas, button)
        canvas.keep_clear += [counter.union(button)] * 4

    def draw_pass(self, canvas: Canvas, button: FRect) -> None:
        # Whether a covered hand could pass is its owner's secret.
        locked = self.port.covered or self.port.seat_view.refusal(Pass()) is not None
        act = functools.partial(self._pass, button)
        elements.button(canvas, "pass", button, "Pass", act, theme.MAIN, size=22, locked=locked)

    @property
    def _stack_pose(self) -> Pose:
        tray = self.tray_rect
        return Pose(tray.right - self.tray_end + 62, tray.centery - 2, _STACK_RADIUS)

    def _last_cells(self) -> dict[int, tuple[int, int]]:
        """Where each seat last placed a tile."""
        earned = self.view.board.earned
        return {seat: own.joints[-1].cell for seat, own in enumerate(earned) if own.joints}

    def _pass(self, button: FRect) -> None:
        if not self.port.covered:
            self.input.attempt(Pass(), button)
        elif self.port.on_phone:
            self.input.peek(button)  # It says where the hand is.
        elif self.input.allows(button):
            self.input.decline(button, "Look at your hand first: you pass only if no tile fits.")

    def _draw_turn_count(self, canvas: Canvas, rect: FRect) -> None:
        last = prompts.turns_left(self.view) == 1 and not self.view.board.ending
        canvas.panel(rect, _LAST_TURN if last else theme.COUNTER.rounded(12))
        canvas.landmark("turn-count", rect)
        style = canvas.reading(theme.HEADING.sized(17).inked(theme.INK if last else theme.CREAM))
        words, icon = prompts.turn_count(self.view), "flag" if last else None
        elements.captioned(canvas, words, rect.center, style, icon, rect.width - 16)

    def may_swap(self, canvas: Canvas) -> bool:
        """With the tile that is in hand."""
        first = self.port.seat_view.legal_moves[:1]
        return bool(canvas.controls.hands.grips) and any(isinstance(move, Swap) for move in first)

    def _draw_stack(self, canvas: Canvas, room: FRect) -> None:
        pose, left = self._stack_pose, self.view.in_stack
        self.input.stack = room
        canvas.panel(room, theme.DARK_WELL)
        canvas.keep_clear += [room] * 4
        canvas.offer(Hotspot("stack", room, tip=Tip("The stack", STACK), takes_drops=True))
        if not left:
            marks.outline(canvas, pose.point, pose.radius, theme.MUTED, 1.6, 0.7, dashed=True)
        for height in range(min(3, left)):
            self.art.draw(canvas, None, pose.point - (0, 6 * height - 2), pose.radius)
        if self.may_swap(canvas):
            marks.glow(canvas, pose.point - (0, 8), pose.radius * 1.1, 3)
        x = room.right - 52
        canvas.text(
            str(left), (x, room.centery - 12), theme.TITLE.sized(34).inked(theme.LEGAL), "centre"
        )
        canvas.text("to draw", (x, room.centery + 19), theme.LABEL.inked(theme.CREAM), "centre")

    def _draw_card(self, canvas: Canvas, card: FRect, seat: int) -> None:
        view, who = self.view, self.port.seats[seat]
        active = seat == view.board.turn and not view.board.ending
        status = "To move" if active else how_seat_plays(self.port, seat)
        score = round(canvas.motion.ease((self, "score", seat), view.scores[seat], 600))
        unit = "pt" if score == 1 else "pts"
        table_parts.seat_card(canvas, card, who, status, number(score), unit, active)
        canvas.keep_clear += [card.move_to(height=48)] * 4
        well = FRect(card.left + 10, card.top + 48, card.width - 20, card.height - 60)
        canvas.panel(well, theme.FELT_WELL)
        held = view.in_hands[seat]
        radius = min(36, well.height / 2.4, well.width / max(3, held) / 1.9)
        self._hands[seat] = Pose(well.centerx, well.centery, radius)
        shown = self.port.open_view(seat)
        if seat == view.seat and not self.port.covered:
            shown = self.view
        about = f"{count(held, 'tile')} in hand, face {'up' if shown else 'down'}."
        canvas.offer(Hotspot(f"seat:{seat}", card, tip=Tip(who.name, about)))
        for index, tile in enumerate(shown.tray if shown else [None] * held):
            at = (well.centerx + (index - (held - 1) / 2) * radius * 1.86, well.centery - 2)
            self.art.draw(canvas, tile, at, radius)
            if tile is not None:
                tip = self.art.tip(tile, 0, f"{who.possessive} tile")
                canvas.offer(Hotspot(f"held:{seat}:{index}", marks.hex_rect(at, radius), tip=tip))
