"""Nim, as the `Game` protocol asks for it."""

import random

from hivegames.games.nim.rules import legality, scoring, turns
from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.events import Took
from hivegames.games.nim.rules.moves import NOTATION, Take
from hivegames.games.nim.rules.state import LAST_COUNTER, State, View
from msgspec.structs import replace

from hivegames.core.chance import stream
from hivegames.core.game import STOPPED, Event, Result, highest
from hivegames.core.refusal import Refusal, Wording
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Setup

NimSeatView = SeatView[Components, State, Take, View]


class Nim:
    state_type = State
    move_kinds = (Take,)
    endings = (LAST_COUNTER,)

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self.components = components
        self._wording, self._setup = wording, setup

    def start(self, seed: int) -> State:
        return State(self.components.heaps, self._setup.first(stream(seed)))

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.ending else (state.turn,)

    def round(self, state: State) -> int:
        return 1 + state.moves // 2

    def legal_moves(self, state: State, seat: int) -> list[Take]:
        return legality.legal_moves(self.components, state)

    def read_move(self, text: str) -> Take | Refusal:
        return NOTATION.read(text)

    def check(self, state: State, seat: int, move: Take) -> Refusal | None:
        breach = legality.check(self.components, state, seat, move)
        return self._wording(breach) if breach else None

    def apply(self, state: State, seat: int, move: Take, at: int) -> tuple[State, list[Event]]:
        return turns.after(state, move), [Took(seat, move.count, move.heap)]

    def stop(self, state: State, at: int) -> tuple[State, list[Event]]:
        return replace(state, ending=STOPPED), []

    def result(self, state: State) -> Result | None:
        scores = scoring.scores(state)
        return Result(scores, highest(scores), state.ending) if state.ending else None

    def view(self, state: State, seat: int) -> View:
        return View(state)

    def preview(self, state: State, seat: int, move: Take) -> tuple[int, ...]:
        return turns.after(state, move).heaps

    def masked(self, view: View) -> View:
        return view

    def sample(self, view: View, rng: random.Random) -> State:
        return view.board
