"""A learner's go at one step of a lesson: whether it is met or missed, and a way to its goal."""

import contextlib
from collections import deque
from collections.abc import Sequence
from typing import Any

from hivegames.core.match import Match, Step
from hivegames.core.positions import LEARNER
from hivegames.teaching.lessons import LessonStep
from hivegames.teaching.positions import play_scripted, read_move
from hivegames.teaching.teacher import AnyTeacher

_MOST_TRIES = 400  # Moves looked at in search of another way, so that no frame waits long.
_MOST_REPLIES = 40


class Attempt:
    def __init__(
        self, step: LessonStep, match: Match, teacher: AnyTeacher, start: int | None = None
    ) -> None:
        """It begins after `start` of the match’s moves, or else now."""
        self.step, self.match, self._teacher = step, match, teacher
        self._start = len(match.steps) if start is None else start
        self.hopeless = False  # The last search tried every way, and none meets the goal.

    @property
    def made(self) -> list[Any]:
        return [step.move for step in self.match.steps[self._start :] if step.seat == LEARNER]

    @property
    def met(self) -> bool:
        steps, goal = self.match.steps[self._start :], self.step.goal
        return goal is not None and goal.is_met(steps, self.match.seat_view(LEARNER), self._teacher)

    @property
    def spent(self) -> bool:
        """No more of the learner's moves are allowed."""
        allowed = self.step.within or max(1, len(self.step.do))
        return len(self.made) >= allowed or self.match.result is not None

    def reply(self) -> Step | None:
        """Makes a rival's move, if one is due and the step has one for it."""
        if LEARNER not in self.match.to_move:
            for text in self.step.replies:
                with contextlib.suppress(ValueError):
                    return play_scripted(self.match, text)
        return None

    def take_back(self) -> None:
        """All of it, unless the game was merely ended too soon."""
        if self.match.result and len(self.made) < (self.step.within or 0):
            self.match.undo()
            return
        while len(self.match.steps) > self._start:
            self.match.undo()

    def way(self) -> list[Any] | None:
        """Moves from here to the goal: what is left of the lesson's own, or else a short way."""
        self.hopeless = False
        left = [read_move(self.match, text) for text in self.step.do]
        made = self.made
        for move in made:
            with contextlib.suppress(ValueError):
                left.remove(move)
        for moves in (left, left[len(left) + len(made) - len(self.step.do) :]):
            if (end := self.after(moves)) and end.met:
                return moves
        return self._search()

    def after(self, moves: Sequence[Any]) -> "Attempt | None":
        """None if they cannot all be made."""
        trial = Attempt(self.step, self.match.copy(), self._teacher, self._start)
        for move in moves:
            if trial.met:
                break
            if trial.spent or trial.match.refusal(LEARNER, move):
                return None
            trial.match.play(LEARNER, move)
            for _ in range(_MOST_REPLIES):
                if trial.met or trial.spent or not trial.reply():
                    break
        return trial

    def _search(self) -> list[Any] | None:
        waiting: deque[tuple[Attempt, list[Any]]] = deque([(self, [])])
        tries = 0
        while waiting:
            attempt, moves = waiting.popleft()
            for move in attempt.match.seat_view(LEARNER).legal_moves:
                if (tries := tries + 1) > _MOST_TRIES:
                    return None
                after = attempt.after([move])
                if after and after.met:
                    return [*moves, move]
                if after and not after.spent:
                    waiting.append((after, [*moves, move]))
        self.hopeless = True
        return None

    def follow_the_script(self) -> None:
        """Plays the step as it is written. Raises ValueError if it does not work."""
        step = self.step
        if step.mistake and step.mistake.move:
            refusal = self.match.refusal(LEARNER, step.mistake.move)
            if refusal is None or refusal.rule != step.mistake.rule:
                found = f"by {refusal.rule!r}" if refusal else "at all"
                raise ValueError(
                    f"{step.mistake.move!r} should be refused by {step.mistake.rule!r}, not {found}"
                )
        for text in step.do:
            if self.met:
                raise ValueError(f"the goal is met before {text!r}")
            self.match.play(LEARNER, text)
            while not self.met and not self.spent and self.reply():
                pass
        if step.goal and not self.met:
            raise ValueError("the moves in `do` do not meet the goal")
