"""Nectar's puzzles: bank so much in one turn."""

from collections.abc import Iterable

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.positions import LEARNER
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarGame, layout_of
from hivegames.games.nectar.rules.moves import End, Move
from hivegames.games.nectar.rules.state import State, View
from hivegames.teaching.puzzles.kind import PuzzleKind


def _banked(game: NectarGame, state: State) -> int:
    return sum(state.board.banks[LEARNER])


def _carried(state: State) -> int:
    return sum(sum(bee.load) for bee in state.board.swarm(LEARNER))


def _ceiling(game: NectarGame, state: State) -> int:
    """Each cell that is flown beyond the free steps costs a point.

    Some bee must fly home, and the furthest token must be fetched and brought as near as a chain
    could span. Tokens that lie further off can serve only as boosts.
    """
    board, swarm = state.board, state.board.swarm(LEARNER)
    home, cells = layout_of(game).terrain.home(board, LEARNER), [b.cell for b in swarm if b.cell]
    if not cells:
        return _banked(game, state)
    tokens = [*board.nectar, *((b.cell, sum(b.load)) for b in board.bees if b.cell and b.load)]
    spare = sum(not bee.stepped for bee in swarm)
    nearest = min(_away(cell, home) for cell in cells)
    found = [
        (fetch, max(nearest, fetch + max(0, _away(cell, home) - len(cells) + 1)), value)
        for cell, value in tokens
        for fetch in [_away(cell, cells)]
    ]
    gains = (
        min(
            sum(value for _, trip, value in found if trip <= flown),
            sum(value for fetch, _, value in found if fetch <= flown) - max(0, flown - spare),
        )
        for flown in {flown for fetch, trip, _ in found for flown in (fetch, trip)}
    )
    return _banked(game, state) + max([0, *gains])


def _away(cell: Cell, others: Iterable[Cell]) -> int:
    return min([hexes.distance(cell, other) for other in others])


def _key(state: State) -> object:
    board = state.board
    bees = frozenset((bee.seat, bee.cell, bee.load, bee.stepped) for bee in board.bees)
    return bees, board.nectar, board.banks


PUZZLES = PuzzleKind[Components, State, Move, View](
    count=_banked,
    ask=lambda goal: f"Bank {goal} this turn.",
    short=lambda added: f"That banked {added or 'nothing'}.",
    greed=lambda game, state: 2 * _banked(game, state) + _carried(state),
    key=_key,
    ceiling=_ceiling,
    advances=lambda move: not isinstance(move, End),
    is_over=lambda state: state.board.turn != LEARNER,
)
