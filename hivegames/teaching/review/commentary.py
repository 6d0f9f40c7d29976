"""A game's words for its review."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from hivegames.core.game import C, Event, M, S, V
from hivegames.core.hexes import Cell
from hivegames.core.seat_view import SeatView

Cells = Mapping[Cell, str]  # Each with a word or two.


@dataclass(frozen=True)
class Commentary(Generic[C, S, M, V]):
    """Its seat view is made up, so a sentence must stop short of secrets and of chance."""

    # One sentence on what the second plan would have done, and the one that was played did not.
    compare: Callable[[SeatView[C, S, M, V], Sequence[M], Sequence[M]], str]
    # What a good plan gained, by which the best turn is picked, and one sentence on it.
    praise: Callable[[SeatView[C, S, M, V], Sequence[M]], tuple[float, str]]
    # A word or two to mark on the graph, such as "Sting".
    milestone: Callable[[C, Event], str | None]
    # What most often decides a game, for somebody who lost with no one bad turn.
    advice: str
    # The cells that `compare` speaks of, though neither plan touches them.
    mentions: Callable[[SeatView[C, S, M, V], Sequence[M], Sequence[M]], Cells] | None = None


AnyCommentary = Commentary[Any, Any, Any, Any]
