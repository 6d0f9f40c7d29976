"""Turns dropping a counter in the bowl into a move."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State, View
from pygame import FRect

from hivegames.session.base import SeatPort
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.input.hotspots import Grip, Key, Piece

NimPort = SeatPort[Components, State, Take, View]


class Counter(Key, frozen=True):
    heap: int
    level: int  # From 0, at the bottom.


class Bowl(Key, frozen=True):
    pass


class NimInput(MoveInput[Components, State, Take, View]):
    def move_for(self, counter: Counter) -> Take:
        """It goes with all those above it. Whether that is too many is for the rules to say."""
        return Take(self.view.board.heaps[counter.heap - 1] - counter.level, counter.heap)

    def piece(self, counter: Counter, rect: FRect, bowl: FRect) -> Piece:
        move = self.move_for(counter)

        def drop(grip: Grip) -> None:
            if bowl.collidepoint(grip.point):
                self.attempt(move, bowl)

        return Piece(counter, lambda: self.allows(rect), drop, ready=move in self.moves)
