"""Beez as a `Game`: the deal, the score, and what each seat may know."""

import random

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.game import STOPPED, Event, Result
from hivegames.core.notation import Notation
from hivegames.core.refusal import Refusal, Wording
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Setup
from hivegames.core.tuples import changed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import events, legality, meadow, turns
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Move, Start, Stay, Store
from hivegames.games.beez.rules.scoring import earned, winners
from hivegames.games.beez.rules.state import (
    NO_NECTAR,
    STALL,
    TWELVE,
    Board,
    Hand,
    Landing,
    State,
    View,
)

BeezSeatView = SeatView[Components, State, Move, View]


class Beez:
    state_type = State
    move_kinds: tuple[type[Move], ...] = (Discard, Start, Fly, Face, Stay, Store)
    _notation = Notation(move_kinds)
    endings: tuple[str, ...] = (TWELVE, NO_NECTAR, STALL)

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self._wording = wording
        self.components = components
        self.setup, self.head_starts = setup, setup.head_starts

    def start(self, seed: int) -> State:
        rng, _ = Chance(seed).draw()
        players = self.setup.players
        tiles, nectar = meadow.lay(list(self.components.colours), rng)
        drawn = (rng.sample(family, players + 1) for family in self.components.families)
        public, *hands = zip(*drawn, strict=True)
        first = self.setup.first(rng)
        bees, empty, trails = (None,) * players, (combs.EMPTY,) * players, ((),) * players
        return State(Board(tiles, nectar, public, bees, empty, trails, first, first), tuple(hands))

    def to_move(self, state: State) -> tuple[int, ...]:
        return () if state.board.ending else (state.board.turn,)

    def round(self, state: State) -> int:
        return state.board.round

    def read_move(self, text: str) -> Move | Refusal:
        return self._notation.read(text)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        return legality.legal_moves(self.components, state, seat)

    def check(self, state: State, seat: int, move: Move) -> Refusal | None:
        breach = legality.check(self.components, state, seat, move)
        return self._wording(breach) if breach else None

    def apply(self, state: State, seat: int, move: Move, at: int) -> tuple[State, list[Event]]:
        board, hands, components = state.board, state.hands, self.components
        match move:
            case Discard(card):
                hands = changed(hands, seat, tuple(kept for kept in hands[seat] if kept != card))
                board, news = turns.discard(board)
            case Start(cell):
                board, news = turns.start(board, cell)
            case Fly(cell):
                board, news = turns.fly(components, board, cell)
            case Face(way):
                board, news = turns.face(components, board, way)
            case Stay():
                board, news = turns.end_turn(components, board, [events.Stayed(seat)])
            case Store():
                board, news = turns.store(components, board, move)
        return State(board, hands), news

    def stop(self, state: State, at: int) -> tuple[State, list[Event]]:
        return replace(state, board=replace(state.board, ending=STOPPED)), [events.Ended(STOPPED)]

    def result(self, state: State) -> Result | None:
        board, cards = state.board, self.components.cards
        if not board.ending:
            return None
        scores = tuple(
            sum((earned(cards[name], comb).points for name in board.public + hand), ahead)
            for comb, hand, ahead in zip(board.combs, state.hands, self.head_starts, strict=True)
        )
        return Result(scores, winners(scores, board.combs), board.ending)

    def view(self, state: State, seat: int) -> View:
        shown = state.hands if state.board.ending else None
        in_hands = tuple(map(len, state.hands))
        return View(seat, state.board, state.hands[seat], in_hands, shown, self.head_starts)

    def preview(self, state: State, seat: int, move: Move) -> Landing | dict[str, int] | None:
        """For a store, the change in the points of each card that the seat scores."""
        board = state.board
        if isinstance(move, Fly):
            return turns.landing_at(self.components, board, move.cell)
        if not isinstance(move, Store):
            return None
        before, after = board.combs[seat], turns.store(self.components, board, move)[0].combs[seat]
        cards = {name: self.components.cards[name] for name in board.public + state.hands[seat]}
        return {n: earned(c, after).points - earned(c, before).points for n, c in cards.items()}

    def masked(self, view: View) -> View:
        families, public = self.components.families, view.board.public
        stand_ins = tuple(next(c for c in cards if c not in public) for cards in families)
        return view if view.shown else replace(view, hand=stand_ins[: len(view.hand)])

    def sample(self, view: View, rng: random.Random) -> State:
        if view.shown:
            return State(view.board, view.shown)
        known = {*view.board.public, *view.hand}
        unseen = [
            [card for card in cards if card not in known] for cards in self.components.families
        ]
        rivals = len(view.in_hands) - 1
        deals = zip(*(rng.sample(cards, rivals) for cards in unseen), strict=True)
        hands: list[Hand] = [
            view.hand if seat == view.seat else tuple(rng.sample(next(deals), size))
            for seat, size in enumerate(view.in_hands)
        ]
        return State(view.board, tuple(hands))
