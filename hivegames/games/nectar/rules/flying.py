"""Where a bee can go: its paths, the fuel for them, and the bees that it is chained to."""

import functools
import itertools
from collections import Counter
from collections.abc import Collection, Iterable

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.moves import Fuel
from hivegames.games.nectar.rules.state import Bee, Board, Tokens

Path = tuple[Cell, ...]  # From the cell that it starts on.


class Terrain:
    """The board's cells, arranged for finding paths."""

    def __init__(self, components: Components) -> None:
        self.meadow = frozenset(components.meadow.cells)
        self.homes = {name: comb.cells for name, comb in components.combs.items()}
        self.comb_at = {cell: name for name, cells in self.homes.items() for cell in cells}
        self.cells = [*components.meadow.cells, *self.comb_at]
        known = set(self.cells)
        self.near = {c: [n for n in hexes.neighbours(c) if n in known] for c in self.cells}
        # For the bees of each comb, the neighbours that they may enter: no other comb's.
        self._open_from = {
            comb: {
                cell: [n for n in near if n in self.meadow or n in home]
                for cell, near in self.near.items()
            }
            for comb, home in (*self.homes.items(), (None, ()))
        }

    def home(self, board: Board, seat: int) -> tuple[Cell, ...]:
        return self.homes.get(board.combs[seat] or "", ())

    def paths(self, board: Board, bee: Bee, reach: int) -> dict[Cell, Path]:
        """A shortest path to each cell on which the bee could end a move of at most `reach`."""
        assert bee.cell is not None
        found: dict[Cell, Path] = {}
        if not reach:
            return found
        meadow, open_from = self.meadow, self._open_from[board.combs[bee.seat]]
        if reach == 1:  # By far the commonest.
            start, seat = bee.cell, bee.seat
            barred = [other.cell for other in board.bees if other.seat == seat or not other.load]
            return {cell: (start, cell) for cell in open_from[start] if cell not in barred}
        standing = {other.cell: other for other in board.bees}
        front: list[Path] = [(bee.cell,)]
        for path in front:  # It grows on the way, the shortest paths first.
            goes_on = len(path) < reach
            for cell in open_from[path[-1]]:
                if cell in found:
                    continue
                if cell not in standing:
                    found[cell] = longer = path + (cell,)
                    if goes_on and cell in meadow:  # Home ends the move, as a sting does.
                        front.append(longer)
                elif standing[cell].load and standing[cell].seat != bee.seat:
                    found[cell] = path + (cell,)
        return found

    def way_home(self, board: Board, bee: Bee) -> int | None:
        """Cells to the nearest free one of its comb, as the bees stand. None if it is shut out."""
        paths = self.paths(board, bee, len(self.cells))
        return min(
            (len(paths[c]) - 1 for c in self.home(board, bee.seat) if c in paths), default=None
        )

    def sealed(self, board: Board, seat: int) -> bool:
        """Whether rivals that cannot be stung stand on every way in or out of a comb."""
        entrances = [cell for cell in hexes.rim(self.home(board, seat)) if cell in self.meadow]
        guards = {bee.cell for bee in board.bees if bee.seat != seat and not bee.load}
        return bool(entrances) and guards.issuperset(entrances)


def reach_of(bee: Bee) -> int:
    return (not bee.stepped) + sum(bee.load)


@functools.lru_cache(maxsize=4096)
def fuels(step: bool, load: Tokens, distance: int) -> tuple[Fuel, ...]:
    """Each way to fly this far with no part to spare, the cheapest first."""
    held = Counter(load)
    choices = (
        [(value,) * n for n in range(min(count, distance) + 1)] for value, count in held.items()
    )
    found = []
    for *picked, stepping in itertools.product(*choices, [(), (1,)][: 1 + step]):
        boosts = tuple(sorted(value for part in picked for value in part))
        parts = boosts + stepping
        if sum(parts) >= distance > sum(parts) - min(parts):
            found.append(Fuel(bool(stepping), boosts))
    return tuple(sorted(found, key=lambda fuel: (sum(fuel.boosts), len(fuel.boosts), fuel)))


def chains(bees: Iterable[Bee]) -> list[list[Bee]]:
    """One seat's bees, in the groups that are linked."""
    at = {bee.cell: bee for bee in bees if bee.cell}
    return [[at[cell] for cell in piece] for piece in hexes.pieces(at)]


def linked(swarm: Collection[Bee], bee: Bee) -> list[Bee]:
    at = {other.cell: other for other in swarm if other.cell}
    if bee.cell is None or at.keys().isdisjoint(hexes.neighbours(bee.cell)):
        return []
    return next(([b for b in chain if b != bee] for chain in chains(swarm) if bee in chain), [])
