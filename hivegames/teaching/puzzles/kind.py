"""What a game's puzzles ask for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic

from hivegames.core.game import C, Game, M, S, V


@dataclass(frozen=True)
class PuzzleKind(Generic[C, S, M, V]):
    """A puzzle is the first seat's turn, in which it must add so much to a count."""

    count: Callable[[Game[C, S, M, V], S], int]
    ask: Callable[[int], str]  # As in "Bank 7 this turn."
    short: Callable[[int], str]  # Said of a try that added only so much.
    greed: Callable[[Game[C, S, M, V], S], float]  # What a hasty player takes most of, each move.
    key: Callable[[S], Hashable]  # It is the same for positions that play alike.
    # Names the count to reach, where the table shows the count and not what has been added.
    target: Callable[[int], str] = lambda total: ""
    gist: Callable[[M], str] = str  # Solutions that differ only in what this leaves out are one.
    # No play from here can bring the count above this.
    ceiling: Callable[[Game[C, S, M, V], S], float] = lambda game, state: float("inf")
    # The moves that the proof tries, where the rest could only undo them or end the try.
    advances: Callable[[M], bool] = lambda move: True
    # Why a legal move is no part of the puzzle that began at this state, if it is not.
    forbids: Callable[[S, M], str | None] = lambda start, move: None
    # Whether the turn is over, though the seat may be to move again.
    is_over: Callable[[S], bool] = lambda state: False


AnyPuzzleKind = PuzzleKind[Any, Any, Any, Any]
