"""The table for Apiary: the six actions and the rivals above, and one's own things below."""

import functools
from collections.abc import Collection

import pygame
from pygame import FRect

from hivegames.core.game import Event
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.table import demonstrate, keys, results
from hivegames.games.apiary.table.art import Art, stars
from hivegames.games.apiary.table.board import (
    comb,
    convert,
    explore,
    grow_and_research,
    market,
    rivals,
)
from hivegames.games.apiary.table.board.decision_panel import DecisionPanel, height_for
from hivegames.games.apiary.table.event_effects import EventEffects
from hivegames.games.apiary.table.layout import GAP, Layout, lay_out
from hivegames.games.apiary.table.move_input import ApiaryInput, ApiaryPort
from hivegames.games.apiary.table.player import dock, seed_cards
from hivegames.games.apiary.table.player.hive_tray import HiveTray
from hivegames.games.apiary.table.player.scores import Scores
from hivegames.games.apiary.table.sheets import (
    draft,
    drawn_cards,
    enlarged_hive,
    market_words,
    new_frame,
    seed_words,
    standings,
)
from hivegames.games.apiary.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Key
from hivegames.ui.render import svg, theme
from hivegames.ui.table import Gesture, Sheet, Table
from hivegames.ui.widgets import info_panel

_READABLE = 36  # The hand takes no more room while that would make the hive's hexes smaller.


