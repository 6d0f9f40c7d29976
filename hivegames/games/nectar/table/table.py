"""The table for Nectar: the die and the words on the left, then the board, then the banks."""

import functools
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from pygame import FRect, Vector2

from hivegames.core.game import Event
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.text.words import ordinal, signed
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.moves import End, Fly, Move, Roll
from hivegames.games.nectar.rules.state import State, View
from hivegames.games.nectar.table import demonstrate, keys, notices, results
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.table.banks import Banks
from hivegames.games.nectar.table.die_tray import ROLLING, DieTray
from hivegames.games.nectar.table.flights import Flights
from hivegames.games.nectar.table.move_input import NectarInput, NectarPort
from hivegames.games.nectar.table.swarms import Swarms
from hivegames.games.nectar.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.floaters import Floaters, Where
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Role
from hivegames.ui.render import theme
from hivegames.ui.render.motion import Cue
from hivegames.ui.table import Gesture, Sheet, Table
from hivegames.ui.widgets import elements, info_panel

_TOKEN_FLIGHT = 400
_NARROWEST, _GAP = 1280, 8


class NectarTable(Table[Components, State, Move, View]):
    def __init__(self, port: NectarPort, host: Host) -> None:
        super().__init__(port, host)
        self._art = art = Art(port.pack, [seat.colour for seat in port.seats])
        self._inputs = inputs = NectarInput(port, host, Camera("felt", 80, grows=False))
        self._flights = Flights(inputs, art)
        self._swarms = Swarms(inputs, art, self._flights)
        self._die = DieTray(inputs, art)
        self._floaters = Floaters()
        self._banks = Banks(inputs, art)
        self._after = 0.0  # How long the roll or the flight takes that the next events follow.
        self._banked: Counter[Cell] = Counter()  # In this frame, as a load is several moves.
        self._winner: int | None = None  # Until their bees have left, and the question is asked.

    def subtitle(self) -> str:
        board = self._inputs.board
        return "Setting up" if board.phase == "comb" else f"Round {board.round}"

    def prompt(self, canvas: Canvas) -> Prompt:
        inputs, board, grip = self._inputs, self._inputs.board, canvas.controls.hands.first
        under_way = None
        if inputs.choice:
            under_way = prompts.CHOOSE_PAYMENT
        elif grip and isinstance(grip.piece.key, keys.Load):
            under_way = prompts.HOLDING_TOKEN
        elif grip:
            best = (moves[0] for moves in inputs.options(grip.piece.key).values())
            flights = [move for move in best if isinstance(move, Fly)]
            under_way = prompts.holding_bee(flights, bool(inputs.takers(grip.piece.key)))
        mover = self.port.seats[board.turn]
        return prompts.prompt(inputs.layout, board, mover, inputs.moves, under_way)

    def sheet(self, view: View) -> Sheet:
        return results.sheet(view, self._art)

    def update(self) -> None:
        for cell, points in self._banked.items():
            self._floaters.add(f"Banked {points}", self._at(cell), self._after)
        self._banked.clear()
        self._after = 0
        if self._winner is not None and not self._flights.leaving:
            seat, self._winner, board = self._winner, None, self._inputs.board
            if seat in board.finished and not board.ending:
                self._offer_to_stop(seat)

    def draw(self, canvas: Canvas) -> None:
        spare = canvas.rect.width - _NARROWEST  # The board is as tall as it can be already.
        widths = round(min(400, 281 + spare * 0.5)), round(min(320, 236 + spare * 0.35))
        left, felt, right = table_parts.felt_between(canvas, *widths)
        self._swarms.draw(canvas, felt)
        self._draw_left(canvas, left)
        self._draw_right(canvas, right, felt)

    def _draw_left(self, canvas: Canvas, column: FRect) -> None:
        top = self._die.draw(canvas, column) + _GAP
        caption = FRect(column.left, top, column.width, notices.CAPTION_HEIGHT)
        notices.draw_caption(canvas, caption, self._inputs)
        top = caption.bottom + _GAP
        info_panel.reserve(canvas, FRect(column.left, top, column.width, column.bottom - 2 - top))

    def _draw_right(self, canvas: Canvas, column: FRect, felt: FRect) -> None:
        button = FRect(column.left, column.bottom - 58, column.width, 56)
        cards = FRect(column.topleft, (column.width, button.top - _GAP - column.top))
        cards.height -= notices.WARNING_HEIGHT
        top = self._banks.draw(canvas, cards, self._die.settled(canvas))
        room = FRect(column.left, top, column.width, button.top - _GAP - top)
        if self._inputs.choice:
            foot = notices.draw_choice(canvas, room.union(button), felt, self._inputs, self._art)
            room.height = foot - _GAP - room.top
        else:
            room.height -= notices.draw_warning(canvas, room, self._inputs, self._offer_to_end)
            self._draw_button(canvas, button)
        notices.draw_key(canvas, room, self._inputs)

    def _draw_button(self, canvas: Canvas, rect: FRect) -> None:
        rolling = self._inputs.board.phase in ("comb", "roll")
        move = Roll() if rolling else End()
        spot_id, label = ("roll", "Roll") if rolling else ("end-turn", "End turn")
        canvas.keep_clear.append(rect)
        elements.button(
            canvas,
            spot_id,
            rect,
            label,
            functools.partial(self._inputs.attempt, move, rect),
            theme.MAIN,
            size=24,
            locked=move not in self._inputs.moves,
            role=Role.BEGIN if rolling else Role.FINISH,
        )

    def draw_above(self, canvas: Canvas) -> None:
        self._swarms.draw_above(canvas)
        self._flights.draw_leaving(canvas, self._banks.places)
        self._floaters.draw(canvas)

    def show(self, event: Event) -> None:
        match event:
            case events.Rolled():
                self.host.sound("turn")
                self._die.rolling, self._after = Cue(ROLLING), ROLLING
                self.port.hold(_TOKEN_FLIGHT)
            case events.Bloomed(value=value, cells=cells):
                for cell in cells:
                    self._swarms.arriving[cell] = Cue(_TOKEN_FLIGHT, self._after)
                    self._send([value], lambda: self._die.source, self._at(cell))
            case events.Flew(path=path, boosts=boosts, picked=picked):
                self.host.sound("tick" if picked else "drop")
                self._send(boosts, self._at(path[0]), lambda: self._die.source)
                self._after = self._flights.begin(event)
            case events.Stung(victim=victim) if victim.cell:
                self.host.sound("alert")
                words = f"Sting! {signed(sum(victim.load))}"
                self._floaters.add(words, self._at(victim.cell), self._after)
            case events.Chained(seat=seat, value=value, start=start, end=end):
                self.host.sound("lift")
                if not (self._inputs.by_hand and self.port.seats[seat].is_person):
                    self._send([value], self._at(start), self._at(end))
                    self._after = _TOKEN_FLIGHT
            case events.Banked(seat=seat, tokens=tokens, cell=cell):
                self.host.sound("score")
                self._send(tokens, self._at(cell), lambda: self._banks.places[seat])
                self._banked[cell] += sum(tokens)
            case events.Settled() | events.SentHome():
                self.host.sound("drop")
            case events.Stuck():
                self._floaters.add("No bee could move", self._at(ORIGIN))
            case events.Finished(seat=seat, place=place):
                self._finish(seat, place)

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self._inputs, move)

    def gesture_for_several(self, moves: Sequence[Move]) -> Gesture | None:
        return demonstrate.whole_load(self._inputs, moves)

    def dismiss(self) -> bool:
        asking = bool(self._inputs.choice)
        self._inputs.choose(None)
        return asking

    def _offer_to_end(self) -> None:
        question, detail = prompts.offer_to_end(self._inputs.board)
        self.host.confirm(question, detail, "End and score", self.port.stop, "Play on")

    def _finish(self, seat: int, place: int) -> None:
        who = self.port.seats[seat]
        self.host.sound("win")
        self.port.hold(self._flights.leave(seat, self._after))
        words = f"{who.does('finish', 'finishes')} {ordinal(place)}"
        self._floaters.add(
            f"{who.does('win')}!" if place == 1 else words, self._at(ORIGIN), self._after
        )
        if place == 1 and self.port.can_stop and any(other.is_person for other in self.port.seats):
            self._winner = seat

    def _offer_to_stop(self, winner: int) -> None:
        news = f"{self.port.seats[winner].does('win')}!"
        detail = "The others can play on for the next places, or be ranked by their banks now."
        self.host.confirm(news, detail, "Stop here", self.port.stop, "Play on")

    def _at(self, cell: Cell) -> Where:
        return functools.partial(self._inputs.camera.point, cell)

    def _send(self, values: Iterable[int], start: Where, end: Where) -> None:
        for value in values:
            self._floaters.send(functools.partial(self._draw_token, value), start, end, self._after)

    def _draw_token(self, value: int, canvas: Canvas, at: Vector2) -> None:
        self._art.token(canvas, value, at, 42)
