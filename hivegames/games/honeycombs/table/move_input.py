"""Turns lifting and dropping a tile into moves, and refusals into callouts."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from hivegames.core.refusal import Refusal
from hivegames.games.honeycombs.rules.building import TURN_IT
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.moves import Lift, Swap
from hivegames.games.honeycombs.table.aim import Aim, Targets
from hivegames.games.honeycombs.table.tile_art import TileArt
from hivegames.session.base import AnyPort
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Callout, Grip, Piece
from hivegames.ui.input.phrasing import turn_key
from hivegames.ui.render import theme


class Refused(NamedTuple):
    """A wrong drop, which stays on the felt as a ghost for as long as its callout does."""

    callout: Callout
    aim: Aim
    targets: Targets


class Handling(MoveInput[Any, Any, Any, object]):
    def __init__(
        self, port: AnyPort, host: Host, art: TileArt, camera: Camera, comb: Callable[[], Comb]
    ) -> None:
        super().__init__(port, host)
        self.turns: dict[int, int] = {}  # How the tiles in the tray have been turned.
        self.last_dropped: int | None = None
        self.may_lift = True  # Whether tiles in the comb can ever be moved again.
        self.misfit: Refused | None = None
        self.stack: FRect | None = None  # Where a tile can be dropped to swap it.
        self._art, self._camera, self._comb = art, camera, comb
        self._tray = FRect()
        self._targets: dict[int, Targets] = {}

    def begin_frame(self, canvas: Canvas, tray: FRect) -> None:
        self._tray = tray
        if self.misfit and self.misfit.callout is not canvas.controls.callout:
            self.misfit = None

    def piece(self, tile: int, turn: int, rect: FRect) -> Piece:
        lift = (Lift(tile),) if self._in_comb(tile) else ()
        return Piece(
            tile,
            lambda: self.allows(rect, *lift),
            self._drop,
            turn,
            not lift or self.may_lift,
            not lift,
        )

    def targets(self, grip: Grip) -> Targets:
        assert isinstance(grip.piece.key, int)
        return self.targets_of(grip.piece.key)

    def targets_of(self, tile: int) -> Targets:
        seat_view = self.port.seat_view
        if tile not in self._targets or self._targets[tile].seat_view is not seat_view:
            self._targets = {
                t: kept for t, kept in self._targets.items() if kept.seat_view is seat_view
            }
            self._targets[tile] = Targets(seat_view, self._comb(), tile)
        return self._targets[tile]

    def aim(self, grip: Grip, dropping: bool = False) -> Aim | None:
        """None if the tile is not over the felt."""
        cell = self._camera.cell_under(grip.point)
        if cell is None:
            return None
        # While the player turns a tile over a cell, it must not seem to fight back.
        by_hand = grip.turned_at is not None and self._camera.cell_under(grip.turned_at) == cell
        auto_turn = self.port.choices.auto_turn and (dropping or not by_hand)
        return self.targets(grip).aim(cell, grip.turn, auto_turn)

    def turn_shown(self, grip: Grip) -> int:
        """A dragged tile shows the turn that it would land with, unless that would give a hint."""
        aim = self.aim(grip) if self.port.choices.glow else None
        return aim.place.turn if aim else grip.turn

    def _drop(self, grip: Grip) -> None:
        targets = self.targets(grip)
        tile = self.last_dropped = targets.tile
        if self.stack and self.stack.collidepoint(grip.point):
            self.attempt(Swap(tile), self.stack)
        elif aim := self.aim(grip, dropping=True):
            if aim.refusal:
                self._refuse(aim, aim.refusal, targets)
            elif aim.moves and self.allows(self._camera.rect(aim.place.cell)):
                self.port.play(*aim.moves)
        elif self._tray.collidepoint(grip.point):
            self.turns[tile] = grip.turn
            if self._in_comb(tile):
                self.attempt(Lift(tile), self._tray)

    def _refuse(self, aim: Aim, refusal: Refusal, targets: Targets) -> None:
        symbols = [self._art.symbols.get(spot.piece or "") for spot in refusal.spots]
        mine, theirs = [*symbols, None, None][:2]
        callout = self.host.refuse(refusal, lambda: self._camera.rect(aim.place.cell))
        if mine and theirs:
            callout.picture = functools.partial(_draw_clash, mine, theirs)
        if refusal.remedy == TURN_IT:
            callout.remedy_icon, callout.remedy_key = "turn", turn_key(self.host.controls)
        self.misfit = Refused(callout, aim, targets)

    def _in_comb(self, tile: int) -> bool:
        return any(placed.tile == tile for placed in self._comb())


def _draw_clash(mine: Path, theirs: Path, canvas: Canvas, chip: FRect) -> None:
    canvas.panel(chip, theme.Look("#FADAD2", "#FADAD2", 99))
    canvas.sprite(mine, (chip.left + 20, chip.centery), 28)
    canvas.icon("differs", chip.center, 17, theme.BAD)
    canvas.sprite(theirs, (chip.right - 20, chip.centery), 28)
