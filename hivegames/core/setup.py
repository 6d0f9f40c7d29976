"""What is chosen before a game: the variant, how many play, and the options."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from hivegames.core.text.words import listed

Value = int | str
# Turn-based variants give their "who starts" option this name, so that `simulate` can set it.
FIRST = "first"
AT_RANDOM = "random"
HEAD_START = "head_start"  # Every game's handicap: a number for each seat, which is 0 for none.
STANDARD = "standard"
_MOST_AHEAD = 100
# What the table does for a seat: turns its pieces to fit, lights the places for them, or both.
Help = Literal["none", "fit", "glow", "full"]


class Setup(Struct, frozen=True):
    variant: str
    players: int
    options: dict[str, Any]

    def first(self, rng: random.Random) -> int:
        """The seat that starts."""
        chosen = self.options[FIRST]
        return rng.randrange(self.players) if chosen == AT_RANDOM else int(chosen)

    @property
    def head_starts(self) -> tuple[int, ...]:
        return tuple(self.options.get(HEAD_START, [0] * self.players))


@dataclass(frozen=True)
class Variant:
    name: str
    title: str
    summary: str
    players: range
    suits: str = ""  # Whom, as in "Good for a first game".
    order: str = ""  # How play goes round, if that is not seat by seat.
    racing: bool = False  # All seats move at once, against the clock.
    secrets: bool = False  # Seats hold something that the others may not see.
    teams: bool = False
    # Where finding a piece's place is the game, each seat picks its `Help`, and the setup has no
    # switch for the glow. The rules never see it.
    help: "Option | None" = None


@dataclass(frozen=True)
class Choice:
    value: Value
    label: str
    about: str = ""
    allows_help: bool = True  # False if, with this choice, help would have nothing to tell.


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    choices: tuple[Choice, ...]
    default: Value
    # What the setup scene starts on, where that is gentler than the rules' default.
    first_offer: Value | None = None
    per_seat: bool = False
    span: range | None = None  # Other numbers that are allowed, but not offered on screen.

    def allows(self, value: object) -> bool:
        if self.span and type(value) is int and value in self.span:
            return True
        # Types are compared because True == 1 and 7.0 == 7.
        return any(type(value) is type(c.value) and value == c.value for c in self.choices)

    def settle(self, given: object, players: int) -> Value | list[Value]:
        """Checks a given value, or supplies the default for None."""
        allowed = listed((repr(choice.value) for choice in self.choices), "or")
        if self.span:
            allowed = f"a whole number from {self.span[0]} to {self.span[-1]}"
        value: Any = given
        if not self.per_seat:
            if given is None or self.allows(given):
                return self.default if given is None else value
            raise ValueError(f"option {self.name!r} must be {allowed}, not {given!r}")
        if given is None:
            return [self.default] * players
        if (
            isinstance(given, list | tuple)
            and len(given) == players
            and all(map(self.allows, given))
        ):
            return list(given)
        raise ValueError(
            f"option {self.name!r} must be a list of {allowed}, "
            f"one for each of the {players} seats, not {given!r}"
        )


def who_starts(players: int, default: Value) -> Option:
    seats = tuple(Choice(seat, f"Seat {seat + 1}") for seat in range(players))
    return Option(FIRST, "Who starts", (Choice(AT_RANDOM, "Draw lots"), *seats), default)


def starting_points(offered: Sequence[int], unit: str = "points") -> Option:
    choices = (
        Choice(0, "No head start"),
        *(
            Choice(n, f"{n} {unit} ahead", f"This seat starts with {n} {unit} more.")
            for n in offered
        ),
    )
    return Option(HEAD_START, "Head start", choices, 0, per_seat=True, span=range(_MOST_AHEAD + 1))


def always_standard(players: int, people: int) -> str:
    return STANDARD


def only_who_starts(components: object, variant: str, players: int) -> tuple[Option, ...]:
    return (who_starts(players, AT_RANDOM),)


def settle_options(
    options: Sequence[Option], given: Mapping[str, object], players: int
) -> dict[str, Any]:
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            known = f"its options are {listed(map(repr, names))}" if names else "it has none"
            raise ValueError(f"this variant has no option {name!r}: {known}")
    return {option.name: option.settle(given.get(option.name), players) for option in options}
