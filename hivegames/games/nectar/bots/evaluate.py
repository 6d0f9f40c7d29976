"""What a bot thinks a board is worth to it at the end of its turn, in points."""

import functools

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.state import Bee, Board

_WIN = 100
_CARRIED, _PER_CELL = 0.9, 0.1  # A carried point, less so much for each cell from home.
_NEAR, _FADE = 0.28, 0.68  # A point on the next cell, and the share left with each cell further.
_RISK = 0.5  # The share lost by a load that a rival can reach.
_RIVALS = 0.2  # How much the rivals' loads count against one's own.
_BLOCK = 0.12  # For each point of a rival's load that an empty bee stands in the way of.


@functools.lru_cache(maxsize=64)
def _distances(terrain: flying.Terrain, home: tuple[Cell, ...]) -> dict[Cell, int]:
    return {cell: min(hexes.distance(cell, one) for one in home) for cell in terrain.cells}


class Evaluator:
    def __init__(self, layout: Layout, board: Board, wary: bool, seat: int | None = None) -> None:
        """It is for the mover, by default. One that is not `wary` minds only its own nectar."""
        self._terrain = terrain = layout.terrain
        self._seat, self._wary = board.turn if seat is None else seat, wary
        self._targets = layout.targets
        self._could_win = board.supply is None or layout.short(board, self._seat) <= board.loose
        self._to_home = {
            seat: _distances(terrain, tuple(terrain.home(board, seat))) for seat in board.playing
        }
        # The points that each field is likely to get in a round.
        self._likely: dict[Cell, float] = {}
        for bloom in layout.die.values():
            if board.supply is None or bloom.token in board.supply:
                for cell in layout.components.cells_of(bloom):
                    share = bloom.token * len(board.playing) / 6
                    self._likely[cell] = self._likely.get(cell, 0) + min(share, bloom.token / 2)
        self._reach = {
            (bee.seat, bee.number): self._reach_of(board, bee, chain)
            for seat in board.playing
            for chain in flying.chains(board.swarm(seat))
            for bee in chain
        }
        # A standoff is worth less the longer it lasts.
        self._patience = max(0.0, 1 - (board.round - board.last_bank) / 14)

    def worth(self, board: Board) -> float:
        seat = self._seat
        if seat in board.finished:
            return _WIN
        banked = sum(board.banks[seat])
        if board.ending:
            # The nectar has run out. That costs nothing to a seat that could no longer win.
            return -_WIN if self._could_win else banked
        mine = [bee for bee in board.bees if bee.seat == seat]
        rivals = [bee for bee in board.bees if bee.seat != seat and bee.cell]
        to_home, total = self._to_home[seat], float(banked)
        for bee in mine:
            if bee.load and bee.cell:
                load = min(sum(bee.load), self._targets[seat] - banked + 2)
                carried = load * max(0.1, _CARRIED - _PER_CELL * to_home[bee.cell])
                safe = not (self._wary and self._at_risk(board, bee, rivals))
                total += carried * (1 if safe else 1 - _RISK * self._patience)
        total += self._prospects(board, mine)
        if self._wary:
            total += sum(self._against(board, rival, mine) for rival in rivals if rival.load)
        return total

    def _prospects(self, board: Board, mine: list[Bee]) -> float:
        """Each bee is credited with one field, and no two with the same."""
        lying = dict(board.nectar)
        pulls = []
        for bee in mine:
            assert bee.cell is not None
            keen = 0.45 if bee.load else 1
            for cell, likely in self._likely.items():
                # A bee on a field keeps nectar off it.
                if far := hexes.distance(bee.cell, cell):
                    pull = lying.get(cell) or likely * 0.7
                    pulls.append((pull * keen * _NEAR * _FADE ** (far - 1), bee.number, cell))
            for cell in lying.keys() - self._likely.keys():
                far = hexes.distance(bee.cell, cell)
                pulls.append((lying[cell] * keen * _NEAR * _FADE ** (far - 1), bee.number, cell))
        total, used = 0.0, set[object]()
        for pull, number, cell in sorted(pulls, reverse=True):
            if number not in used and cell not in used:
                total += pull
                used |= {number, cell}
                if len(used) == 2 * len(mine):
                    break
        return total

    def _at_risk(self, board: Board, bee: Bee, rivals: list[Bee]) -> bool:
        assert bee.cell is not None
        for rival in rivals:
            assert rival.cell is not None
            # No rival spends more on boosts than the sting would win.
            reach = min(self._reach[rival.seat, rival.number], 1 + sum(bee.load))
            far = hexes.distance(bee.cell, rival.cell)
            if far == 1 or (far <= reach and bee.cell in self._terrain.paths(board, rival, reach)):
                return True
        return False

    def _against(self, board: Board, rival: Bee, mine: list[Bee]) -> float:
        assert rival.cell is not None
        load, to_home = sum(rival.load), self._to_home[rival.seat]
        winning = load + sum(board.banks[rival.seat]) >= self._targets[rival.seat]
        weight = load * (2 if winning else 1) / (len(self._to_home) - 1)
        in_the_way = sum(
            not bee.load and to_home[bee.cell] < to_home[rival.cell]
            for bee in mine
            if bee.cell in self._terrain.near[rival.cell] and bee.cell
        )
        return weight * (_BLOCK * in_the_way * self._patience - _RIVALS)

    def _reach_of(self, board: Board, bee: Bee, chain: list[Bee]) -> int:
        near = self._terrain.near[bee.cell] if bee.cell else []
        beside = max((value for cell, value in board.nectar if cell in near), default=0)
        return 1 + sum(sum(fellow.load) for fellow in chain) + beside
