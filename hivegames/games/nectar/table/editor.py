"""What can be changed in a position of Nectar."""

import functools
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from hivegames.core.hexes import cell_text
from hivegames.games.nectar.rules import editing
from hivegames.games.nectar.rules.components import FACES, Components
from hivegames.games.nectar.rules.editing import Holder
from hivegames.games.nectar.rules.game import layout_of
from hivegames.games.nectar.rules.moves import Move
from hivegames.games.nectar.rules.state import Bee, Board, State, View
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import Art, die
from hivegames.ui.board import bees
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice, Edit, Editor, Menu, Thing


class NectarEditor(Editor[Components, State, Move, View]):
    @functools.cached_property
    def _art(self) -> Art:
        return Art(self.pack, self.colours)

    def can_edit(self, state: State) -> bool:
        return state.board.phase in ("roll", "act") and not state.board.moved

    def opening(self, state: State) -> State:
        return self.with_mover(state, state.board.turn)

    def with_mover(self, state: State, seat: int) -> State:
        return self._edit(state, editing.with_mover, seat)()

    def things(self, state: State, seat: int) -> Iterator[Thing]:
        board, layout = state.board, layout_of(self.game)
        roll = partial(self._edit, state, editing.with_roll)
        faces = Menu("Has rolled", lambda: [_face(n, roll(n), n in layout.die) for n in FACES])
        yield Thing("die", "The die", [Choice("Yet to roll", roll(None)), faces])
        for owner in board.playing:
            take = partial(self._edit, state, editing.with_token)
            less = [
                Choice(f"Take out a {value}", take(value, owner, None))
                for value in sorted(set(board.banks[owner]))[-6:]
            ]
            yield Thing(f"seat:{owner}", "This bank", less)
        for comb in layout.combs:
            move_in = self._edit(state, editing.with_comb, seat, comb)
            yield Thing(f"comb:{comb}", "This comb", [Choice("Make it home", move_in)])
        for cell, value in board.nectar:
            yield self._token(state, f"nectar:{cell_text(cell)}", value, cell)
        for bee in board.bees:
            yield self._bee(state, bee)
            for value in dict.fromkeys(bee.load) if bee.cell else ():
                yield self._token(state, str(keys.Load(bee.cell or (0, 0), value)), value, bee)

    def supply(self, state: State, seat: int) -> Iterator[Thing]:
        for value in sorted(self.components.tokens):
            yield self._token(state, f"supply:{value}", value, None)

    def _token(self, state: State, place: str, value: int, giver: Holder | None) -> Thing:
        board, give = state.board, partial(self._edit, state, editing.with_token, value, giver)

        def targets() -> dict[str, Edit]:
            cells = layout_of(self.game).terrain.cells
            banks = {f"seat:{seat}": give(seat) for seat in board.playing}
            return banks | {cell_id(cell): give(board.bee_at(cell) or cell) for cell in cells}

        def picture(canvas: Canvas, rect: FRect) -> None:
            self._art.token(canvas, value, rect.center, rect.width * 0.9)

        remove = None if giver is None else give(None)
        return Thing(place, f"Nectar worth {value}", (), picture, targets, remove)

    def _bee(self, state: State, bee: Bee) -> Thing:
        put, colour = partial(self._edit, state, editing.with_bee, bee), self.colours[bee.seat]

        def picture(canvas: Canvas, rect: FRect) -> None:
            sprite = self.pack.sprite(self.components.bees.sprite(colour))
            bees.draw_bee(canvas, sprite, colour, rect.center, rect.width * 1.2, -1.5)

        def targets() -> dict[str, Edit]:
            return {cell_id(cell): put(cell) for cell in layout_of(self.game).terrain.cells}

        return Thing(str(keys.of(bee)), "A bee", (), picture, targets)

    def _edit(self, state: State, change: Callable[..., Board], *how: Any) -> Callable[[], State]:
        return lambda: State(change(layout_of(self.game), state.board, *how), state.chance)


def _face(face: int, edit: Edit, blooms: bool) -> Choice:
    about = "This lays no nectar: set that out yourself." if blooms else "It brings no nectar."
    return Choice(f"A {face}", edit, about, lambda canvas, rect: die(canvas, face, rect.center, 56))
