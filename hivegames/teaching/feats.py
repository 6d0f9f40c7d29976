"""What a player did well in a finished game: an award for everyone, and badges for tactics."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from hivegames.core.game import Event
from hivegames.core.match import Match, Step
from hivegames.core.setup import Setup

E = TypeVar("E", bound=Event)
Figures = Mapping[str, int]
TOOK = "took"  # The figure for the milliseconds of a seat's quickest finished race, if any.


class Award(NamedTuple):
    figure: str  # It needs 1 or more.
    for_most: str  # Its title for a seat with more than every rival.
    for_some: str
    words: Callable[[int], str]


class Badge(NamedTuple):
    name: str  # By which it is kept.
    title: str
    about: str
    sprite: str
    figure: str
    least: int


class Given(NamedTuple):
    title: str
    words: str


_NOTHING_TO_TELL = Given("Good sport", "Took a seat at the table")


@dataclass(frozen=True)
class Feats:
    measure: Callable[[Match, int], Figures]  # Of a seat, in a finished game.
    awards: Sequence[Award]  # The most telling first.
    badges: Sequence[Badge]
    # What else must be the same, besides the variant, for two scores to be compared.
    size: Callable[[Setup], str] = lambda setup: ""

    def awards_for(self, figures: Sequence[Figures]) -> list[Given]:
        """One for each seat: something that it led in, or else one that nobody has had yet."""
        given: dict[int, Given] = {}
        used: list[Award] = []

        def has(seat: int, award: Award) -> int:
            return figures[seat].get(award.figure, 0)

        def leads(seat: int, award: Award) -> bool:
            rivals = [has(other, award) for other in range(len(figures)) if other != seat]
            return bool(rivals) and has(seat, award) > max(0, *rivals)

        for seat in sorted(
            range(len(figures)), key=lambda s: -any(leads(s, a) for a in self.awards)
        ):
            earned = (award for award in self.awards if has(seat, award) > 0)
            if award := min(earned, key=lambda a: (not leads(seat, a), a in used), default=None):
                title = award.for_most if leads(seat, award) else award.for_some
                given[seat] = Given(title, award.words(has(seat, award)))
                used.append(award)
        return [given.get(seat, _NOTHING_TO_TELL) for seat in range(len(figures))]

    def badges_for(self, figures: Figures) -> list[Badge]:
        return [badge for badge in self.badges if figures.get(badge.figure, 0) >= badge.least]


NO_FEATS = Feats(lambda match, seat: {}, (), ())


def turns_of(match: Match, seat: int) -> list[list[Event]]:
    """The events of each run of moves that a seat made with no rival's between them."""
    runs = itertools.groupby(match.steps, lambda step: step.seat)
    return [events_of(steps) for mover, steps in runs if mover == seat]


def events_of(steps: Iterable[Step]) -> list[Event]:
    return [event for step in steps for event in step.events]


def only(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]
