"""A player's honeycomb: 19 slots, numbered from 1 in reading order."""

import functools
from collections.abc import Iterable

from msgspec import Struct

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.tuples import changed

CELLS: dict[int, Cell] = dict(enumerate(hexes.disc(2), 1))
SLOTS: dict[Cell, int] = {cell: slot for slot, cell in CELLS.items()}
ROWS = tuple(tuple(slot for slot in CELLS if CELLS[slot][1] == r) for r in range(-2, 3))
BESIDE = {slot: [SLOTS[c] for c in hexes.rim([cell]) if c in SLOTS] for slot, cell in CELLS.items()}

Group = tuple[int, ...]  # Slots that score together.


class Token(Struct, frozen=True, gc=False, cache_hash=True):
    """A drop of nectar. It is known by the meadow cell that it started on."""

    cell: Cell
    colour: str
    large: bool = False


Comb = tuple[Token | None, ...]  # Slot n is comb[n - 1].
EMPTY: Comb = (None,) * len(CELLS)


def row_of(slot: int) -> int:
    """From 0, at the top."""
    return CELLS[slot][1] + 2


def with_token(comb: Comb, slot: int, token: Token) -> Comb:
    return changed(comb, slot - 1, token)


def tokens(comb: Comb) -> dict[int, Token]:
    return {slot: token for slot, token in enumerate(comb, 1) if token}


def mask(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


def large_in(comb: Comb) -> int:
    """The mask of the slots that hold a large token."""
    return mask(slot for slot, token in tokens(comb).items() if token.large)


@functools.cache
def placings(shape: Group) -> tuple[Group, ...]:
    """Everywhere that a shape lies within the comb, turned or mirrored."""
    cells = [CELLS[slot] for slot in shape]
    found = set()
    for image in (cells, [(r, q) for q, r in cells]):
        for sixths in range(6):
            (q0, r0), *_ = posed = [hexes.turned(cell, sixths) for cell in image]
            for q1, r1 in SLOTS:
                moved = [SLOTS.get((q - q0 + q1, r - r0 + r1), 0) for q, r in posed]
                if all(moved):
                    found.add(tuple(sorted(moved)))
    return tuple(sorted(found))
