"""A game being played: it owns the state, the history and undo, for every game alike."""

import copy
from typing import Any, NamedTuple

from hivegames.core.game import AnyGame, Event, Result
from hivegames.core.refusal import CLOCK, IllegalMove, Refusal
from hivegames.core.seat_view import AnySeatView, SeatView


class Played(NamedTuple):
    seat: int
    text: str
    at: int


class Step(NamedTuple):
    """A move that was made, with what is needed to tell it and to take it back."""

    seat: int
    move: Any
    at: int
    events: list[Event]
    before: Any

    @property
    def played(self) -> Played:
        return Played(self.seat, str(self.move), self.at)

    @property
    def reveals(self) -> bool:
        return any(event.reveals for event in self.events)


class Stop(NamedTuple):
    """The players ended the game, to score it as it stood."""

    at: int
    before: Any


class Match:
    def __init__(self, game: AnyGame, players: int, state: Any) -> None:
        self.game = game
        self.players = players
        self.state = state
        self.steps: list[Step] = []
        self.sealed = 0  # So many of the first steps can be told, but not taken back.
        self.stopped: Stop | None = None

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    @property
    def round(self) -> int:
        return self.game.round(self.state)

    @property
    def clock(self) -> int:
        return self.steps[-1].at if self.steps else 0

    def seat_view(self, seat: int) -> AnySeatView:
        self._check_seat(seat)
        return SeatView(self.game, self.state, seat)

    def legal_moves(self, seat: int) -> list[Any]:
        self._check_seat(seat)
        game, state = self.game, self.state
        return game.legal_moves(state, seat) if seat in game.to_move(state) else []

    def refusal(self, seat: int, move: object) -> Refusal | None:
        seat_view, read = self.seat_view(seat), self._read(move)
        return read if isinstance(read, Refusal) else seat_view.refusal(read)

    def play(self, seat: int, move: object, at: int | None = None) -> Step:
        """Makes a move, given as itself or as its text. Raises IllegalMove."""
        if at is None:
            at = self.clock
        elif type(at) is not int:
            raise ValueError(f"at must be a whole number of milliseconds, not {at!r}")
        seat_view, read = self.seat_view(seat), self._read(move)
        refusal = read if isinstance(read, Refusal) else seat_view.refusal(read)
        if refusal is None and at < self.clock:
            refusal = Refusal(CLOCK, f"Time never falls: {at} ms is before {self.clock} ms.")
        if refusal is not None:
            raise IllegalMove(refusal)
        return self.make(seat, read, at)

    def make(self, seat: int, move: Any, at: int) -> Step:
        """Makes a move that is known to be legal, with no check."""
        before = self.state
        self.state, events = self.game.apply(before, seat, move, at)
        step = Step(seat, move, at, events, before)
        self.steps.append(step)
        return step

    def undo(self) -> Step:
        if not self.steps:
            raise ValueError("there is no move to take back")
        if len(self.steps) == self.sealed:
            raise ValueError("this saved game's moves no longer replay, so none can be taken back")
        step = self.steps.pop()
        self.state, self.stopped = step.before, None
        return step

    def rewound(self, moves: int) -> "Match":
        """A copy, as it stood after this many moves. They must be no fewer than are sealed."""
        twin = self.copy()
        if moves < len(self.steps):
            twin.state = self.steps[moves].before
        elif self.stopped:
            twin.state = self.stopped.before
        del twin.steps[moves:]
        twin.stopped = None
        return twin

    def stop(self, at: int = 0) -> list[Event]:
        """Ends the game and scores it as it stands."""
        self.stopped = Stop(max(at, self.clock), self.state)
        self.state, events = self.game.stop(self.state, self.stopped.at)
        return events

    def copy(self) -> "Match":
        twin = copy.copy(self)  # States are frozen, so they can be shared.
        twin.steps = list(self.steps)
        return twin

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"seat must be from 0 to {self.players - 1}, not {seat!r}")

    def _read(self, move: object) -> Any:
        return move if isinstance(move, self.game.move_kinds) else self.game.read_move(str(move))
