"""The table for Apiary: the six actions above, the rivals on the right, one's own things below."""

import functools
from collections.abc import Collection

from pygame import FRect

from hivegames.core.game import Event
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.table import demonstrate, results
from hivegames.games.apiary.table.art import Art, stars
from hivegames.games.apiary.table.board import comb, convert, explore, grow_and_research, market
from hivegames.games.apiary.table.board.decision_panel import DecisionPanel
from hivegames.games.apiary.table.event_effects import EventEffects
from hivegames.games.apiary.table.move_input import ApiaryInput, ApiaryPort
from hivegames.games.apiary.table.player import dock, hive_tray, seed_cards
from hivegames.games.apiary.table.sheets import draft, enlarged_hive, new_frame, standings
from hivegames.games.apiary.text import log, prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.render import svg, theme
from hivegames.ui.table import Gesture, Sheet, Table

_STANDINGS = -1


class ApiaryTable(Table[Components, State, Move, View]):
    def __init__(self, port: ApiaryPort, host: Host) -> None:
        super().__init__(port, host)
        self._art = art = Art(port.pack, [seat.colour for seat in port.seats])
        self._inputs = inputs = ApiaryInput(port, host)
        self._decision_panel = DecisionPanel(inputs, art)
        self._cards = seed_cards.Cards(inputs, art)
        self._effects = EventEffects(inputs, art)
        self._open_sheet: int | None = None  # The seat whose hive is open, or the standings.

    def subtitle(self) -> str:
        board = self._inputs.board
        if board.agenda and isinstance(board.agenda[0], tasks.Draft):
            return "Setting up"
        return "Last turns" if board.closing else f"Round {board.players[board.turn].turns + 1}"

    def prompt(self, canvas: Canvas) -> Prompt:
        return prompts.prompt(self.port.view, self.port.seats, self._inputs.moves)

    def tell(self, event: Event) -> Prompt | None:
        return log.tell(event, self.port.seats, self.port.components)

    def sheet(self, view: View) -> Sheet:
        return results.sheet(self._art, view.board)

    def draw(self, canvas: Canvas) -> None:
        inputs, art = self._inputs, self._art
        wide, tall = canvas.rect.width / 1280, (canvas.rect.height - 54) / 666

        def at(left: float, top: float, right: float, bottom: float) -> FRect:
            return FRect(
                left * wide, 54 + (top - 54) * tall, (right - left) * wide, (bottom - top) * tall
            )

        canvas.layer("apiary", functools.partial(_backdrop, canvas, at(0, 52, 1280, 497)))
        inputs.begin_frame()
        explore.draw(canvas, at(8, 60, 322, 352), inputs, art)
        market.draw_carve(canvas, at(328, 60, 660, 214), inputs, art)
        market.draw_advance(canvas, at(666, 60, 1036, 352), inputs, art)
        grow_and_research.draw_grow(canvas, at(8, 358, 276, 492), inputs, art)
        grow_and_research.draw_research(canvas, at(282, 358, 506, 492), inputs, art)
        convert.draw(canvas, at(512, 358, 1036, 492), inputs, art)
        comb.draw(
            canvas, at(1042, 60, 1272, 492), inputs, art, self._open, lambda: self._open(_STANDINGS)
        )
        seat, task = inputs.view.seat, inputs.task
        dock.draw(canvas, at(8, 504, 338, 715), inputs, art)
        enlarged = self._open_sheet == seat or isinstance(task, tasks.Attach)
        hive_tray.draw(
            canvas, at(344, 503, 904, 716), inputs, art, lambda: self._open(seat), not enlarged
        )
        self._cards.draw(canvas, at(912, 504, 1274, 716))
        self._decision_panel.draw(canvas, at(328, 220, 660, 353))

        # Whatever floats over this full table should leave the player's own things in view.
        canvas.rather_clear += (
            canvas.locate("dock", "overflow", "hive", "decision-panel", "card:*") * 6
        )
        canvas.rather_clear += canvas.locate("market:*", "sky") * 2  # Tiles may yet be sliding in.

        over, close = at(60, 62, 1036, 492), functools.partial(self._open, None)
        if isinstance(task, tasks.Draft):
            draft.draw_draft(
                canvas, at(5, 57, 1275, 717 if inputs.board.laid_out else 495), inputs, art
            )
        elif isinstance(task, tasks.Attach):
            new_frame.draw(canvas, over, inputs, art)
        elif self._open_sheet == _STANDINGS:
            standings.draw(canvas, over, inputs, art, close)
        elif self._open_sheet is not None:
            enlarged_hive.draw(canvas, over, inputs, art, self._open_sheet, close)
        elif isinstance(task, tasks.KeepCard):
            draft.draw_keep(canvas, over, inputs, art, task.left)

    def draw_above(self, canvas: Canvas) -> None:
        self._effects.floaters.draw(canvas)
        self._inputs.draw_in_air(canvas)

    def show(self, event: Event) -> None:
        self._effects.show(event)

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self._inputs, move, spots)

    def dismiss(self) -> bool:
        was_open, self._open_sheet = self._open_sheet is not None, None
        return was_open

    def _open(self, sheet: int | None) -> None:
        self._open_sheet = None if sheet == self._open_sheet else sheet


def _backdrop(canvas: Canvas, sky: FRect) -> None:
    table_parts.wood(canvas)
    canvas.texture("oak", FRect(0, sky.bottom, sky.width, canvas.rect.height - sky.bottom))
    width, height = sky.size
    body = svg.fade("night", "#17132F", "#2A1E52")
    body += svg.rect(-width / 2, -height / 2, width, height, 0, svg.fill("url(#night)"))
    canvas.shape(body + stars("sky", width, height), sky.center, sky.size)
    canvas.bar(FRect(0, sky.bottom, width, 2), theme.BRASS)
