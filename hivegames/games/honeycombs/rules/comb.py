"""A comb, and what can be read off it: joints, mismatches, Single Matches and Cores."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from hivegames.core.hexes import Cell, neighbours, opposite, step
from hivegames.core.refusal import Spot
from hivegames.games.honeycombs.rules.components import Components, Edges
from hivegames.games.honeycombs.rules.moves import Place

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


def symbols_at(layout: Faces, joint: Joint) -> tuple[str, str]:
    return layout[joint.cell][joint.edge], layout[joint.other][opposite(joint.edge)]


def mismatches(components: Components, layout: Faces) -> list[Joint]:
    return [joint for joint in joints(layout) if not components.agree(*symbols_at(layout, joint))]


def single_matches(cells: Collection[Cell]) -> list[Joint]:
    """The joints with both cells beside them empty."""
    return [
        joint
        for joint in joints(cells)
        if step(joint.cell, joint.edge - 1) not in cells
        and step(joint.cell, joint.edge + 1) not in cells
    ]


def cores(cells: Collection[Cell], among: Iterable[Cell] | None = None) -> list[Cell]:
    """The tiles with six neighbours. They are Cores in a comb that has no mismatch."""
    return [
        cell
        for cell in (cells if among is None else among)
        if cell in cells and all(near in cells for near in neighbours(cell))
    ]
