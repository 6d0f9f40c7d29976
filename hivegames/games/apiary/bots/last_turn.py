"""A search of a seat's whole last turn, whose worth can simply be counted."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from hivegames.core.game import AnyGame, usual_move
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import State

_WIDTH, _LONGEST = 60, 16  # Lines that are kept at each move, and moves.


class _Line(NamedTuple):
    score: int
    plan: tuple[Move, ...]
    state: State


def best_last_turn(game: AnyGame, start: State) -> tuple[Move, ...] | None:
    """Of the turns that show nothing hidden, the shortest of those that score most."""
    seat, seen = start.board.turn, set[bytes]()
    lines, whole = [_Line(0, (), start)], list[_Line]()
    for _ in range(_LONGEST):
        longer = list[_Line]()
        for line in (new for old in lines for new in _after(game, old, seat)):
            if (key := msgspec.json.encode(line.state.board)) not in seen:
                seen.add(key)
                longer.append(line)
        whole += [line for line in longer if _has_acted(line.state)]
        lines = sorted(longer, key=lambda line: -line.score)[:_WIDTH]
    return max(whole, key=lambda line: line.score).plan if whole else None


def _after(game: AnyGame, line: _Line, seat: int) -> Iterator[_Line]:
    for move in game.legal_moves(line.state, seat):
        closes = isinstance(move, moves.End | moves.Overflow)
        if not closes and (state := _answered(game, line.state, move, seat)):
            stored = scoring.once_stored(game.components, state.board, seat)
            yield _Line(scoring.total(game.components, stored, seat), (*line.plan, move), state)


def _answered(game: AnyGame, state: State, move: Move, seat: int) -> State | None:
    """With a bumped rival's usual choices. None if something hidden is shown on the way."""
    after: State
    after, events = game.apply(state, game.to_move(state)[0], move, 0)
    if any(event.reveals for event in events) or after.board.ending or after.board.turn != seat:
        return None
    (mover,) = game.to_move(after)
    return after if mover == seat else _answered(game, after, usual_move(game, after, mover), seat)


def _has_acted(state: State) -> bool:
    task = state.board.agenda[0]
    return isinstance(task, tasks.Turn) and task.acted
