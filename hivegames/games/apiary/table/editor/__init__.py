"""What can be changed in a position of Apiary."""

import functools
from collections.abc import Iterator

from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.editing import board, edited
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.editor.own import OwnThings
from hivegames.games.apiary.table.editor.shared import SharedThings
from hivegames.ui.editor import Editor, Thing


class ApiaryEditor(Editor[Components, State, Move, View]):
    @functools.cached_property
    def _art(self) -> Art:
        return Art(self.pack, self.colours)

    def can_edit(self, state: State) -> bool:
        task = state.board.agenda[0]
        return isinstance(task, tasks.Turn) and not (task.acted or state.board.played)

    def opening(self, state: State) -> State:
        return state

    def with_mover(self, state: State, seat: int) -> State:
        return edited(self.components, state, board.give_turn, seat)

    def things(self, state: State, seat: int) -> Iterator[Thing]:
        yield from SharedThings(self._art, state, seat).on_table()
        yield from OwnThings(self._art, state, seat).on_table()

    def supply(self, state: State, seat: int) -> Iterator[Thing]:
        yield from OwnThings(self._art, state, seat).supply()
        yield SharedThings(self._art, state, seat).token(seat, None)
