"""Turns lifting and dropping bees and tokens into moves."""

import functools
from collections.abc import Callable
from typing import Any

from pygame import FRect

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import threats, turns
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.moves import Chain, Fly, Fuel, Move, Put, Send, Settle
from hivegames.games.nectar.rules.state import Bee, Board, State, View
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.keys import SCARCE, SWARM
from hivegames.session.base import SeatPort
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Key, Piece

NectarPort = SeatPort[Components, State, Move, View]


class NectarInput(MoveInput[Components, State, Move, View]):
    def __init__(self, port: NectarPort, host: Host, camera: Camera) -> None:
        super().__init__(port, host)
        self.camera = camera
        self.layout = layout_of(port.seat_view.game)
        self.by_hand = False  # The last move was a drag, so its piece is there already.
        self._choice: tuple[NectarSeatView, list[Fly]] | None = None
        self._options: tuple[object, Callable[[Any], dict[Cell, list[Move]]]] = (None, self.options)
        # Every frame asks about the board as it is, and as a pass would leave it.
        self.threatened = functools.lru_cache(2)(
            functools.partial(threats.threatened, self.layout.terrain)
        )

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

    def _bee(self, key: object) -> Bee | None:
        return next((bee for bee in self.board.bees if keys.of(bee) == key), None)

    def options(self, key: object) -> dict[Cell, list[Move]]:
        """Where a piece may be dropped, with the moves that each drop could mean, best first."""
        if not self.can_act:
            return {}
        if self._options[0] is not self.port.seat_view:
            self._options = (self.port.seat_view, functools.cache(self._find_options))
        return self._options[1](key)

    def _find_options(self, key: object) -> dict[Cell, list[Move]]:
        bee = self._bee(key)
        found: dict[Cell, list[Move]] = {}
        for move in self.moves:
            match move:
                case Fly(start, end) if bee and bee.cell == start:
                    # Nobody is asked to pay for what the step does for nothing.
                    if not any(isinstance(m, Fly) and not m.boosts for m in found.get(end, ())):
                        found.setdefault(end, []).append(move)
                case Chain(value, start, end) if key == keys.Load(start, value):
                    found[end] = [move]
                case Send(cell) if bee and bee.cell is None:
                    found[cell] = [move]
                case Put(cell) if key == SCARCE:
                    found[cell] = [move]
                case Settle(comb) if key == SWARM:
                    found |= {cell: [move] for cell in self.layout.terrain.homes[comb]}
        return found

    def takers(self, key: object) -> list[Cell]:
        """The bees that this token could be passed to, or this bee’s whole load."""
        bee = self._bee(key)
        if bee and bee.cell and bee.load:
            key = keys.Load(bee.cell, bee.load[0])
        return list(self.options(key)) if isinstance(key, keys.Load) else []

    def passing(self, key: object, taker: Cell) -> tuple[list[Chain], Board]:
        """The moves that a drop on one of `takers` makes, and the board after them."""
        if isinstance(key, keys.Load):
            return turns.pass_on(self.layout, self.board, (key.value,), key.cell, taker)
        bee = self._bee(key)
        assert bee is not None and bee.cell is not None
        return turns.pass_on(self.layout, self.board, bee.load, bee.cell, taker)

    def piece(self, key: Key, rect: FRect) -> Piece:
        bee = self.board.bee_at(key.cell) if isinstance(key, keys.Load) else self._bee(key)
        owner = bee.seat if bee else self.board.turn
        may_move = owner == self.view.seat or self.board.phase == "send"
        ready = may_move and bool(self.options(key) or self.takers(key))
        return Piece(key, functools.partial(self._lift, key, rect), self._drop, ready=ready)

    def click(self, cell: Cell) -> None:
        """A comb, a field or a victim's cell can simply be clicked, since only one piece is due."""
        victim = next((keys.of(b) for b in self.board.bees if b.cell is None), None)
        if due := {"comb": SWARM, "put": SCARCE, "send": victim}.get(self.board.phase):
            self.by_hand = False
            self._drop_on(due, cell)

    def _lift(self, key: Key, rect: FRect) -> bool:
        if not self.allows(rect):
            return False
        if self.options(key) or self.takers(key):
            return True
        if isinstance(key, keys.Load):
            # It may be lifted, so that a drop can say what is wrong with that very bee.
            bee = self.board.bee_at(key.cell)
            if self.board.phase == "act" and bee and bee.seat == self.board.turn:
                return True
            return self.allows(rect, Chain(key.value, key.cell, key.cell))
        bee = self._bee(key)
        assert bee is not None and bee.cell is not None
        if self.board.phase == "act" and bee.seat != self.board.turn:
            return self.not_yours(rect, bee.seat, "bee")
        if self.board.phase == "act" and (bee.load or not bee.stepped):
            return self.decline(
                rect, "This bee is boxed in: no cell beside it is open.", "blockade"
            )
        return self.allows(rect, Fly(bee.cell, hexes.step(bee.cell, 0), Fuel(True)))

    def _drop(self, grip: Grip) -> None:
        if (cell := self.camera.cell_under(grip.point)) is not None:
            self.by_hand = grip.dragged
            self._drop_on(grip.piece.key, cell)

    def _drop_on(self, key: object, cell: Cell) -> None:
        moves, rect = self.options(key).get(cell, []), self.camera.rect(cell)
        if cell in self.takers(key):
            self.port.play(*self.passing(key, cell)[0])
        elif len(moves) > 1:
            self._choice = (self.port.seat_view, [move for move in moves if isinstance(move, Fly)])
        elif move := moves[0] if moves else self._meant(key, cell):
            self.attempt(move, rect)

    def _meant(self, key: object, cell: Cell) -> Move | None:
        """The move that a wrong drop stands for. None if the piece was only put back."""
        if isinstance(key, keys.Load):
            return None if cell == key.cell else Chain(key.value, key.cell, cell)
        if bee := self._bee(key):
            if bee.cell is None:
                return Send(cell)
            return (
                None if cell == bee.cell else Fly(bee.cell, cell, Fuel(not bee.stepped, bee.load))
            )
        return Put(cell) if key == SCARCE else Settle(self.layout.terrain.comb_at.get(cell, ""))
