"""The components as one variant lays them out."""

from collections.abc import Sequence

from hivegames.core.hexes import Cell
from hivegames.core.text.words import listed
from hivegames.games.nectar.rules.components import FACES, Bloom, Components
from hivegames.games.nectar.rules.flying import Terrain
from hivegames.games.nectar.rules.state import Board


class Layout:
    def __init__(
        self, components: Components, variant: str, head_starts: Sequence[int] = ()
    ) -> None:
        self.components = components
        self.variant = variant
        self.targets = tuple(components.target - less for less in head_starts)  # By seat.
        self.terrain = Terrain(components)
        self.start = components.variants[variant]
        self.die = components.dice[self.start.die]
        self.blanks = [face for face in FACES if face not in self.die]
        # The combs that may be chosen.
        self.combs = [n for n, comb in components.combs.items() if comb.faces in self.start.combs]

    def short(self, board: Board, seat: int) -> int:
        """The points that a seat has yet to bank."""
        return self.targets[seat] - sum(board.banks[seat])

    def can_be_finished(self, board: Board) -> bool:
        """Where the supply can run out: whether enough is left for any seat."""
        return min(self.short(board, seat) for seat in board.playing) <= board.loose

    def bloom(self, board: Board) -> Bloom | None:
        """What the latest roll brings."""
        return self.die.get(board.die or 0)

    def free_fields(self, board: Board) -> list[Cell]:
        """The fields of the latest roll that hold no bee and no token."""
        bloom = self.bloom(board)
        return self._free(board, bloom) if bloom else []

    def fruitful(self, board: Board) -> list[int]:
        """The faces that would bring nectar now."""
        return [
            face
            for face, bloom in sorted(self.die.items())
            if self._free(board, bloom) and (board.supply is None or bloom.token in board.supply)
        ]

    def _free(self, board: Board, bloom: Bloom) -> list[Cell]:
        taken = {*(bee.cell for bee in board.bees), *(cell for cell, _ in board.nectar)}
        return [cell for cell in self.components.cells_of(bloom) if cell not in taken]

    def where(self, bloom: Bloom) -> str:
        several = len(self.components.cells_of(bloom)) > 1
        return f"{'each' if several else 'the'} {listed(bloom.fields)} field"

    def rounds_left(self, board: Board) -> int:
        """If nobody banks. It counts the one under way."""
        return self.components.stall - (board.round - board.last_bank) + 1

    def turn_order(self, board: Board) -> list[int]:
        """Clockwise by comb, from the first player. Until all have a comb, by seat."""
        names, seats = list(self.components.combs), list(range(len(board.combs)))
        if all(board.combs):
            seats.sort(key=lambda seat: names.index(board.combs[seat] or ""))
        start = seats.index(board.first)
        return seats[start:] + seats[:start]
