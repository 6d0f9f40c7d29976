"""What can be changed in a position of Honeycombs."""

import functools
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.hexes import ORIGIN, rim
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import editing
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Move
from hivegames.games.honeycombs.rules.state import Builder, RaceState, State, View
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.move_input import Tile
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice, Edit, Editor, Menu, Thing


class HoneycombsEditor(Editor[Components, State, Move, View]):
    @functools.cached_property
    def _art(self) -> TileArt:
        return TileArt(self.pack)

    def can_edit(self, state: State) -> bool:
        return True

    def opening(self, state: State) -> State:
        """A race starts over from its first round, with these combs and trays."""
        if not isinstance(state, RaceState):
            return editing.with_mover(state, state.board.turn)
        dealt = self.game.start(hash(state.builders))
        builders = tuple(Builder(one.tray, one.comb) for one in state.builders)
        return replace(dealt, builders=builders, par=state.par)

    def with_mover(self, state: State, seat: int) -> State:
        return editing.with_mover(state, seat)

    def things(self, state: State, seat: int) -> Iterator[Thing]:
        held = editing.things_of(state, seat)
        for tile in (*(one.tile for one in held.comb), *held.tray):
            yield self._tile(state, seat, held, tile)

    def _tile(self, state: State, seat: int, held: Builder, tile: int) -> Thing:
        put = partial(editing.placed, self.components, state, seat, tile)
        options: list[Choice | Menu] = [Menu("Another tile", partial(self._tiles, state, tile))]
        lift: Edit | None = None
        if placed := combs.find(held.comb, tile):
            options.append(Choice("Turn it", partial(put, placed.cell, (placed.turn + 1) % 6)))
            lift = partial(editing.lifted, self.components, state, seat, tile)

        def targets() -> dict[str, Edit]:
            cells = [one.cell for one in held.comb]
            found: dict[str, Edit] = {
                cell_id(cell): partial(put, cell) for cell in (*cells, *(rim(cells) or [ORIGIN]))
            }
            return found | ({"tray": lift, "stack": lift} if lift else {})

        picture = partial(self._draw, tile, placed.turn if placed else 0)
        return Thing(str(Tile(tile)), "A tile", options, picture, targets, lift)

    def _tiles(self, state: State, old: int) -> list[Choice]:
        exchange = partial(editing.exchanged, self.components, state, old)
        return [
            Choice("", partial(exchange, tile), picture=partial(self._draw, tile, 0))
            for tile in self.components.numbers
        ]

    def _draw(self, tile: int, turn: int, canvas: Canvas, rect: FRect) -> None:
        self._art.draw(canvas, tile, rect.center, max(34, rect.height * 0.46), turn)
