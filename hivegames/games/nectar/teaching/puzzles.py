"""Nectar's puzzles: bank so much in one turn."""

from hivegames.core.positions import LEARNER
from hivegames.games.nectar.bots import finishing
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarGame, layout_of
from hivegames.games.nectar.rules.moves import End, Move
from hivegames.games.nectar.rules.state import State, View
from hivegames.teaching.puzzles.kind import PuzzleKind


def _banked(game: NectarGame, state: State) -> int:
    return sum(state.board.banks[LEARNER])


def _carried(state: State) -> int:
    return sum(sum(bee.load) for bee in state.board.swarm(LEARNER))


PUZZLES = PuzzleKind[Components, State, Move, View](
    count=_banked,
    ask=lambda goal: f"Bank {goal} this turn.",
    short=lambda added: f"That banked {added or 'nothing'}.",
    greed=lambda game, state: 2 * _banked(game, state) + _carried(state),
    key=lambda state: finishing.key_of(state.board),
    ceiling=lambda game, state: finishing.ceiling(layout_of(game), state.board, LEARNER),
    advances=lambda move: not isinstance(move, End),
    is_over=lambda state: state.board.turn != LEARNER,
)
