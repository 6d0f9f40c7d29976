"""The components, as read from components.yaml."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from hivegames.core.parts import Flaw, Illustrated, InEachColour, Name, Part, Picture
from hivegames.core.text.words import listed
from hivegames.games.beez.rules.patterns import Card, Count

Distances = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(min_length=1, max_length=2)
]
FAMILIES = 3
_LEAST_IN_FAMILY = 5  # One public card, and one for each of four players.


class Bloom(Part, frozen=True):
    flower: Picture
    small: Picture
    large: Picture


class Flights(Part, frozen=True, cache_hash=True):
    """How far a bee flies after each size of turn."""

    gentle: Distances
    sharp: Distances
    back: Distances

    def after(self, sixths: int) -> tuple[int, ...]:
        """Empty for straight on."""
        return ((), self.gentle, self.sharp, self.back, self.sharp, self.gentle)[sixths % 6]


class Components(Part, frozen=True):
    colours: Annotated[dict[Name, Bloom], Meta(min_length=5, max_length=5)]
    start: Picture
    leaf: Picture
    drop: Picture
    bees: InEachColour
    flights: Flights
    rows: Annotated[tuple[Distances, ...], Meta(min_length=5, max_length=5)]
    goal: Count
    stall: Annotated[int, Meta(ge=1, le=1000)]
    cards: Annotated[dict[Name, Card], Meta(max_length=90)]
    board: Illustrated | UnsetType = UNSET  # Behind a player's comb.

    def flaws(self) -> Iterator[Flaw]:
        sizes = Counter(card.family for card in self.cards.values())
        if len(sizes) != FAMILIES:
            found = listed(sizes) or "none"
            odd = sorted(self.cards, key=lambda name: sizes[self.cards[name].family])
            rarest = (odd[0], "family") if len(sizes) > FAMILIES else ()
            yield Flaw(
                f"the cards must be in {FAMILIES} families, but they have {found}",
                f"Give each card one of {FAMILIES} names as its `family`",
                "cards",
                *rarest,
            )
        for family, size in sizes.items() if len(sizes) == FAMILIES else ():
            if size < _LEAST_IN_FAMILY:
                yield Flaw(
                    f"the family {family!r} has {size} cards; four players need {_LEAST_IN_FAMILY}",
                    "Add cards to it",
                    "cards",
                )
        flown = {far for sixths in range(4) for far in self.flights.after(sixths)}
        for number, row in enumerate(self.rows, 1):
            if not flown & set(row):
                yield Flaw(
                    f"row {number} takes {listed(row, 'or')}, which no bee can fly",
                    "Give it a distance from `flights`",
                    "rows",
                    number - 1,
                )

    @property
    def families(self) -> list[list[str]]:
        found: dict[str, list[str]] = {}
        for name, card in self.cards.items():
            found.setdefault(card.family, []).append(name)
        return list(found.values())

    def rows_for(self, distance: int) -> tuple[int, ...]:
        return tuple(row for row, takes in enumerate(self.rows) if distance in takes)