class ApiaryTable(Table[Components, State, Move, View]):
    shortcuts = ((pygame.K_m, str(keys.IN_WORDS)),)

    def __init__(self, port: ApiaryPort, host: Host) -> None:
        super().__init__(port, host)
        self._art = art = Art(port.pack, [seat.colour for seat in port.seats])
        art.hive_turns = {} if port.keeps_layout else None
        self._inputs = inputs = ApiaryInput(port, host)
        self._scores = scores = Scores(inputs)
        self._decision_panel = DecisionPanel(inputs, art, scores)
        self._tray = HiveTray(inputs, art, scores)
        self._draft = draft.DraftSheet(inputs, art)
        self._cards = seed_cards.Cards(inputs, art)
        self._seed_words = seed_words.SeedWords(inputs, art)
        self._effects = EventEffects(inputs, art)
        self._open_sheet: Key | None = None  # The key of what opened it.

    @property
    def _drafting(self) -> bool:
        return any(isinstance(task, tasks.Draft) for task in self._inputs.board.agenda[:1])

    def subtitle(self) -> str:
        board = self._inputs.board
        if self._drafting:
            return "Setting up"
        return "Last turns" if board.closing else f"Round {board.players[board.turn].turns + 1}"

    def prompt(self, canvas: Canvas) -> Prompt:
        return prompts.prompt(
            self.port.view, self.port.seats, self._inputs.moves, self.port.components
        )

    def asks_in_secret(self) -> bool:
        return isinstance(self._inputs.pending, tasks.KeepCard | tasks.Plant | tasks.Discard)

    def sheet(self, view: View) -> Sheet:
        return results.sheet(self._art, view.board)

    def draw(self, canvas: Canvas) -> None:
        with self._inputs.drawing():
            self._draw(canvas)

    def _draw(self, canvas: Canvas) -> None:
        inputs, art, seats = self._inputs, self._art, len(self.port.seats)
        size, choice = art.components.size(seats), height_for(inputs.task)
        layout = lay_out(canvas, seats - 1, size, self._drafting, choice)
        canvas.layer("apiary", functools.partial(_backdrop, canvas, layout.sky))
        if inputs.holding(canvas) and self._open_sheet != keys.Seat(inputs.view.seat):
            self._open_sheet = None  # It may hide where the piece should go.
        info_panel.reserve(canvas, layout.info)
        self._draw_board(canvas, layout)
        score = self._scores.total(inputs.view.seat)
        dock.draw(canvas, layout.dock, inputs, art, score, lambda: self._open(keys.STANDINGS))
        self._draw_own(canvas, layout)
        self._decision_panel.draw(canvas, layout.decision)
        self._draw_sheet(canvas, layout)

        # A callout over this full table should leave the player's own things in view.
        own = canvas.locate("dock", "overflow", "hive", "decision-panel", "card:*")
        canvas.rather_clear += own * 6 + canvas.locate("drawn:*") * 20
        canvas.rather_clear += canvas.locate("market:*", "sky") * 2  # Tiles may yet be sliding in.

    def _draw_board(self, canvas: Canvas, layout: Layout) -> None:
        inputs, art = self._inputs, self._art
        rivals.draw(
            canvas, layout.rivals, inputs, art, self._scores, lambda s: self._open(keys.Seat(s))
        )
        comb.draw(canvas, layout.comb, inputs, art, lambda: self._open(keys.STANDINGS))
        explore.draw(canvas, layout.explore, inputs, art)
        grow_and_research.draw_grow(canvas, layout.grow, inputs, art)
        convert.draw(canvas, layout.convert, inputs, art)
        grow_and_research.draw_research(canvas, layout.research, inputs, art)
        market.draw_carve(canvas, layout.carve, inputs, art)
        market.draw_advance(canvas, layout.advance, inputs, art, lambda: self._open(keys.IN_WORDS))

    def _draw_own(self, canvas: Canvas, layout: Layout) -> None:
        """The seed cards and the hive share a room, and the hive has first claim on it."""
        inputs, own, seat = self._inputs, layout.own, keys.Seat(self._inputs.view.seat)
        if self._open_sheet == seat or isinstance(inputs.task, tasks.Attach):
            return  # The hive is on a sheet, and each hex should be in one place.
        enlarge, held = functools.partial(self._open, seat), inputs.holding(canvas)

        def beside(cards: float) -> FRect:
            return own.move(cards + GAP, 0).clip(own)

        def radius(cards: float) -> float:
            return self._tray.radius_in(layout, beside(cards)) if cards < own.width * 0.6 else 0

        *better, last = self._cards.spreads()
        wanted = min(_READABLE, radius(last.width))
        spread = next((one for one in better if radius(one.width) >= wanted), last)
        resting = beside(spread.width)
        growing = self._tray.may_grow(canvas, resting) and isinstance(held, keys.Tile) and held
        if growing and (grown := self._tray.grown(layout, growing, resting)):
            self._tray.draw(canvas, layout, grown, enlarge)
            return
        self._tray.draw(canvas, layout, resting, enlarge)
        self._cards.draw(
            canvas,
            FRect(own.topleft, (spread.width, own.height)),
            spread.card,
            lambda: self._open(keys.SEED_WORDS),
        )

    def _draw_sheet(self, canvas: Canvas, layout: Layout) -> None:
        inputs, art, task, opened = self._inputs, self._art, self._inputs.task, self._open_sheet
        middle, close = layout.middle, functools.partial(self._open, None)
        looking_back = task is None and inputs.view.drawn and not inputs.port.covered
        if isinstance(task, tasks.Draft):
            self._draft.draw(canvas, layout.low)
        elif isinstance(task, tasks.Attach) and opened is None:
            beside = FRect(layout.info.left, middle.top, layout.info.width, layout.advance.height)
            new_frame.draw(canvas, middle, beside, inputs, art)
        elif (isinstance(task, tasks.KeepCard) or looking_back) and opened is None:
            drawn_cards.draw(canvas, layout.explore.union(layout.carve), inputs, art)
        if opened == keys.IN_WORDS:
            market_words.draw(canvas, layout.wide, inputs, art, close)
        elif opened == keys.SEED_WORDS:
            self._seed_words.draw(canvas, layout.wide, close)
        elif opened == keys.STANDINGS:
            standings.draw(canvas, middle, inputs, art, close)
        elif isinstance(opened, keys.Seat):
            enlarged_hive.draw(canvas, middle, inputs, art, opened.seat, self._tray, close)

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

    def _open(self, sheet: Key | None) -> None:
        self._open_sheet = None if sheet == self._open_sheet else sheet


def _backdrop(canvas: Canvas, sky: FRect) -> None:
    table_parts.wood(canvas)
    canvas.texture("oak", FRect(0, sky.bottom, sky.width, canvas.rect.height - sky.bottom))
    width, height = sky.size
    body = svg.fade("night", "#17132F", "#2A1E52")
    body += svg.rect(-width / 2, -height / 2, width, height, 0, svg.fill("url(#night)"))
    canvas.shape(body + stars("sky", width, height), sky.center, sky.size)
    canvas.bar(FRect(0, sky.bottom, width, 2), theme.BRASS)
