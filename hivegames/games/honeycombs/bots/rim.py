"""The empty cells round the shared comb, each with the tiles that fit it and what it pays."""

import functools
from typing import NamedTuple

from hivegames.core.hexes import Cell, neighbours, opposite
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.game import Shared
from hivegames.games.honeycombs.rules.moves import Place


class Fits:
    """A set of tiles has the bit of each one's number. A set of ways has that for each turn."""

    def __init__(self, components: Components) -> None:
        self.points, self.stride = components.points, len(components.tiles) + 1
        self.tiles = sum(1 << tile for tile in components.numbers)
        edges = {
            (tile, turn): components.edges(tile, turn)
            for tile in components.numbers
            for turn in range(6)
        }
        agreeing = {
            (edge, met): sum(
                1 << turn * self.stride + tile
                for (tile, turn), own in edges.items()
                if components.agree(own[edge], met)
            )
            for edge in range(6)
            for met in components.symbols
        }
        # For each way to lie: which ways may lie beyond each of its edges.
        self.beyond = {
            way: [agreeing[opposite(edge), own[edge]] for edge in range(6)]
            for way, own in edges.items()
        }
        self.wilds = {
            tile: sum(components.symbols[symbol].wild for symbol in edges[tile, 0])
            for tile in components.numbers
        }

    def tiles_in(self, ways: int) -> int:
        ways |= ways >> 3 * self.stride
        return (ways | ways >> self.stride | ways >> 2 * self.stride) & self.tiles


@functools.lru_cache(maxsize=4)
def fits_of(game: Shared) -> Fits:
    return Fits(game.components)


class Gap(NamedTuple):
    points: int
    tiles: int
    ways: int
    touching: int
    cell: Cell


class Rim:
    """Each is made from the one before it, by placing a tile."""

    gaps: dict[Cell, Gap]
    _around: dict[Cell, int]  # For each tile, its neighbours.

    def __init__(self, fits: Fits, before: "Rim | None", placed: Place) -> None:
        self._fits, self.before = fits, before
        gaps = self.gaps = dict[Cell, Gap](before.gaps if before else ())
        around = self._around = dict[Cell, int](before._around if before else ())
        self.unplaced: int = (before.unplaced if before else fits.tiles) & ~(1 << placed.tile)
        filled = gaps.pop(placed.cell, None)
        self.gained, around[placed.cell] = (filled.points, filled.touching) if filled else (0, 0)
        grown, beyond = [placed.cell], fits.beyond[placed.tile, placed.turn]
        for cell, allowed in zip(neighbours(placed.cell), beyond, strict=True):
            if cell in around:
                around[cell] += 1
                grown.append(cell)
                continue
            points, _, ways, touching, _ = gaps.get(cell) or (0, 0, -1, 0, cell)
            points += fits.points.match + fits.points.core * (touching == 5)
            ways &= allowed
            gaps[cell] = Gap(points, fits.tiles_in(ways), ways, touching + 1, cell)
        for tile in grown:
            if around[tile] == 5:  # Its last neighbour makes it a Core.
                last = next(gaps[cell] for cell in neighbours(tile) if cell in gaps)
                gaps[last.cell] = Gap(last.points + fits.points.core, *last[1:])

    @functools.cached_property
    def best_first(self) -> list[Gap]:
        """Those that some tile which is not in the comb would fit."""
        return sorted([gap for gap in self.gaps.values() if gap.tiles & self.unplaced])[::-1]

    @property
    def nearly_cores(self) -> int:
        return [*self._around.values()].count(4)

    @functools.cached_property
    def declined(self) -> dict[Cell, int]:
        """Cells far better than the one that was just filled, with the tiles that fitted them."""
        enough = self.gained + max(2, self._fits.points.core // 2)
        gaps = self.before.best_first if self.before else ()
        return {gap.cell: gap.tiles for gap in gaps if gap.points > enough}

    def places(self, hand: tuple[int, ...], most: int) -> list[Place]:
        """Those that score most at once. No cell has more than half of them."""
        found: list[Place] = []
        for gap in self.best_first:
            found += [
                Place(tile, gap.cell, turn)
                for tile in hand
                if gap.tiles >> tile & 1
                for turn in range(6)
                if gap.ways >> turn * self._fits.stride + tile & 1
            ][: most // 2]
            if len(found) >= most:
                break
        return found[:most]
