"""Whether a comb can be finished with every tile left where it lies.

The bots' solver is random, so it can find a way and lose it one tile later. This search tries moves
in an order that depends on the position alone. One move along a way that it has found, it finds the
rest again in fewer steps, which is what keeps hints from going round in circles.
"""

import random
from collections.abc import Iterator, Sequence

from hivegames.core.hexes import ORIGIN, Cell, distance, neighbours, opposite, pieces, rim, step
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import MOST_SINGLE_MATCHES, Comb, Faces
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.solver import PATIENCE, QUICK, Solver

STEPS = 300  # Wrong turnings allowed. Never counted in time, so that a search repeats.


class Finish:
    """One search, from a comb that has no mismatch."""

    def __init__(
        self, components: Components, comb: Comb, tray: Sequence[int], steps: int = STEPS
    ) -> None:
        self._components, self._steps = components, steps
        # The placements still to make, in an order in which they can be made.
        self.way = self._search(combs.faces(components, comb), sorted(tray))
        self.impossible = self.way is None and self._steps >= 0  # Every way has been tried.

    def _search(self, layout: Faces, tray: list[int]) -> Comb | None:
        needed = _needed(layout)
        if not tray:
            return None if needed is not None else ()
        cells = rim(layout) or [ORIGIN] if needed is None else needed
        for cell in sorted(set(cells), key=lambda cell: _fullest_first(layout, cell)):
            for move in self._fitting(layout, cell, tray):
                after = layout | combs.faces(self._components, [move])
                rest = self._search(after, [tile for tile in tray if tile != move.tile])
                if rest is not None:
                    return (move, *rest)
                self._steps -= 1
                if self._steps < 0:
                    return None
        return None

    def _fitting(self, layout: Faces, cell: Cell, tray: list[int]) -> Iterator[Place]:
        met = [(j.edge, layout[j.other][opposite(j.edge)]) for j in combs.touching(layout, cell)]
        for tile in tray:
            for turn in range(6):
                edges = self._components.edges(tile, turn)
                if all(self._components.agree(edges[edge], symbol) for edge, symbol in met):
                    yield Place(tile, cell, turn)


def _needed(layout: Faces) -> list[Cell] | None:
    """Cells of which one at least must be filled before the call. None if the comb would pass."""
    singles = combs.single_matches(layout)
    if len(singles) > MOST_SINGLE_MATCHES:
        too_many = sorted(singles)[: MOST_SINGLE_MATCHES + 1]
        return [step(joint.cell, joint.edge + aside) for joint in too_many for aside in (-1, 1)]
    if len(parts := pieces(sorted(layout))) > 1:
        smallest = min(parts, key=len)
        return rim(smallest)
    return None


def _fullest_first(layout: Faces, cell: Cell) -> tuple[int, int, Cell]:
    return -sum(near in layout for near in neighbours(cell)), distance(cell), cell


def last_resort(components: Components, comb: Comb, tray: Sequence[int]) -> Comb | None:
    """For tiles that defeat the search: the rest of one fixed comb, if this is the start of it."""
    hand = sorted([*tray, *(placed.tile for placed in comb)])
    whole = Solver(components, hand).solve(QUICK, random.Random(0), patience=20 * PATIENCE)
    return whole[len(comb) :] if whole and set(whole[: len(comb)]) == set(comb) else None
