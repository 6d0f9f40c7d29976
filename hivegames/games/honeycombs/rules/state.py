"""The states and views of the race, and those of the shared comb."""

from msgspec import Struct

from hivegames.core.game import Game, ScoreLine
from hivegames.core.hexes import Cell
from hivegames.core.seat_view import SeatView
from hivegames.games.honeycombs.rules.comb import Comb, Faults, Joint
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Move

CALLED, ALL_GAVE_UP = "call", "give-up"  # How a round of the race ends.
ALL_PLACED, ALL_PASSED = "all-placed", "all-passed"  # How the shared comb does.


class Builder(Struct, frozen=True):
    """One seat's things in a round."""

    tray: tuple[int, ...]
    comb: Comb = ()
    gave_up: bool = False
    # A failed call lays the faults open, until the comb next changes.
    exposed: bool = False


class Score(Struct, frozen=True):
    comb: Comb
    tray: tuple[int, ...]
    lines: tuple[ScoreLine, ...]
    total: int


class RoundEnd(Struct, frozen=True):
    ending: str
    caller: int | None
    at: int
    took: int
    scores: tuple[Score, ...]


class RaceState(Struct, frozen=True):
    builders: tuple[Builder, ...]
    # Later rounds are dealt at the start, so that no deal can fail in mid-game.
    to_come: tuple[tuple[Builder, ...], ...]
    finished: tuple[RoundEnd, ...] = ()
    over: bool = False
    par: int | None = None  # In the puzzle, the best score that the solver found.

    def total(self, seat: int) -> int:
        return sum(end.scores[seat].total for end in self.finished)


class Racer(Struct, frozen=True):
    """What everyone can see of a seat."""

    comb: Comb
    in_tray: int
    gave_up: bool
    exposed: bool
    faults: Faults
    total: int


class RaceView(Struct, frozen=True):
    seat: int
    round: int
    rounds: int
    guided: bool
    tray: tuple[int, ...]
    racers: tuple[Racer, ...]
    finished: tuple[RoundEnd, ...]
    over: bool
    par: int | None

    @property
    def me(self) -> Racer:
        return self.racers[self.seat]

    @property
    def comb(self) -> Comb:
        return self.me.comb


class Earned(Struct, frozen=True):
    joints: tuple[Joint, ...] = ()
    cores: tuple[Cell, ...] = ()


class Board(Struct, frozen=True):
    """What everyone can see of the shared comb."""

    comb: Comb
    earned: tuple[Earned, ...]
    turn: int
    turns_taken: int = 0
    passes: int = 0  # In a row.
    ending: str | None = None

    def order_of(self, seat: int) -> int:
        """Its place in the order of play, from 0 for the seat that started."""
        return (seat - self.turn + self.turns_taken) % len(self.earned)


class SharedState(Struct, frozen=True):
    board: Board
    hands: tuple[tuple[int, ...], ...]
    stack: tuple[int, ...]  # Top first.


class SharedView(Struct, frozen=True):
    seat: int
    board: Board
    hand: tuple[int, ...]
    in_hands: tuple[int, ...]
    in_stack: int
    scores: tuple[int, ...]
    bonuses: tuple[int, ...]  # What each seat began with, for its place in the order of play.
    # Once the game is over: each seat's score, line by line.
    lines: tuple[tuple[ScoreLine, ...], ...] | None

    @property
    def comb(self) -> Comb:
        return self.board.comb

    @property
    def tray(self) -> tuple[int, ...]:
        return self.hand


State = RaceState | SharedState
# Either has the `comb` that its seat builds on and the `tray` of tiles that it holds. For the rest,
# narrow it with `isinstance`.
View = RaceView | SharedView
HoneycombsGame = Game[Components, State, Move, View]
HoneycombsSeatView = SeatView[Components, State, Move, View]
