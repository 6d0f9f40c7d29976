"""Nectar as a `Game`."""

import random

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.game import STOPPED, Event, Game, Result
from hivegames.core.notation import Notation
from hivegames.core.refusal import Refusal, Wording
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Setup
from hivegames.core.tuples import without
from hivegames.games.nectar.rules import events, legality, threats, turns
from hivegames.games.nectar.rules.components import FACES, Components
from hivegames.games.nectar.rules.flying import Path
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move, Put, Roll, Send, Settle
from hivegames.games.nectar.rules.state import EXHAUSTED, STALL, TEN, Arrival, Board, State, View

NectarGame = Game[Components, State, Move, View]
NectarSeatView = SeatView[Components, State, Move, View]
_NOTATION = Notation[Move]((Settle, Roll, Put, Fly, Chain, Send, End))


class Nectar:
    state_type = State

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self._wording = wording
        self.components = components
        self.setup = setup
        self.layout = Layout(components, setup.variant, setup.head_starts)
        scarce = setup.variant == "resources"
        self.move_kinds: tuple[type[Move], ...] = (Settle, Roll, Fly, Chain, Send, End)
        self.move_kinds += (Put,) * scarce
        self.endings = (TEN, STALL) + (EXHAUSTED,) * scarce

    def start(self, seed: int) -> State:
        rng, chance = Chance(seed).draw()
        players, first = self.setup.players, self.setup.first(rng)
        total = self.setup.options.get("tokens")
        supply = None if total is None else self.components.supply(total)
        return State(Board((None,) * players, ((),) * players, first, first, supply), chance)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.board.ending else (state.board.turn,)

    def round(self, state: State) -> int:
        return state.board.round

    def read_move(self, text: str) -> Move | Refusal:
        return _NOTATION.read(text)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        return legality.legal_moves(self.layout, state.board)

    def check(self, state: State, seat: int, move: Move) -> Refusal | None:
        breach = legality.check(self.layout, state.board, seat, move)
        return self._wording(breach) if breach else None

    def apply(self, state: State, seat: int, move: Move, at: int) -> tuple[State, list[Event]]:
        layout, board, chance = self.layout, state.board, state.chance
        match move:
            case Settle(comb):
                board, news = turns.settle(layout, board, comb)
            case Roll():
                rng, chance = chance.draw()
                board, news = turns.roll(layout, board, rng.choice(FACES))
            case Put(cell):
                board, news = turns.put(layout, board, [cell])
            case Fly():
                board, news = turns.fly(layout, board, move, self._path(board, move))
            case Chain():
                board, news = turns.chain(layout, board, move)
            case Send(cell):
                board, news = turns.send(layout, board, cell)
            case End():
                stuck: list[Event] = [] if board.moved else [events.Stuck(seat)]
                board, news = turns.end_turn(layout, board, stuck)
        return State(board, chance), news

    def stop(self, state: State, at: int) -> tuple[State, list[Event]]:
        return replace(state, board=replace(state.board, ending=STOPPED)), [events.Ended(STOPPED)]

    def result(self, state: State) -> Result | None:
        board = state.board
        if board.ending is None:
            return None
        scores = tuple(map(sum, board.banks))
        return Result(scores, board.finished[:1], board.ending, bool(board.finished))

    def view(self, state: State, seat: int) -> View:
        return View(seat, state.board, self.layout.targets)

    def preview(self, state: State, seat: int, move: Move) -> Arrival | None:
        if not isinstance(move, Fly):
            return None
        board, terrain = state.board, self.layout.terrain
        path, bee, victim = self._path(board, move), board.bee(move.start), board.bee_at(move.end)
        picked = dict(board.nectar).get(move.end)
        gained = victim.load if victim else (picked,) if picked else ()
        load = tuple(sorted(without(bee.load, move.boosts) + gained))
        home = move.end in terrain.comb_at
        after, _ = turns.fly(self.layout, board, move, path)
        exposed = bool(load) and not home and move.end in threats.threatened(terrain, after)
        return Arrival(path, picked, victim, load, home, exposed)

    def masked(self, view: View) -> View:
        return view

    def sample(self, view: View, rng: random.Random) -> State:
        return State(view.board, Chance(rng.getrandbits(48)))

    def _path(self, board: Board, move: Fly) -> Path:
        if move.end in self.layout.terrain.near[move.start]:
            return move.start, move.end
        return self.layout.terrain.paths(board, board.bee(move.start), move.fuel.reach)[move.end]


def layout_of(game: NectarGame) -> Layout:
    assert isinstance(game, Nectar)
    return game.layout
