"""What dropping a tile on a cell would mean. Every answer comes from the rules."""

from collections import defaultdict
from dataclasses import dataclass

from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.refusal import Refusal
from hivegames.core.seat_view import AnySeatView
from hivegames.games.honeycombs.rules.building import Gain
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.moves import Lift, Move, Place


@dataclass(frozen=True)
class Aim:
    place: Place
    moves: tuple[Move, ...]  # Empty if the tile lies just so already.
    refusal: Refusal | None
    gain: Gain | None


class Targets:
    """Where one tile can go from one position. A tile in the comb is first lifted out of it."""

    def __init__(self, seat_view: AnySeatView, comb: Comb, tile: int) -> None:
        self.seat_view, self.tile = seat_view, tile
        self._was = next((placed for placed in comb if placed.tile == tile), None)
        self._lifted = (self._was and seat_view.supposing(Lift(tile))) or seat_view
        self.others = {placed.cell for placed in comb if placed.tile != tile}
        self._aims: dict[Place, Aim] = {}
        self.turns: dict[Cell, list[int]] = defaultdict(list)
        for move in self._lifted.legal_moves:
            if isinstance(move, Place) and move.tile == tile:
                self.turns[move.cell].append(move.turn)

    def aim(self, cell: Cell, turn: int, auto_turn: bool) -> Aim:
        if not self.others:
            cell = ORIGIN  # With no comb yet, one place on the felt is as good as another.
        if auto_turn and cell in self.turns:
            turn = min(self.turns[cell], key=lambda to: min((to - turn) % 6, (turn - to) % 6))
        place = Place(self.tile, cell, turn)
        if place not in self._aims:
            refusal = self._lifted.refusal(place)
            lift = (Lift(self.tile),) if self._was else ()
            moves = () if place == self._was else (*lift, place)
            gain = None if refusal else self._lifted.preview(place)
            self._aims[place] = Aim(place, moves, refusal if moves else None, gain)
        return self._aims[place]
