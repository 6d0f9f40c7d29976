"""Apiary as a `Game`."""

import random

from hivegames.core.game import STOPPED, Event, Result, highest
from hivegames.core.refusal import Refusal, out_of_turn
from hivegames.core.setup import Setup
from hivegames.games.apiary import counting, deal, effects, events, moves, placing, scoring, tasks
from hivegames.games.apiary.components import Components
from hivegames.games.apiary.decisions import DECISIONS
from hivegames.games.apiary.goods import Stock
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.state import COMB_FULL, LAST_TOKEN, SPACES, State, View
from hivegames.games.apiary.work import Work


class Apiary:
    state_type = State
    move_kinds: tuple[type[Move], ...] = moves.MOVES
    endings: tuple[str, ...] = (COMB_FULL, LAST_TOKEN)

    def __init__(self, components: Components, setup: Setup) -> None:
        self.components = components
        self.setup = setup

    def start(self, seed: int) -> State:
        return deal.deal(self.components, self.setup, seed)

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.board.ending else (state.board.agenda[0].seat,)

    def round(self, state: State) -> int:
        board = state.board
        return board.players[board.first].turns + (board.turn == board.first and not board.ending)

    def read_move(self, text: str) -> Move | Refusal:
        return moves.read_move(text)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        task = state.board.agenda[0]
        return DECISIONS[type(task)].options(Work(self.components, state), task)

    def check(self, state: State, seat: int, move: Move) -> Refusal | None:
        task, work = state.board.agenda[0], Work(self.components, state)
        if seat != task.seat:
            return out_of_turn()
        decision = DECISIONS[type(task)]
        if move in decision.options(work, task):
            return None
        if refusal := decision.why_not(work, task, move):
            return refusal
        if isinstance(move, moves.Play | moves.Cash) and not isinstance(task, tasks.Draft):
            return Refusal("play-seeds", f"No seed cards in mid-action: first {decision.asks}.")
        return Refusal(decision.rule, f"Not now: you are to {decision.asks}.")

    def apply(self, state: State, seat: int, move: Move, at: int) -> tuple[State, list[Event]]:
        work = Work.on_copy(self.components, state)
        effects.make(work, move)
        return work.state, work.told

    def stop(self, state: State, at: int) -> tuple[State, list[Event]]:
        work = Work.on_copy(self.components, state)
        work.board.ending = STOPPED
        return work.state, [events.Ended(work.board.turn, STOPPED)]

    def result(self, state: State) -> Result | None:
        board = state.board
        if board.ending is None:
            return None
        scores = tuple(scoring.total(self.components, board, s) for s in range(len(board.players)))
        workers = {seat: counting.workers(board, seat) for seat in highest(scores)}
        winners = tuple(seat for seat, held in workers.items() if held == max(workers.values()))
        return Result(scores, winners, board.ending)

    def view(self, state: State, seat: int) -> View:
        board, secrets = state.board, state.secrets
        drawn = secrets.drawn if secrets.drawn and board.agenda[0].seat == seat else ()
        piles = map(len, (secrets.drawn, secrets.deck, secrets.discards))
        return View(seat, board, secrets.hands[seat], drawn, *piles)

    def preview(
        self, state: State, seat: int, move: Move
    ) -> placing.Placement | tuple[Stock, ...] | None:
        """For a purchase, the ways in which it could be paid."""
        task = state.board.agenda[0]
        if isinstance(move, moves.Build) and isinstance(task, tasks.Buy):
            tile = self.components.tiles[move.tile]
            return Work(self.components, state).payments(seat, tile.cost, tile.kind, task.discount)
        if not isinstance(move, moves.Place):
            return None
        space = SPACES[SPACES.index(move.space)]
        return placing.foresee(Work(self.components, state), seat, move.strength, space)

    def sample(self, view: View, rng: random.Random) -> State:
        return deal.make_up(self.components, view, rng)
