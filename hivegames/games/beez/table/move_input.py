"""Turns lifting and dropping bees, nectar and cards into moves."""

import functools
from collections.abc import Hashable

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.text.sentence import Sentence
from hivegames.games.beez.rules.comb import SLOTS, Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.moves import Face, Fly, Move, Start, Store
from hivegames.games.beez.rules.state import Board, Hand, State, View
from hivegames.games.beez.table import comb_art
from hivegames.session.base import SeatPort
from hivegames.ui.board.camera import Camera, heading
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Piece
from hivegames.ui.widgets import marks

BeezPort = SeatPort[Components, State, Move, View]


class BeezInput(MoveInput[Components, State, Move, View]):
    def __init__(self, port: BeezPort, host: Host, camera: Camera) -> None:
        super().__init__(port, host)
        self.camera = camera
        self.comb = comb_art.lens_for(FRect(0, 0, 99, 99))  # Where one's own comb lies.
        self.by_hand: Hashable = None  # The piece last dragged, which is in place already.

    @property
    def board(self) -> Board:
        return self.view.board

    def cards_shown(self, seat: int) -> Hand | None:
        """A seat's secret cards, if the screen may show them."""
        if self.view.shown:
            return self.view.shown[seat]
        own = seat == self.view.seat and not self.port.covered
        view = self.view if own else self.port.open_view(seat)
        return view.hand if view else None

    def bee(self, seat: int, rect: FRect) -> Piece:
        def lift() -> bool:
            if seat != self.view.seat:
                return self.not_yours(rect, seat, "bee")
            options = [move for move in self.moves if isinstance(move, Start | Fly | Face)]
            return self.allows(rect, *(options or [Fly(hexes.ORIGIN)]))

        due = seat == self.view.seat and self.bee_is_due
        return Piece(seat, lift, self._drop_bee, ready=due, centres=True)

    @property
    def bee_is_due(self) -> bool:
        return self.can_act and not self._storing

    def bee_move(self, point: Vector2) -> Start | Fly | Face | None:
        """What dropping one's bee here would mean. None puts it back."""
        cell, bee = self.camera.cell_under(point), self.board.bees[self.view.seat]
        if cell is None or (bee and cell == bee.cell):
            return None
        if bee is None:
            return Start(cell)
        if any(isinstance(move, Face) for move in self.moves):
            return Face(heading(point - self.camera.point(bee.cell)) % 6)
        return Fly(cell)

    def target(self, move: Start | Fly | Face) -> Cell:
        if isinstance(move, Face):
            return hexes.step(self.board.bee(self.view.seat).cell, move.way)
        return move.cell

    def token(self, token: Token, rect: FRect) -> Piece:
        def lift() -> bool:
            return self.allows(rect, *(Store(token.cell, slot) for slot in SLOTS.values()))

        offered = self._storing and token in self.board.offered
        drop = functools.partial(self._drop_token, rect)
        return Piece(token, lift, drop, ready=offered, centres=True)

    @property
    def _storing(self) -> bool:
        return self.board.phase == "store" and self.can_act

    def stored(self, token: Token, rect: FRect) -> Piece:
        why = "It stays there: stored nectar never moves."
        return Piece(
            token, lambda: self.decline(rect, why, "fixed"), lambda grip: None, ready=False
        )

    def store_move(self, grip: Grip) -> Store | None:
        token, slot = grip.piece.key, SLOTS.get(self.comb.cell(grip.point))
        return Store(token.cell, slot) if slot and isinstance(token, Token) else None

    def _drop_bee(self, grip: Grip) -> None:
        if move := self.bee_move(grip.point):
            self._drop(grip, move, self.camera.rect(self.target(move)))

    def _drop_token(self, home: FRect, grip: Grip) -> None:
        if move := self.store_move(grip):
            centre = self.comb.point(self.comb.cell(grip.point))
            self._drop(grip, move, marks.hex_rect(centre, self.comb.radius))
        elif grip.point.distance_to(home.center) > 2 * home.width:
            self.decline(
                self.comb.rect,
                Sentence("Nectar goes here: {drop} it in a cell of your comb."),
                "row",
            )

    def _drop(self, grip: Grip, move: Move, anchor: FRect) -> None:
        self.by_hand = grip.piece.key if grip.dragged else None
        self.attempt(move, anchor)
