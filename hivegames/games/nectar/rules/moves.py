"""The moves of Nectar, and their text."""

from typing import Annotated

from msgspec import Struct

from hivegames.core.hexes import Cell
from hivegames.core.notation import Notated, Written


class Fuel(Struct, frozen=True, order=True):
    """What a flight is paid with: the bee's step, boosts, or both."""

    step: bool
    boosts: tuple[int, ...] = ()  # Smallest first.

    @property
    def reach(self) -> int:
        return self.step + sum(self.boosts)

    def __str__(self) -> str:
        return "+".join([*["step"] * self.step, *map(str, self.boosts)])


def _read_fuel(text: str) -> Fuel:
    parts = text.split("+")
    return Fuel("step" in parts, tuple(sorted(int(part) for part in parts if part != "step")))


class Settle(Notated, frozen=True):
    form = "comb {}"
    comb: str


class Roll(Notated, frozen=True):
    form = "roll"


class Put(Notated, frozen=True):
    form = "put {}"
    cell: Cell


class Fly(Notated, frozen=True):
    form = "fly {} to {} by {}"
    start: Cell
    end: Cell
    fuel: Annotated[Fuel, Written(r"(?:step|[1-9])(?:\+[1-9]){0,200}", _read_fuel)]

    @property
    def boosts(self) -> tuple[int, ...]:
        return self.fuel.boosts


class Chain(Notated, frozen=True):
    form = "chain {} from {} to {}"
    value: Annotated[int, Written("[1-9]")]
    start: Cell
    end: Cell


class Send(Notated, frozen=True):
    form = "send {}"
    cell: Cell


class End(Notated, frozen=True):
    form = "end"


Move = Settle | Roll | Put | Fly | Chain | Send | End
