"""Apiary as a `Game`."""

import random

from msgspec.structs import replace

from hivegames.core.game import STOPPED, Event, Result, highest
from hivegames.core.refusal import Refusal, Wording
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Setup
from hivegames.games.apiary.rules import deal, events, legality, moves, scoring, tasks, turns
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.state import COMB_FULL, LAST_TOKEN, SPACES, State, View
from hivegames.games.apiary.rules.transaction import Transaction

ApiarySeatView = SeatView[Components, State, Move, View]


class Apiary:
    state_type = State
    move_kinds: tuple[type[Move], ...] = moves.MOVES
    endings: tuple[str, ...] = (COMB_FULL, LAST_TOKEN)

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self._wording = wording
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
        return moves.NOTATION.read(text)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        return legality.options(Transaction(self.components, state))

    def check(self, state: State, seat: int, move: Move) -> Refusal | None:
        breach = legality.check(Transaction(self.components, state), seat, move)
        return self._wording(breach) if breach else None

    def apply(self, state: State, seat: int, move: Move, at: int) -> tuple[State, list[Event]]:
        tx = Transaction.on_copy(self.components, state)
        turns.make(tx, move)
        return tx.state, tx.events

    def stop(self, state: State, at: int) -> tuple[State, list[Event]]:
        tx = Transaction.on_copy(self.components, state)
        tx.board.ending = STOPPED
        return tx.state, [events.Ended(tx.board.turn, STOPPED)]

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
            return Transaction(self.components, state).payments(
                seat, tile.cost, tile.kind, task.discount
            )
        if not isinstance(move, moves.Place):
            return None
        space = SPACES[SPACES.index(move.space)]
        return placing.preview(Transaction(self.components, state), seat, move.strength, space)

    def masked(self, view: View) -> View:
        seen = {*view.board.played, *(card for p in view.board.players for card in p.planted)}
        stand_ins = tuple(card for card in self.components.seeds if card not in seen)
        return replace(
            view, hand=stand_ins[: len(view.hand)], drawn=stand_ins[::-1][: len(view.drawn)]
        )

    def sample(self, view: View, rng: random.Random) -> State:
        return deal.make_up(self.components, view, rng)
