"""Beez's puzzles: score so much in one turn."""

from hivegames.core.game import Game
from hivegames.core.positions import LEARNER
from hivegames.core.text.words import number
from hivegames.games.beez.rules.comb import tokens
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import State, View
from hivegames.teaching.puzzles.kind import PuzzleKind

_Game = Game[Components, State, Move, View]


def _score(game: _Game, state: State) -> int:
    cards, comb = game.components.cards, state.board.combs[LEARNER]
    return sum(earned(cards[n], comb).points for n in state.board.public + state.hands[LEARNER])


def _greed(game: _Game, state: State) -> float:
    """Points, and failing those the most nectar."""
    board = state.board
    in_sight = len(board.offer) * (board.phase == "store")
    return _score(game, state) + len(tokens(board.combs[LEARNER])) + 0.9 * in_sight


PUZZLES = PuzzleKind[Components, State, Move, View](
    count=_score,
    ask=lambda goal: f"Score {goal} this turn.",
    short=lambda added: f"That scored {number(added)}.",
    greed=_greed,
    key=lambda state: state.board,
    is_over=lambda state: state.board.turn != LEARNER,
)
