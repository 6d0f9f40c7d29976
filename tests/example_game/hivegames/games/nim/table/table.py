"""The table for Nim: a seat on each side, and the heaps and the bowl on the felt."""

from collections.abc import Collection

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State, View
from hivegames.games.nim.table import demonstrate, results
from hivegames.games.nim.table.art import Art
from hivegames.games.nim.table.move_input import Bowl, Counter, NimInput, NimPort
from hivegames.games.nim.text import prompts
from pygame import FRect

from hivegames.core.game import Event
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.piece_layer import PieceLayer, PiecePlace, Pose, handled
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Gesture, Sheet, Table
from hivegames.ui.widgets import info_panel, marks

_RADIUS = 30


class NimTable(Table[Components, State, Take, View]):
    def __init__(self, port: NimPort, host: Host) -> None:
        super().__init__(port, host)
        self._input = NimInput(port, host)
        self._art = Art(port.pack.sprite(port.components.counter.sprite))
        self._counters = PieceLayer(self._art)

    def draw(self, canvas: Canvas) -> None:
        board = self.port.view.board
        left, felt, right = table_parts.felt_between(canvas, 220, 280)
        info_panel.reserve(canvas, FRect(right.left, right.top + 64, 280, right.height - 64))
        for seat, column in enumerate((left, right)):
            card, active = FRect(column.topleft, (column.width, 54)), seat == board.turn
            table_parts.seat_card(canvas, card, self.port.seats[seat], "", "", active=active)
        bowl = around((felt.right - 120, felt.centery), 150)
        self._draw_bowl(canvas, bowl)
        places = []
        for heap, size in enumerate(board.heaps, 1):
            x, y = felt.left + 100 * heap, felt.centery + 180
            canvas.text(f"Heap {heap}", (x, y + 54), theme.LABEL.inked(theme.CREAM), "centre")
            canvas.landmark(f"heap:{heap}", FRect(x - 40, y - 370, 80, 436))
            for level in range(size):
                counter, pose = Counter(heap, level), Pose(x, y - 64 * level, _RADIUS)
                rect = around(pose.point, 2 * _RADIUS)
                piece = self._input.piece(counter, rect, bowl)
                canvas.offer(Hotspot(str(counter), rect, piece=piece, key=counter))
                place = PiecePlace(counter, "heap", pose)
                places.append(handled(canvas, place, str(counter), _RADIUS))
        self._counters.lay(canvas, places)

    def draw_above(self, canvas: Canvas) -> None:
        self._counters.draw_airborne(canvas)

    def prompt(self, canvas: Canvas) -> Prompt:
        return prompts.prompt(self.port.view.board, self.port.seats)

    def show(self, event: Event) -> None:
        self.host.sound("drop")

    def sheet(self, view: View) -> Sheet:
        return results.sheet(view.board, self._art)

    def gesture(self, move: Take, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self.port.view.board, move)

    def _draw_bowl(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.DARK_WELL.rounded(75))
        below = (rect.centerx, rect.bottom + 18)
        canvas.text("Bowl", below, theme.LABEL.inked(theme.CREAM), "centre")
        canvas.offer(Hotspot(str(Bowl()), rect, key=Bowl(), takes_drops=True))
        grip = canvas.controls.hands.first
        if grip and grip.piece.ready and self.port.choices.glow:
            marks.glow(canvas, rect.center, 56)
