"""A comb, and what can be read off it: joints, Cores and faults."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec import Struct

from hivegames.core.hexes import Cell, neighbours, opposite, pieces, step
from hivegames.core.refusal import Spot
from hivegames.games.honeycombs.rules.components import Components, Edges
from hivegames.games.honeycombs.rules.moves import Place

MOST_SINGLE_MATCHES = 1

# In the order of placing, which breaks ties in scoring.
Comb = tuple[Place, ...]
# The symbols that face each way on each taken cell, in the order of placing.
Faces = dict[Cell, Edges]


class Joint(NamedTuple):
    """Where the tile on `cell` touches its neighbour."""

    cell: Cell
    edge: int

    @property
    def other(self) -> Cell:
        return step(self.cell, self.edge)

    @property
    def spot(self) -> Spot:
        return Spot(self.cell, self.edge)


class Faults(Struct, frozen=True):
    """Everything that would make a comb fail the call."""

    mismatches: tuple[Joint, ...] = ()
    single_matches: tuple[Joint, ...] = ()
    strays: tuple[Cell, ...] = ()  # The tiles that are not joined to the largest piece.

    def __bool__(self) -> bool:
        return bool(self.mismatches or self.single_matches or self.strays)


def find(comb: Comb, tile: int) -> Place | None:
    return next((placed for placed in comb if placed.tile == tile), None)


def tile_spots(tiles: Iterable[int]) -> list[Spot]:
    return [Spot(piece=str(tile)) for tile in tiles]


def faces(components: Components, comb: Iterable[Place]) -> Faces:
    return {placed.cell: components.edges(placed.tile, placed.turn) for placed in comb}


def touching(cells: Collection[Cell], cell: Cell) -> list[Joint]:
    """The joints that a tile on this cell has, or would have."""
    return [Joint(cell, edge) for edge, near in enumerate(neighbours(cell)) if near in cells]


def joints(cells: Collection[Cell]) -> list[Joint]:
    """Every joint, once."""
    return [
        Joint(cell, edge)
        for cell in cells
        for edge, near in enumerate(neighbours(cell)[:3])
        if near in cells
    ]


def cells_at(joints: Iterable[Joint]) -> list[Cell]:
    return [cell for joint in joints for cell in (joint.cell, joint.other)]


def symbols_at(layout: Faces, joint: Joint) -> tuple[str, str]:
    return layout[joint.cell][joint.edge], layout[joint.other][opposite(joint.edge)]


def mismatches(components: Components, layout: Faces) -> list[Joint]:
    return [joint for joint in joints(layout) if not components.agree(*symbols_at(layout, joint))]


def clashes(components: Components, layout: Faces, cell: Cell) -> dict[Joint, tuple[str, str]]:
    """One tile's mismatches, each with its own symbol and then its neighbour's."""
    pairs = {joint: symbols_at(layout, joint) for joint in touching(layout, cell)}
    return {joint: pair for joint, pair in pairs.items() if not components.agree(*pair)}


def single_matches(cells: Collection[Cell]) -> list[Joint]:
    """The joints with both cells beside them empty."""
    return [
        joint
        for joint in joints(cells)
        if step(joint.cell, joint.edge - 1) not in cells
        and step(joint.cell, joint.edge + 1) not in cells
    ]


def cores(cells: Collection[Cell], around: Cell | None = None) -> list[Cell]:
    """The tiles with six neighbours. They are Cores in a comb that has no mismatch."""
    return [
        cell
        for cell in (cells if around is None else (around, *neighbours(around)))
        if cell in cells and all(near in cells for near in neighbours(cell))
    ]


def faults(components: Components, comb: Comb) -> Faults:
    layout = faces(components, comb)
    singles = single_matches(layout)
    by_size = sorted(pieces(layout), key=len, reverse=True)
    return Faults(
        tuple(mismatches(components, layout)),
        tuple(singles) if len(singles) > MOST_SINGLE_MATCHES else (),
        tuple(cell for piece in by_size[1:] for cell in piece),
    )
