"""Tries every way to play a puzzle's turn."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from hivegames.core.game import AnyGame, usual_move
from hivegames.core.positions import LEARNER
from hivegames.teaching.puzzles.kind import AnyPuzzleKind

MOST_SOLUTIONS, MOST_POSITIONS = 4, 5000


class TooLarge(ValueError):
    pass


class Line(NamedTuple):
    moves: tuple[Any, ...]  # The learner's.
    state: Any
    over: bool = False  # Its turn has ended, or something hidden has been shown.
    lucky: bool = False  # That was shown.


class Turn:
    def __init__(self, kind: AnyPuzzleKind, game: AnyGame, start: Any) -> None:
        self.kind, self.game, self.start = kind, game, Line((), start)
        self._had = kind.count(game, start)

    def added(self, state: Any) -> int:
        return self.kind.count(self.game, state) - self._had

    def rival_answers(self, state: Any) -> tuple[int, Any] | None:
        movers = self.game.to_move(state)
        if not movers or LEARNER in movers or self.kind.is_over(state):
            return None
        return movers[0], usual_move(self.game, state, movers[0])

    def is_over(self, state: Any) -> bool:
        return not self.game.to_move(state) or self.kind.is_over(state)

    def after(self, line: Line, move: Any) -> Line:
        state, events = self.game.apply(line.state, LEARNER, move, 0)
        while not any(e.reveals for e in events) and (answer := self.rival_answers(state)):
            state, events = self.game.apply(state, *answer, 0)
        lucky = any(event.reveals for event in events)
        return Line((*line.moves, move), state, lucky or self.is_over(state), lucky)

    def onward(self, line: Line) -> Iterator[Line]:
        moves = filter(self.kind.advances, self.game.legal_moves(line.state, LEARNER))
        return (self.after(line, move) for move in moves)

    def lines(self, goal: float) -> Iterator[Line]:
        """The shortest way to each position from which the goal may be met. Raises TooLarge."""
        waiting, seen = deque([self.start]), {self.kind.key(self.start.state)}
        while waiting:
            for line in self.onward(waiting.popleft()):
                if (key := self.kind.key(line.state)) in seen:
                    continue
                seen.add(key)
                if len(seen) > MOST_POSITIONS:
                    raise TooLarge(f"it has more than {MOST_POSITIONS} positions to try")
                yield line
                hopeful = self.kind.ceiling(self.game, line.state) - self._had >= goal
                if hopeful and not line.over and self.added(line.state) < goal:
                    waiting.append(line)

    def greedy(self) -> Line:
        """It stops once no move gains anything."""
        line, greed = self.start, self.kind.greed
        while not line.over:
            best = max(self.onward(line), key=lambda o: greed(self.game, o.state), default=line)
            if line.moves and greed(self.game, best.state) <= greed(self.game, line.state):
                break
            line = best
        return line


class Proof(NamedTuple):
    solutions: list[Line]  # The shortest first, and none that is another with moves to spare.
    positions: int


def prove(turn: Turn, goal: int) -> Proof:
    """Raises ValueError unless it makes a fair puzzle."""
    greedy = turn.greedy()
    if turn.added(greedy.state) >= goal:
        raise ValueError("greedy play solves it")
    lines = [*turn.lines(goal)]
    winning = [line for line in lines if turn.added(line.state) >= goal]
    solutions, gists = [], list[Counter[str]]()
    for line in winning:
        gist = Counter(map(turn.kind.gist, line.moves))
        if not any(other <= gist for other in gists):
            solutions.append(line)
            gists.append(gist)
    if not solutions:
        raise ValueError("it cannot be solved")
    if any(line.lucky for line in winning):
        raise ValueError("a solution rests on something hidden")
    if len(solutions) > MOST_SOLUTIONS:
        raise ValueError(f"it has {len(solutions)} solutions")
    if any(one.moves[0] == greedy.moves[0] for one in winning):
        raise ValueError("a solution begins with the greedy move")
    return Proof(solutions, len(lines))
