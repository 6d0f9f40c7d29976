"""A game's words for its review."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from hivegames.core.game import C, Event, M, S, V
from hivegames.core.hexes import Cell
from hivegames.core.match import Match
from hivegames.core.seat_view import SeatView

Labels = Mapping[Cell | str, str]  # A word or two for each cell, or each place on the table.
ONLY_BY_TRIAL = (
    "The gain comes only later: the coach played on from both turns, many times, "
    "and yours fell behind."
)


class OnIt(str):
    """A label that lies on its place, since there is no room beside it. It may be blank."""


class InIt(OnIt):
    """A label for a cell. It lies in the middle, clear of the symbols at every edge."""


class Unwritten(str):
    """A label for a place that is full of print. That gets only a ring, and a tick or a cross."""


class PassedUp(NamedTuple):
    """The turn that would have scored most at once."""

    points: int
    plan: tuple[Any, ...]
    doing: str  # To begin a sentence.

    @property
    def name(self) -> str:
        return f"{self.points} at once"

    def __str__(self) -> str:
        return f"{self.doing} would have scored {self.name}"


class Praise(NamedTuple):
    """What a plan did."""

    gain: float  # By which the best turn is picked.
    deed: str  # To follow its player's name.
    lesson: str = ""
    odds: str = ""  # A sentence on how likely a `setback` was after it.
    passed_up: PassedUp | None = None  # If another turn would have scored more.


class Comparison(NamedTuple):
    """What the better plan would have done, and the one that was played did not."""

    words: str
    lesson: str = ""  # For the next game. There is none if only the judge's trials tell them apart.
    topic: str = ""  # What it is about, if other words could say the same.
    # The places that it speaks of, though no move touches them.
    of_played: Labels = {}
    of_better: Labels = {}
    dashed: str = ""  # What those with no label are, for the key. `words` are also read alone.
    blameless: frozenset[Cell | str] = frozenset()  # Places of the played turn that get no cross.
    played: str = ""  # A sentence on what was done instead, if `words` leave it out.
    invited: bool = False  # It is about a risk, so a blow that followed is told with it.
    fault: str = ""  # What was wrong, if the same fault can have several lessons.
    lesser: tuple["Comparison", ...] = ()  # The differences that are not told.

    def repeat_of(self, first: "Comparison") -> "Comparison | None":
        """The difference in which this turn has the fault of the `first`."""
        fault = first.fault or first.lesson
        alike = (one for one in (self, *self.lesser) if (one.fault or one.lesson) == fault)
        return next(alike, None) if fault else None


@dataclass(frozen=True)
class Commentary(Generic[C, S, M, V]):
    """Its seat view is made up, so a sentence must stop short of secrets and of chance."""

    # Of the plan that was played, and a better one.
    compare: Callable[[SeatView[C, S, M, V], Sequence[M], Sequence[M]], Comparison]
    praise: Callable[[SeatView[C, S, M, V], Sequence[M]], Praise]
    # The places to ring for a move. The log's routes give the arrows.
    labels: Callable[[M], Labels]
    # A word or two to mark on the graph, such as "Sting".
    milestone: Callable[[C, Event], str | None]
    # Of a finished match, a seat that lost and a winner: where the gap between them came from.
    account: Callable[[Match, int, int], str]
    # What most often decides a game, for somebody who lost with no one bad turn.
    advice: str
    luck: str = "draw"  # What brings it.
    # To follow a rival's name, if the events of their turn were a blow to that seat.
    setback: Callable[[Sequence[Event], int], str | None] | None = None
    # The moves of that seat which these events show, though the rules may have made them for it.
    implied: Callable[[Sequence[Event], int], Iterable[M]] | None = None


AnyCommentary = Commentary[Any, Any, Any, Any]
