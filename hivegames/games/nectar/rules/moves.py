"""The moves of Nectar, and their text."""

import re

from msgspec import Struct

from hivegames.core.hexes import CELL_PATTERN, Cell, cell_text
from hivegames.core.refusal import Refusal, not_a_move


class Settle(Struct, frozen=True):
    comb: str

    def __str__(self) -> str:
        return f"comb {self.comb}"


class Roll(Struct, frozen=True):
    def __str__(self) -> str:
        return "roll"


class Put(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"put {cell_text(self.cell)}"


class Fly(Struct, frozen=True):
    """One move of a bee, on its step, on boosts, or on both."""

    start: Cell
    end: Cell
    step: bool
    boosts: tuple[int, ...] = ()  # Smallest first.

    @property
    def reach(self) -> int:
        return self.step + sum(self.boosts)

    def __str__(self) -> str:
        fuel = "+".join([*["step"] * self.step, *map(str, self.boosts)])
        return f"fly {cell_text(self.start)} to {cell_text(self.end)} by {fuel}"


class Chain(Struct, frozen=True):
    value: int
    start: Cell
    end: Cell

    def __str__(self) -> str:
        return f"chain {self.value} from {cell_text(self.start)} to {cell_text(self.end)}"


class Send(Struct, frozen=True):
    cell: Cell

    def __str__(self) -> str:
        return f"send {cell_text(self.cell)}"


class End(Struct, frozen=True):
    def __str__(self) -> str:
        return "end"


Move = Settle | Roll | Put | Fly | Chain | Send | End

_SETTLE = re.compile(r"comb ([a-z0-9-]{1,30})")
_TO_CELL = re.compile(rf"(put|send) {CELL_PATTERN}")
_FLY = re.compile(rf"fly {CELL_PATTERN} to {CELL_PATTERN} by ((?:step|[1-9])(?:\+[1-9]){{0,200}})")
_CHAIN = re.compile(rf"chain ([1-9]) from {CELL_PATTERN} to {CELL_PATTERN}")
_SPOKEN: dict[str, Move] = {"roll": Roll(), "end": End()}


def read_move(text: str) -> Move | Refusal:
    tidy = " ".join(text.lower().split())
    if found := _FLY.fullmatch(tidy):
        q, r, to_q, to_r = map(int, found.groups()[:4])
        fuel = found[5].split("+")
        boosts = tuple(sorted(int(part) for part in fuel if part != "step"))
        return Fly((q, r), (to_q, to_r), "step" in fuel, boosts)
    if found := _CHAIN.fullmatch(tidy):
        value, q, r, to_q, to_r = map(int, found.groups())
        return Chain(value, (q, r), (to_q, to_r))
    if found := _TO_CELL.fullmatch(tidy):
        cell = (int(found[2]), int(found[3]))
        return Put(cell) if found[1] == "put" else Send(cell)
    if found := _SETTLE.fullmatch(tidy):
        return Settle(found[1])
    return _SPOKEN.get(tidy) or not_a_move(
        text,
        "write 'comb a', 'roll', 'put 2,0', 'fly 2,0 to -1,0 by step+2', "
        "'chain 4 from 0,0 to 1,0', 'send 4,0' or 'end'",
    )
