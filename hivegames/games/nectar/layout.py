"""The components as one variant lays them out."""

from hivegames.core.hexes import Cell
from hivegames.games.nectar.components import Bloom, Components
from hivegames.games.nectar.flying import Terrain
from hivegames.games.nectar.state import Board


class Layout:
    def __init__(self, components: Components, variant: str) -> None:
        self.components = components
        self.variant = variant
        self.terrain = Terrain(components)
        self.start = components.variants[variant]
        self.die = components.dice[self.start.die]
        # The combs that may be chosen.
        self.combs = [n for n, comb in components.combs.items() if comb.faces in self.start.combs]

    def bloom(self, board: Board) -> Bloom | None:
        """What the latest roll brings."""
        return self.die.get(board.die or 0)

    def free_fields(self, board: Board) -> list[Cell]:
        """The fields of the latest roll that hold no bee and no token."""
        bloom = self.bloom(board)
        taken = {*(bee.cell for bee in board.bees), *(cell for cell, _ in board.nectar)}
        return (
            [cell for cell in self.components.cells_of(bloom) if cell not in taken] if bloom else []
        )

    def turn_order(self, board: Board) -> list[int]:
        """Clockwise by comb, from the first player. Until all have a comb, by seat."""
        names, seats = list(self.components.combs), list(range(len(board.combs)))
        if all(board.combs):
            seats.sort(key=lambda seat: names.index(board.combs[seat] or ""))
        start = seats.index(board.first)
        return seats[start:] + seats[:start]
