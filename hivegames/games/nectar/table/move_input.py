"""Turns lifting and dropping bees and tokens into moves."""

import functools
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.seat_view import AnySeatView
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, Fly, Put, Send, Settle
from hivegames.games.nectar.rules.state import Bee, Board, View
from hivegames.games.nectar.table.art import BeeKey
from hivegames.session.base import AnyPort
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Piece

SWARM, SCARCE = "swarm", "scarce"  # The keys of the pieces that wait in the dock.


@dataclass(frozen=True)
class Carried:
    """A token on a bee."""

    value: int
    cell: Cell


class Handling(MoveInput[Any, Any, Any, View]):
    def __init__(self, port: AnyPort, host: Host, camera: Camera) -> None:
        super().__init__(port, host)
        self.camera = camera
        self.layout = Layout(port.pack.components, port.choices.variant)
        self.by_hand = False  # The last move was a drag, so its piece is there already.
        self._choice: tuple[AnySeatView, list[Fly]] | None = None

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def choice(self) -> list[Fly]:
        """The ways to pay for a flight, while the player is being asked which."""
        return self._choice[1] if self._choice and self._choice[0] is self.port.seat_view else []

    def choose(self, fly: Fly | None) -> None:
        self._choice = None
        if fly:
            self.attempt(fly, self.camera.rect(fly.end))

    def find(self, key: BeeKey) -> Bee | None:
        return next((bee for bee in self.board.bees if (bee.seat, bee.number) == key), None)

    def options(self, key: object) -> dict[Cell, list[Fly | Chain | Send | Put | Settle]]:
        """Where a piece may be dropped, with the moves that each drop could mean, best first."""
        bee = self.find(key) if isinstance(key, tuple) else None
        found: dict[Cell, list[Fly | Chain | Send | Put | Settle]] = {}
        for move in self.moves:
            match move:
                case Fly(start, end) if bee and bee.cell == start:
                    # Nobody is asked to pay for what the step does for nothing.
                    if not any(isinstance(m, Fly) and not m.boosts for m in found.get(end, ())):
                        found.setdefault(end, []).append(move)
                case Chain(value, start, end) if key == Carried(value, start):
                    found[end] = [move]
                case Send(cell) if bee and bee.cell is None:
                    found[cell] = [move]
                case Put(cell) if key == SCARCE:
                    found[cell] = [move]
                case Settle(comb) if key == SWARM:
                    found |= {cell: [move] for cell in self.layout.terrain.homes[comb]}
        return found

    def piece(self, key: BeeKey | Carried | str, rect: FRect) -> Piece:
        bee = self.board.bee_at(key.cell) if isinstance(key, Carried) else None
        owner = bee.seat if bee else key[0] if isinstance(key, tuple) else self.board.turn
        may_move = owner == self.view.seat or self.board.phase == "send"
        ready = may_move and bool(self.options(key))
        return Piece(key, functools.partial(self._lift, key, rect), self._drop, ready=ready)

    def click(self, cell: Cell) -> None:
        """A comb, a field or a victim's cell can simply be clicked, since only one piece is due."""
        victim = next(((b.seat, b.number) for b in self.board.bees if b.cell is None), None)
        if due := {"comb": SWARM, "put": SCARCE, "send": victim}.get(self.board.phase):
            self.by_hand = False
            self._drop_on(due, cell)

    def _lift(self, key: BeeKey | Carried | str, rect: FRect) -> bool:
        if not self.allows(rect):
            return False
        if self.options(key):
            return True
        if isinstance(key, Carried):
            # It may be lifted, so that a drop can say what is wrong with that very bee.
            bee = self.board.bee_at(key.cell)
            if self.board.phase == "act" and bee and bee.seat == self.board.turn:
                return True
            return self.allows(rect, Chain(key.value, key.cell, key.cell))
        bee = self.find(key) if isinstance(key, tuple) else None
        assert bee is not None and bee.cell is not None
        if self.board.phase == "act" and bee.seat != self.board.turn:
            return self.not_yours(rect, bee.seat, "bee")
        if self.board.phase == "act" and (bee.load or not bee.stepped):
            return self.decline(
                rect, "This bee is boxed in: no cell beside it is open.", "blockade"
            )
        return self.allows(rect, Fly(bee.cell, hexes.step(bee.cell, 0), True))

    def _drop(self, grip: Grip) -> None:
        if (cell := self.camera.cell_under(grip.point)) is not None:
            self.by_hand = grip.dragged
            self._drop_on(grip.piece.key, cell)

    def _drop_on(self, key: object, cell: Cell) -> None:
        moves, rect = self.options(key).get(cell, []), self.camera.rect(cell)
        if len(moves) > 1:
            self._choice = (self.port.seat_view, [move for move in moves if isinstance(move, Fly)])
        elif move := moves[0] if moves else self._meant(key, cell):
            self.attempt(move, rect)

    def _meant(self, key: object, cell: Cell) -> Fly | Chain | Send | Put | Settle | None:
        """The move that a wrong drop stands for. None if the piece was only put back."""
        if isinstance(key, Carried):
            return None if cell == key.cell else Chain(key.value, key.cell, cell)
        if isinstance(key, tuple) and (bee := self.find(key)):
            if bee.cell is None:
                return Send(cell)
            return None if cell == bee.cell else Fly(bee.cell, cell, not bee.stepped, bee.load)
        return Put(cell) if key == SCARCE else Settle(self.layout.terrain.comb_at.get(cell, ""))
