"""Apiary's puzzles: add so much to a final score in one turn."""

import msgspec

from hivegames.core.game import Game
from hivegames.core.positions import LEARNER
from hivegames.core.text.words import number
from hivegames.games.apiary.rules import moves, scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State, View
from hivegames.teaching.puzzles.kind import PuzzleKind

_Game = Game[Components, State, Move, View]
_AS_PACKED = "In a puzzle, the stores stay as they are packed."


def _score(game: _Game, state: State) -> int:
    return scoring.total(game.components, state.board, LEARNER)


def _greed(game: _Game, state: State) -> float:
    """A placement seldom scores at once, so it counts for the best that one more move brings."""
    if state.board.ending or game.to_move(state) != (LEARNER,):
        return _score(game, state)
    later = (game.apply(state, LEARNER, move, 0)[0] for move in game.legal_moves(state, LEARNER))
    return max(_score(game, one) for one in (state, *later)) + _score(game, state) / 100


def _gist(move: Move) -> str:
    """Which hex, which worker and which resources pay are seldom the point."""
    match move:
        case moves.Build(tile, _):
            return tile
        case moves.Place(_, space):
            return action_of(space)
        case moves.Play() | moves.Cash() | moves.Plant():
            return f"{type(move).__name__} {move.card}"
    return type(move).__name__


PUZZLES = PuzzleKind[Components, State, Move, View](
    count=_score,
    ask=lambda goal: f"Add {goal} VP to “if it ended now”, in one turn.",
    short=lambda added: f"That added {number(added)} VP.",
    greed=_greed,
    advances=lambda move: not isinstance(move, moves.Overflow),
    key=lambda state: msgspec.json.encode((state.board, state.secrets.hands)),
    target=lambda total: f" It must reach {total}.",
    gist=_gist,
    forbids=lambda start, move: _AS_PACKED if isinstance(move, moves.Overflow) else None,
    is_over=lambda state: state.board.turn != LEARNER,
)
