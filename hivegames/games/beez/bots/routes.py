"""Where a bee can get to in a turn or two, and the nectar there. A set of tokens has a bit each."""

import functools
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.beez.rules import flight, meadow
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES, Tile

BITS = {cell: 1 << number for number, cell in enumerate(CENTRES)}
CELLS = {bit: cell for cell, bit in BITS.items()}
MIDDLES = sum(BITS[centre] for centre in set(CENTRES.values()))
# What a landing offers, if it is still there: the token on the cell, and one of those round it.
PILES = {
    cell: (bit, sum(map(BITS.__getitem__, hexes.neighbours(cell))) if bit & MIDDLES else 0)
    for cell, bit in BITS.items()
}


class Route(NamedTuple):
    flights: tuple[Cell, ...]
    bee: Bee
    distance: int


class Reach(NamedTuple):
    landings: int  # The cells of the next turn.
    beside: int  # The petals round those that are middles.
    landings_after: int  # The same, of the turn after.
    beside_after: int


class Routes:
    def __init__(self, flights: Flights, tiles: tuple[Tile, ...]) -> None:
        self._flights, self._drops = flights, meadow.drops(tiles)
        self.of = functools.cache(self.avoiding)
        self.reach = functools.cache(self._reach)
        self._next = functools.cache(self._next_of)

    def avoiding(self, bee: Bee, others: frozenset[Cell] = frozenset()) -> list[Route]:
        """Every flight, and every second one from a drop. Staying on a drop is left out."""
        routes = []
        for first in flight.landings(self._flights, bee, others):
            on_drop = first.cell in self._drops
            onward = flight.landings(self._flights, first, others) if on_drop else []
            routes += [
                Route((first.cell, to.cell), to, hexes.distance(first.cell, to.cell))
                for to in onward
            ] or [Route((first.cell,), first, hexes.distance(bee.cell, first.cell))]
        return routes

    def _next_of(self, bee: Bee) -> tuple[int, int]:
        landings = beside = 0
        for route in self.of(bee):
            here, round_it = PILES[route.bee.cell]
            landings, beside = landings | here, beside | round_it
        return landings, beside

    def _reach(self, bee: Bee) -> Reach:
        landings = beside = 0
        for route in self.of(bee):
            here, round_it = self._next(route.bee)
            landings, beside = landings | here, beside | round_it
        return Reach(*self._next(bee), landings, beside)


routes_on = functools.lru_cache(maxsize=2)(Routes)
