"""What a game gives to everything that teaches it."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from hivegames.core.game import C, Event, Game, M, S, V
from hivegames.core.seat_view import SeatView
from hivegames.teaching.feats import NO_FEATS, Feats
from hivegames.teaching.puzzles.kind import PuzzleKind
from hivegames.teaching.review.commentary import Commentary
from hivegames.teaching.review.race import RaceReviewer


class Advice(NamedTuple, Generic[M]):
    move: M
    why: str  # One sentence on what this very move does.
    # The rest of its plan. While a player keeps to it, these are the next hints.
    then: "tuple[Advice[M], ...]" = ()


def in_a_row(plan: Sequence[Advice[M]]) -> Advice[M]:
    return plan[0]._replace(then=tuple(plan[1:]))


@dataclass(frozen=True)
class Teacher(Generic[C, S, M, V]):
    """All but `set_position` see what one seat sees, and no more."""

    # Changes the state that was dealt to a position from a lesson or the rulebook. It raises
    # ValueError if the position is malformed, or names what these components lack.
    set_position: Callable[[Game[C, S, M, V], S, Mapping[str, Any]], S]
    # Figures about this seat, such as its score, for goals and captions to name.
    measure: Callable[[SeatView[C, S, M, V]], Mapping[str, int]]
    # Numbers and phrases that are worked out from the components, for sentences to name.
    derive: Callable[[C], Mapping[str, object]]
    # A good move for a seat that is to move. Taking the advice every time ends the game. The
    # rivals' secrets are made up, so the sentence must stop short of them and of chance.
    advise: Callable[[SeatView[C, S, M, V], random.Random], Advice[M]]
    # The ids of the tips that matter now, the most pressing first, given the events that have just
    # led here. There are none as a game opens.
    notice: Callable[[SeatView[C, S, M, V], Sequence[Event]], Iterable[str]]
    commentary: Commentary[C, S, M, V] | None = None  # For a game that has a judge.
    review_race: RaceReviewer | None = None
    puzzles: PuzzleKind[C, S, M, V] | None = None
    feats: Feats = NO_FEATS


AnyTeacher = Teacher[Any, Any, Any, Any]
