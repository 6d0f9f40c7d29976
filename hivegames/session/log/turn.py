"""One entry of the log: what was done in a turn, and what each seat gained and lost by it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import listed, signed

SETTING_UP = 0  # The round of the turns that come before play.


def change(amount: int) -> str:
    """A bare 0 would be read as a total."""
    return signed(amount) if amount else "±0"


class Good(NamedTuple):
    """Something that a seat can gain or lose."""

    one: str
    many: str
    sprite: Path | None = None  # Shown in place of the word.

    def counted(self, amount: int) -> str:
        return f"{change(amount)} {self.one if abs(amount) == 1 else self.many}"


@dataclass
class Gain:
    seat: int
    good: str  # A key of its teller's `goods`.
    amount: int  # Below zero for a loss.
    source: str  # In words: what gave it, or what it went on.
    piece: str = ""  # The id of that component, if it is one.


class Weight(IntEnum):
    """Which tellings of a turn a deed is part of."""

    DETAIL = 0  # Only an entry that has been opened.
    SUMMARY = 1
    GIST = 2  # Even the shortest.


class Deed(NamedTuple):
    seat: int | None
    words: str  # To follow the seat's name, as "built Orchard". With no seat, a whole sentence.
    weight: Weight = Weight.SUMMARY


class Place(NamedTuple):
    """Where a turn left its mark: a cell of the board, or the id of a hotspot or a landmark."""

    name: str | Cell
    laid_for: int | None = None  # If it has that name only on this seat's own table.


class Route(NamedTuple):
    """The way that something went across the board."""

    cells: tuple[Cell, ...]
    label: str = ""  # How it went, such as "boost".
    handed_on: bool = False  # What went was not the piece, but something that it held.


@dataclass(eq=False)
class Turn:
    round: int
    seat: int | None  # None for what is nobody's doing, such as the end of a race.
    steps: list[int] = field(default_factory=list)  # By their places in the match.
    events: list[Event] = field(default_factory=list)  # Those that may be told.
    lines: list[Deed | Gain] = field(default_factory=list)  # In the order that they happened.
    places: list[Place] = field(default_factory=list)
    routes: list[Route] = field(default_factory=list)
    summary: list[Deed] = field(default_factory=list)

    @property
    def heading(self) -> str:
        return "Setting up" if self.round == SETTING_UP else f"Round {self.round}"

    @property
    def gains(self) -> list[Gain]:
        return [line for line in self.lines if isinstance(line, Gain)]

    def net(self, seat: int) -> dict[str, int]:
        return added_up(gain for gain in self.gains if gain.seat == seat)

    def did(self, seat: int | None, terse: bool = False) -> str:
        """Its summary of one seat's deeds, to follow that seat's name."""
        own = [deed for deed in self.summary if deed.seat == seat]
        if terse:
            own = [deed for deed in own if deed.weight is Weight.GIST] or own[: seat == self.seat]
        if seat is None:
            return " ".join(deed.words for deed in own)
        return listed(repeated(*one) for one in Counter(deed.words for deed in own).items())


def repeated(deed: str, times: int) -> str:
    return deed + {1: "", 2: " twice"}.get(times, f" {times} times")


def added_up(gains: Iterable[Gain]) -> dict[str, int]:
    """By good, without those that cancel out."""
    sums: dict[str, int] = {}
    for gain in gains:
        sums[gain.good] = sums.get(gain.good, 0) + gain.amount
    return {good: amount for good, amount in sums.items() if amount}


def by_source(gains: Iterable[Gain]) -> list[tuple[str, int]]:
    """The largest first, without those that cancel out."""
    sums = Counter[str]()
    for gain in gains:
        sums[gain.source] += gain.amount
    return [(source, amount) for source, amount in sums.most_common() if amount]
