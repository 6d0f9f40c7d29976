"""What a game brings to a race, in which all seats move at once against the clock."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from hivegames.core.game import C, M, S, V
from hivegames.core.seat_view import SeatView


class RaceWords(NamedTuple):
    """The sentences that the program says round a race."""

    countdown: str
    paused: str  # With `{clock}`.
    in_turn: str
    side_by_side: str
    gave_up: str
    undo: str
    nothing_to_undo: str
    takeover: str  # With `{name}`: what taking a bot's seat would show.
    second_go: str  # With `{name}`: why racing again would be unfair.
    slow_bots: str
    # (the text of the move that ended a heat, its player's name, the clock) -> a shout and a line.
    last_word: Callable[[str, str, str], tuple[str, str]]


@dataclass(frozen=True)
class Racing(Generic[C, S, M, V]):
    # (components, move, level, slowed) -> seconds that a bot takes over that move.
    pace: Callable[[C, M, str, bool], float]
    # In a race, Undo is a move. This gives it and the one that would redo it, if there is any.
    take_back: Callable[[SeatView[C, S, M, V]], tuple[M, M] | None]
    words: RaceWords
    hint_cost: int = 0  # Seconds of the clock, in a race against anyone.
    guess_cost: int = 0  # Seconds that such a racer waits after each wrong guess but the first.
