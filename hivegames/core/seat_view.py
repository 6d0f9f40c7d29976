"""A position as one seat sees it: all that a table, a hint or a bot is given."""

import random
from functools import cached_property
from typing import Any, Generic

from hivegames.core.game import C, Game, M, S, V
from hivegames.core.refusal import GAME_OVER, Refusal


class SeatView(Generic[C, S, M, V]):
    def __init__(self, game: Game[C, S, M, V], state: S, seat: int) -> None:
        self.game = game
        self.components = game.components
        self.seat = seat
        self._state = state

    @classmethod
    def made_up(
        cls, game: Game[C, S, M, V], view: V, seat: int, rng: random.Random
    ) -> "SeatView[C, S, M, V]":
        """With nothing real behind the view, so that not even a fault could show a secret."""
        return cls(game, game.sample(view, rng), seat)

    @cached_property
    def view(self) -> V:
        return self.game.view(self._state, self.seat)

    @property
    def to_move(self) -> bool:
        return self.seat in self.game.to_move(self._state)

    @cached_property
    def legal_moves(self) -> list[M]:
        return self.game.legal_moves(self._state, self.seat) if self.to_move else []

    def refusal(self, move: M) -> Refusal | None:
        if not self.game.to_move(self._state):
            return Refusal(GAME_OVER, "The game is over: no more moves can be made.")
        return self.game.check(self._state, self.seat, move)

    def preview(self, move: M) -> Any:
        return self.game.preview(self._state, self.seat, move)

    def made_up_state(self) -> S:
        """To try moves on. It is always the same one, and holds no real secret."""
        return self.game.sample(self.view, random.Random(0))

    def supposing(self, move: M) -> "SeatView[C, S, M, V] | None":
        """The position after a legal move, or None if the move would show something hidden."""
        state, events = self.game.apply(self._state, self.seat, move, 0)
        if any(event.reveals for event in events):
            return None
        return SeatView(self.game, state, self.seat)


AnySeatView = SeatView[Any, Any, Any, Any]
