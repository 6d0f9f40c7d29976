"""What a game gives to the review of a race."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from hivegames.core.match import Match


class Use(Enum):
    """What a spell of a racer's time went on."""

    BUILDING = "Building"
    SEARCHING = "Long searches"
    REDOING = "Undone later"
    WAITING = "After the last tile"


class Spell(NamedTuple):
    use: Use
    milliseconds: int


class Exhibit(NamedTuple):
    title: str
    picture: Any  # The game's `draw_exhibit` reads it.


class Lap(NamedTuple):
    """One racer's round."""

    spells: Sequence[Spell]
    exhibits: Sequence[Exhibit]
    remarks: Sequence[str]

    def spent_on(self, use: Use) -> int:
        return sum(spell.milliseconds for spell in self.spells if spell.use is use)

    def seconds(self) -> dict[Use, int]:
        """They add up to what the clock showed: the largest remainders are rounded up."""
        parts = {use: divmod(self.spent_on(use), 1000) for use in Use}
        spare = sum(rest for _, rest in parts.values()) // 1000
        raised = sorted(Use, key=lambda use: -parts[use][1])[:spare]
        return {use: whole + (use in raised) for use, (whole, _) in parts.items()}


# Of a finished match, for one seat: a lap for each round.
RaceReviewer = Callable[[Match, int], list[Lap]]


@dataclass(frozen=True)
class LapsJob:
    review_race: RaceReviewer
    match: Match
    seat: int

    def answer(self) -> list[Lap]:
        return self.review_race(self.match, self.seat)
