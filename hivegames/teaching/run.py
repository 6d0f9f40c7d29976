"""A lesson under way: which step it is on, and how the learner is getting on with that."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from hivegames.core.match import Match, Step
from hivegames.core.positions import LEARNER
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.attempt import Attempt
from hivegames.teaching.lessons import Lesson, LessonStep
from hivegames.teaching.positions import TableSetup, play_scripted
from hivegames.teaching.teacher import AnyTeacher


class StepPhase(Enum):
    WATCHING = auto()  # Moves are being made for the learner to see.
    READING = auto()
    DOING = auto()
    REPLYING = auto()  # A rival is to move in mid-step.
    MISSED = auto()  # A legal move fell short, and is about to be taken back.
    DONE = auto()


class LessonRun:
    def __init__(self, lesson: Lesson, pack: Pack, teacher: AnyTeacher) -> None:
        """Raises ValueError if the lesson does not play as it is written."""
        self.lesson = lesson
        self._teacher = teacher
        self._scripted = scripted_starts(lesson, pack, teacher)
        self.tables_set = 0  # Counts the times that the pieces have been set out anew.
        self.match = self._scripted[0]
        self.go_to(0)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def table_setup(self) -> TableSetup:
        """The one that the table was last set from."""
        earlier = reversed(self.lesson.steps[: self.index + 1])
        return next((step.table for step in earlier if step.table), self.lesson.table)

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def may_move(self) -> bool:
        """After a refusal too, so that the table shows what would have been right."""
        return self.phase is StepPhase.DOING or (self.phase is StepPhase.DONE and self.erred)

    @property
    def goes_on_by_itself(self) -> bool:
        """The step is done, and has nothing more to say."""
        return self.phase is StepPhase.DONE and not (self.step.done or self.step.mistake)

    @property
    def has_moved(self) -> bool:
        return bool(self._attempt.made)

    def go_to(self, index: int) -> None:
        """Sets the table as the lesson has it at that step."""
        self.match = self._scripted[index].copy()
        self.tables_set += 1
        self._begin(index)

    def go_on(self) -> None:
        """The table stays as the learner left it, if the next step can be played from there."""
        index = self.index + 1
        step = self.lesson.steps[index]
        if step.table or not self._can_play(step):
            self.go_to(index)
        else:
            self._begin(index)

    def _begin(self, index: int) -> None:
        self.index = index
        self.missed = False  # A move has just been taken back for falling short.
        self.erred = False  # The invited mistake has been made.
        self._to_watch = list(self.step.watch)
        self._hand_over()

    def _hand_over(self) -> None:
        self._attempt = Attempt(self.step, self.match, self._teacher)
        self._way: tuple[Any, list[Any] | None] | None = None
        asks = self.step.goal or self.step.mistake
        self.phase = (
            StepPhase.WATCHING if self._to_watch else StepPhase.DOING if asks else StepPhase.READING
        )

    def _can_play(self, step: LessonStep) -> bool:
        match = self.match.copy()
        try:
            for text in step.watch:
                play_scripted(match, text)
            if step.goal:
                return Attempt(step, match, self._teacher).way() is not None
            Attempt(step, match, self._teacher).follow_the_script()
        except ValueError:
            return False
        return True

    def play(self, moves: Sequence[Any]) -> list[Step]:
        """The learner's legal moves, made with one gesture."""
        steps = [self.match.play(LEARNER, move) for move in moves]
        self.missed = False
        self._judge()
        return steps

    def refused(self, rule: str) -> None:
        if self.phase is StepPhase.DOING and self.step.mistake and self.step.mistake.rule == rule:
            self.phase, self.erred = StepPhase.DONE, True

    def move_for_them(self) -> list[Step]:
        """Makes the next move that is to be watched, or a rival's reply."""
        if self.phase is StepPhase.WATCHING:
            step = play_scripted(self.match, self._to_watch.pop(0))
            self._hand_over()
            return [step]
        reply = self._attempt.reply()
        self._judge()
        if reply is None:
            self.phase = StepPhase.MISSED
        return [reply] if reply else []

    def _judge(self) -> None:
        if self._attempt.met:
            self.phase = StepPhase.DONE
        elif self._attempt.spent:
            self.phase = StepPhase.MISSED
        elif LEARNER not in self.match.to_move:
            self.phase = StepPhase.REPLYING
        elif self.next_move() is None and self._attempt.hopeless:
            self.phase = StepPhase.MISSED
        else:
            self.phase = StepPhase.DOING

    def try_again(self) -> None:
        self.missed = self.phase is StepPhase.MISSED
        self._attempt.take_back()
        self.phase = StepPhase.DONE if self.erred else StepPhase.DOING

    def way(self) -> list[Any]:
        """Moves that lead to the goal, or none if no way is found from here."""
        if self._way is None or self._way[0] is not self.match.state:
            self._way = (self.match.state, self._attempt.way())
        return self._way[1] or []

    def next_move(self) -> Any:
        return next(iter(self.way()), None)


def scripted_starts(lesson: Lesson, pack: Pack, teacher: AnyTeacher) -> list[Match]:
    """The position at the start of each step, if the learner does just as they are shown."""
    match, starts = lesson.table.match(pack, teacher), []
    for number, step in enumerate(lesson.steps, 1):
        try:
            match = step.table.match(pack, teacher) if step.table else match
            starts.append(match.copy())
            for text in step.watch:
                play_scripted(match, text)
            Attempt(step, match, teacher).follow_the_script()
        except ValueError as error:
            raise ValueError(f"step {number}: {error}") from None
    return starts
