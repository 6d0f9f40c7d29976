"""The table for Apiary: the six actions above, the rivals on the right, one's own things below."""

import functools
from collections.abc import Collection, Sequence
from typing import Any

from pygame import FRect

from hivegames.core.game import Event, ScoreLine
from hivegames.games.apiary.rules import scoring, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, Player
from hivegames.games.apiary.table import (
    choosing,
    convert_panel,
    demonstrate,
    dock,
    drawers,
    explore_panel,
    framing,
    hive_tray,
    hive_view,
    lower_panels,
    market_panels,
    seed_cards,
    sentences,
    side_panels,
    standings,
)
from hivegames.games.apiary.table.art import Art, stars
from hivegames.games.apiary.table.decision_panel import DecisionPanel
from hivegames.games.apiary.table.event_effects import EventEffects
from hivegames.games.apiary.table.move_input import Handling
from hivegames.session.base import AnyPort
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.render import svg, theme
from hivegames.ui.table import AnyTable, Column, Gesture, Sheet
from hivegames.ui.widgets import marks

_STANDINGS = -1


class ApiaryTable(AnyTable):
    def __init__(self, port: AnyPort, host: Host) -> None:
        super().__init__(port, host)
        self._art = art = Art(port.pack, [seat.colour for seat in port.seats])
        self._handling = handling = Handling(port, host)
        self._decision_panel = DecisionPanel(handling, art)
        self._cards = seed_cards.Cards(handling, art)
        self._effects = EventEffects(handling, art)
        self._drawer: int | None = None  # The seat whose hive is open, or the standings.

    def subtitle(self) -> str:
        board = self._handling.board
        if board.agenda and isinstance(board.agenda[0], tasks.Draft):
            return "Setting up"
        return "Last turns" if board.closing else f"Round {board.players[board.turn].turns + 1}"

    def prompt(self, canvas: Canvas) -> Prompt:
        return sentences.prompt(self._handling)

    def tell(self, event: Event) -> Prompt | None:
        return sentences.tell(event, self.port.seats, self._art.components)

    def sheet(self, view: Any) -> Sheet:
        board: Board = view.board
        columns = [
            Column(
                scoring.lines(self._art.components, board, seat),
                functools.partial(self._draw_scored, player),
            )
            for seat, player in enumerate(board.players)
        ]
        return Sheet(
            sentences.ENDINGS[board.ending or ""], columns, tie_break="the most workers wins"
        )

    def _draw_scored(
        self,
        player: Player,
        canvas: Canvas,
        rect: FRect,
        counted: Sequence[ScoreLine],
        lit: ScoreLine | None,
    ) -> None:
        lens = hive_view.HiveLens(self._art, player, rect)
        hive_view.draw(canvas, self._art, player, lens)
        for spot in lit.spots if lit else ():
            if spot.cell:
                marks.outline(
                    canvas, lens.point(spot.cell), lens.radius * 1.04, "#FFFFFF", 9, wash=0.25
                )

    def draw(self, canvas: Canvas) -> None:
        handling, art = self._handling, self._art
        wide, tall = canvas.rect.width / 1280, (canvas.rect.height - 54) / 666

        def at(left: float, top: float, right: float, bottom: float) -> FRect:
            return FRect(
                left * wide, 54 + (top - 54) * tall, (right - left) * wide, (bottom - top) * tall
            )

        canvas.layer("apiary", functools.partial(_backdrop, canvas, at(0, 52, 1280, 497)))
        handling.begin_frame()
        explore_panel.draw(canvas, at(8, 60, 322, 352), handling, art)
        market_panels.draw_carve(canvas, at(328, 60, 660, 214), handling, art)
        market_panels.draw_advance(canvas, at(666, 60, 1036, 352), handling, art)
        lower_panels.draw_grow(canvas, at(8, 358, 276, 492), handling, art)
        lower_panels.draw_research(canvas, at(282, 358, 506, 492), handling, art)
        convert_panel.draw(canvas, at(512, 358, 1036, 492), handling, art)
        side_panels.draw(
            canvas,
            at(1042, 60, 1272, 492),
            handling,
            art,
            self._open,
            lambda: self._open(_STANDINGS),
        )
        seat, task = handling.view.seat, handling.task
        dock.draw(canvas, at(8, 504, 338, 715), handling, art)
        enlarged = self._drawer == seat or isinstance(task, tasks.Attach)
        hive_tray.draw(
            canvas, at(344, 503, 904, 716), handling, art, lambda: self._open(seat), not enlarged
        )
        self._cards.draw(canvas, at(912, 504, 1274, 716))
        self._decision_panel.draw(canvas, at(328, 220, 660, 353))

        # Whatever floats over this full table should leave the player's own things in view.
        canvas.rather_clear += canvas.locate("dock", "overflow", "hive", "desk", "card:*") * 6
        canvas.rather_clear += canvas.locate("market:*", "sky") * 2  # Tiles may yet be sliding in.

        over, close = at(60, 62, 1036, 492), functools.partial(self._open, None)
        if isinstance(task, tasks.Draft):
            choosing.draw_draft(
                canvas, at(5, 57, 1275, 717 if handling.board.laid_out else 495), handling, art
            )
        elif isinstance(task, tasks.Attach):
            framing.draw(canvas, over, handling, art)
        elif self._drawer == _STANDINGS:
            standings.draw(canvas, over, handling, art, close)
        elif self._drawer is not None:
            drawers.draw_hive(canvas, over, handling, art, self._drawer, close)
        elif isinstance(task, tasks.KeepCard):
            choosing.draw_keep(canvas, over, handling, art, task.left)

    def draw_above(self, canvas: Canvas) -> None:
        self._effects.floaters.draw(canvas)
        self._handling.draw_in_air(canvas)

    def show(self, event: Event) -> None:
        self._effects.show(event)

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self._handling, move, spots)

    def dismiss(self) -> bool:
        was_open, self._drawer = self._drawer is not None, None
        return was_open

    def _open(self, drawer: int | None) -> None:
        self._drawer = None if drawer == self._drawer else drawer


def _backdrop(canvas: Canvas, sky: FRect) -> None:
    table_parts.wood(canvas)
    canvas.texture("oak", FRect(0, sky.bottom, sky.width, canvas.rect.height - sky.bottom))
    width, height = sky.size
    body = svg.fade("night", "#17132F", "#2A1E52")
    body += svg.rect(-width / 2, -height / 2, width, height, 0, svg.fill("url(#night)"))
    canvas.shape(body + stars("sky", width, height), sky.center, sky.size)
    canvas.bar(FRect(0, sky.bottom, width, 2), theme.BRASS)
