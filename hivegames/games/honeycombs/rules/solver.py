"""Finds a comb that uses a whole hand and would pass the call.

It builds greedily, fullest cell first, and restarts from a random part of its best comb. The ways
that the hand's tiles can lie are bits of one integer, so that "what fits here?" is a few ANDs.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from hivegames.core.hexes import ORIGIN, Cell, distance, neighbours, opposite
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import MOST_SINGLE_MATCHES, Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.scoring import faultless_score


@dataclass(frozen=True)
class Effort:
    """How hard to look. Counted in steps, never in time, so that a seed repeats."""

    steps: int  # Tiles to try placing before settling for the best comb so far.
    choices: int  # Tiles compared for each cell.
    tidy: bool = True  # Whether to prefer the cells with most neighbours.


QUICK = Effort(steps=0, choices=3)
THOROUGH = Effort(steps=4000, choices=6)
# Restarts with no finished comb at all, after which a hand counts as unsolvable.
PATIENCE = 200


def _rank(around: int) -> int:
    """How good a cell is, from the bits of its taken neighbours: 0 if it makes a Single Match."""
    taken = [around >> edge & 1 for edge in range(6)]
    lone = any(taken[e] and not taken[e - 1] and not taken[(e + 1) % 6] for e in range(6))
    return 0 if lone else sum(taken)


_RANK = [_rank(around) for around in range(64)]


class Solver:
    def __init__(self, components: Components, tiles: Sequence[int]) -> None:
        self._components = components
        self._ways = [(tile, turn) for tile in tiles for turn in range(6)]
        self._way_of = {way: bit for bit, way in enumerate(self._ways)}
        edges = [components.edges(*way) for way in self._ways]
        agreeing = {
            (edge, met): sum(
                1 << bit for bit, own in enumerate(edges) if components.agree(own[edge], met)
            )
            for edge in range(6)
            for met in {symbol for own in edges for symbol in own}
        }
        # For each way to lie: which ways may lie beyond each of its edges.
        self._allows = [[agreeing[opposite(e), own[e]] for e in range(6)] for own in edges]

    def solve(
        self, effort: Effort, rng: random.Random, start: Comb = (), patience: int = PATIENCE
    ) -> Comb | None:
        """Finishes `start`, which must be one piece with no mismatch. None if it finds no way."""
        size = len(self._ways) // 6
        best: Comb | None = None
        best_score = steps = 0
        while patience if best is None else steps < effort.steps:
            keep = start
            if best is not None and rng.random() < 0.8:
                keep = best[: rng.randint(len(start), max(len(start), size - 2))]
            comb = self._build(keep, effort, rng)
            steps += len(comb) - len(keep) + 1
            patience -= 1
            cells = dict.fromkeys(placed.cell for placed in comb)
            if len(comb) == size and len(combs.single_matches(cells)) <= MOST_SINGLE_MATCHES:
                value = faultless_score(self._components.points, cells)
                if best is None or value >= best_score:
                    best, best_score = comb, value
        return best

    def _build(self, start: Comb, effort: Effort, rng: random.Random) -> Comb:
        comb = list(start)
        free = (1 << len(self._ways)) - 1
        taken: set[Cell] = set()
        # For each empty cell by the comb: the ways that fit, and which neighbours are taken.
        rim: dict[Cell, tuple[int, int]] = {} if start else {ORIGIN: (free, 0)}

        def put(cell: Cell, bit: int) -> None:
            nonlocal free
            free &= ~(63 << (bit - bit % 6))
            taken.add(cell)
            rim.pop(cell, None)
            for edge, near in enumerate(neighbours(cell)):
                if near not in taken:
                    fits, around = rim.get(near, (-1, 0))
                    rim[near] = (fits & self._allows[bit][edge], around | 1 << (edge + 3) % 6)

        for placed in start:
            put(placed.cell, self._way_of[placed.tile, placed.turn])
        centre = start[0].cell if start else ORIGIN
        while open_cells := [(_RANK[a], cell) for cell, (fits, a) in rim.items() if fits & free]:
            top = max(open_cells)[0] if effort.tidy else min(2, max(open_cells)[0])
            cells = [cell for rank, cell in open_cells if rank >= top]
            if effort.tidy:
                cell = min(cells, key=lambda c: distance(c, centre) + 1.5 * rng.random())
            else:
                cell = rng.choice(cells)
            ways = _bits(rim[cell][0] & free)
            if len(ways) > effort.choices:
                ways = rng.sample(ways, effort.choices)
            bit = self._keeps_most_open(ways, cell, rim, free, rng)
            put(cell, bit)
            tile, turn = self._ways[bit]
            comb.append(Place(tile, cell, turn))
        return tuple(comb)

    def _keeps_most_open(
        self,
        ways: list[int],
        cell: Cell,
        rim: dict[Cell, tuple[int, int]],
        free: int,
        rng: random.Random,
    ) -> int:
        """The way to lie that leaves the cells beside it easiest to fill."""
        beside = [(edge, *rim[near]) for edge, near in enumerate(neighbours(cell)) if near in rim]

        def openness(bit: int) -> float:
            left = free & ~(63 << (bit - bit % 6))
            allows = self._allows[bit]
            return rng.random() + sum(
                min(3, (fits & left & allows[edge]).bit_count()) * around.bit_count()
                for edge, fits, around in beside
            )

        return ways[0] if len(ways) == 1 else max(ways, key=openness)


def _bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found
