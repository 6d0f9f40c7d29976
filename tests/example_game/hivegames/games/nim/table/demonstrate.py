"""A move as a gesture, for the ghost hand and the rulebook's pictures."""

from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State
from hivegames.games.nim.table.move_input import Bowl, Counter

from hivegames.ui.table import Gesture


def gesture(board: State, move: Take) -> Gesture | None:
    size = dict(enumerate(board.heaps, 1)).get(move.heap, 0)
    if not 1 <= move.count <= size:
        return None
    return Gesture(str(Counter(move.heap, size - move.count)), str(Bowl()))
