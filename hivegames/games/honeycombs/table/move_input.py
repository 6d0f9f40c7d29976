"""Turns lifting and dropping a tile into moves, and refusals into callouts."""

import functools
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.refusal import Refusal
from hivegames.games.honeycombs.rules.comb import find
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Lift, Move, Place, Swap
from hivegames.games.honeycombs.rules.scoring import Gain
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, State, View
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.text import race
from hivegames.session.base import SeatPort
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.move_input import MoveInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Callout, Grip, Key, Piece
from hivegames.ui.input.phrasing import turn_key
from hivegames.ui.render import theme

HoneycombsPort = SeatPort[Components, State, Move, View]


class Tile(Key, frozen=True):
    number: int


class Aim(NamedTuple):
    """What dropping a tile on a cell would mean. Every answer comes from the rules."""

    place: Place
    moves: tuple[Move, ...]  # Empty if the tile lies just so already.
    refusal: Refusal | None
    gain: Gain | None


class Targets:
    """Where one tile can go from one position. A tile in the comb is first lifted out of it."""

    def __init__(self, seat_view: HoneycombsSeatView, tile: int) -> None:
        self.seat_view, self.tile, comb = seat_view, tile, seat_view.view.comb
        self._was = find(comb, tile)
        self._lifted = (self._was and seat_view.supposing(Lift(tile))) or seat_view
        self.others = {placed.cell for placed in comb if placed.tile != tile}
        self._aims: dict[Place, Aim] = {}
        self.advised: Place | None = None  # As the ghost hand has shown it.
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


class WrongDrop(NamedTuple):
    """It stays on the felt as a ghost for as long as its callout does."""

    callout: Callout
    aim: Aim
    targets: Targets


class TileInput(MoveInput[Components, State, Move, View]):
    def __init__(self, port: HoneycombsPort, host: Host, art: TileArt, camera: Camera) -> None:
        super().__init__(port, host)
        self.turns: dict[int, int] = {}  # How the tiles in the tray have been turned.
        self.last_dropped: int | None = None
        self.may_lift = True  # Whether tiles in the comb can ever be moved again.
        self.wrong_drop: WrongDrop | None = None
        self.stack: FRect | None = None  # Where a tile can be dropped to swap it.
        self._art, self.camera = art, camera
        self._tray = FRect()
        self._targets: dict[int, Targets] = {}

    @property
    def glows(self) -> bool:
        """Without this, nothing before a drop may depend on whether the tile fits."""
        return self.port.help(self.port.seat) in ("glow", "full")

    @property
    def turns_to_fit(self) -> bool:
        return self.port.help(self.port.seat) in ("fit", "full")

    def begin_frame(self, canvas: Canvas, tray: FRect) -> None:
        self._tray = tray
        if self.wrong_drop and self.wrong_drop.callout is not canvas.controls.callout:
            self.wrong_drop = None
        callout = canvas.controls.callout
        if callout and callout.refusal.message == race.STILL_WAITING and not self.port.wait_left:
            canvas.controls.dismiss_callout()

    def piece(self, tile: int, turn: int, rect: FRect) -> Piece:
        lift = (Lift(tile),) if find(self.view.comb, tile) else ()
        allowed = functools.partial(self._may_handle, rect, *lift)
        ready = not lift or self.may_lift
        return Piece(Tile(tile), allowed, self._drop, turn, ready, not lift, twists=True)

    def _may_handle(self, anchor: FRect, *moves: Move) -> bool:
        if self.port.wait_left:
            return self.decline(anchor, race.STILL_WAITING, "guided")
        return self.allows(anchor, *moves)

    def targets(self, grip: Grip) -> Targets:
        assert isinstance(grip.piece.key, Tile)
        return self.targets_of(grip.piece.key.number)

    def targets_of(self, tile: int) -> Targets:
        seat_view = self.port.seat_view
        if tile not in self._targets or self._targets[tile].seat_view is not seat_view:
            self._targets = {
                t: kept for t, kept in self._targets.items() if kept.seat_view is seat_view
            }
            self._targets[tile] = Targets(seat_view, tile)
        return self._targets[tile]

    def aim(self, grip: Grip, dropping: bool = False) -> Aim | None:
        """None if the tile is not over the felt."""
        cell = self.camera.cell_under(grip.point)
        if cell is None:
            return None
        # While the player turns a tile over a cell, it must not seem to fight back.
        by_hand = grip.turned_at is not None and self.camera.cell_under(grip.turned_at) == cell
        auto_turn = self.turns_to_fit and (dropping or (self.glows and not by_hand))
        targets, turn = self.targets(grip), grip.turn
        advised = targets.advised if auto_turn and grip.turned_at is None else None
        if advised and advised.cell == cell:
            turn = advised.turn  # Of the turnings that fit, a hint means only one.
        return targets.aim(cell, turn, auto_turn)

    def turn_shown(self, grip: Grip) -> int:
        """A dragged tile shows the turn that it would land with, unless that would give a hint."""
        aim = self.aim(grip) if self.glows else None
        return aim.place.turn if aim else grip.turn

    def _drop(self, grip: Grip) -> None:
        targets = self.targets(grip)
        tile = self.last_dropped = targets.tile
        if self.port.wait_left:  # A teammate guessed while this tile was in hand.
            self._may_handle(self._tray)
        elif self.stack and self.stack.collidepoint(grip.point):
            self.attempt(Swap(tile), self.stack)
        elif aim := self.aim(grip, dropping=True):
            if aim.refusal:
                self.turns[tile] = grip.turn  # The turning is not to do again.
                self._refuse(aim, aim.refusal, targets)
            elif aim.moves and self.allows(self.camera.rect(aim.place.cell)):
                self.port.play(*aim.moves)
        elif self._tray.collidepoint(grip.point):
            self.turns[tile] = grip.turn
            if find(self.view.comb, tile):
                self.attempt(Lift(tile), self._tray)

    def _refuse(self, aim: Aim, refusal: Refusal, targets: Targets) -> None:
        if not self.glows:
            # The rules' remedy would say where, or how, the tile fits.
            refusal = replace(refusal, remedy=self._charge_for(refusal))
        symbols = [self._art.symbols.get(spot.piece or "") for spot in refusal.spots]
        mine, theirs = [*symbols, None, None][:2]
        callout = self.host.refuse(refusal, lambda: self.camera.rect(aim.place.cell))
        if mine and theirs:
            callout.picture = functools.partial(_draw_clash, mine, theirs)
        if not self.glows:
            callout.remedy_icon = "clock"
        elif aim.place.cell in targets.turns:  # The remedy is to turn it.
            callout.remedy_icon, callout.remedy_key = "turn", turn_key(self.host.controls)
        self.wrong_drop = WrongDrop(callout, aim, targets)

    def _charge_for(self, refusal: Refusal) -> str | None:
        """Or the referee would find the match for whoever tries fastest. It says the price."""
        if self.turns_to_fit or refusal.rule != "edges-match" or not self.port.guess_cost:
            return None
        self.port.pay_for_guess()
        return race.price_of_guess(self.port.guess_cost, charged=self.port.wait_left > 0)


def _draw_clash(mine: Path, theirs: Path, canvas: Canvas, chip: FRect) -> None:
    canvas.panel(chip, theme.Look("#FADAD2", "#FADAD2", 99))
    canvas.sprite(mine, (chip.left + 20, chip.centery), 28)
    canvas.icon("differs", chip.center, 17, theme.BAD)
    canvas.sprite(theirs, (chip.right - 20, chip.centery), 28)
