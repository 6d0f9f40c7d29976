"""One lesson, played on the real table."""

import pygame
from pygame import Event

from hivegames.core.positions import LEARNER
from hivegames.core.text.sentence import Sentence
from hivegames.scenes.app import App
from hivegames.scenes.learn.course import Course
from hivegames.scenes.play.bar import BarButton, draw_bar
from hivegames.scenes.play.table_scene import TableScene
from hivegames.scenes.results import ResultsButton
from hivegames.session.lesson import LessonSession
from hivegames.session.prompts import Prompt
from hivegames.teaching.positions import read_move
from hivegames.teaching.run import StepPhase
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import Reply, Saying
from hivegames.ui.input.hotspots import Role, Tip
from hivegames.ui.input.repeats import Context
from hivegames.ui.render.motion import Cue
from hivegames.ui.table import Gesture

_TO_LAND = 900  # Milliseconds between a move and the step that follows it by itself.
_NOTED = 2500  # For which it is said that the pieces have been set out anew.
_ENOUGH = "That is enough to play. Tips will tell you the rest, and the table stops a wrong move."
_NOT_QUITE = "That is allowed, but it is not what this step needs."
_NO_MISTAKE = "That move is allowed. This time, try the wrong one that the hand shows."


class LessonScene(TableScene):
    session: LessonSession
    urgent = (Role.REPLY,)

    def __init__(self, app: App, course: Course, number: int) -> None:
        super().__init__(app, LessonSession(course.pack, course.lessons[number], course.teacher))
        self.run = self.session.run
        self.finished = False
        self._course, self._number = course, number
        self._skipped: set[int] = set()  # The steps that asked for something.
        self._ticked = False
        self._asked_for_hand = False
        self._set_anew: Cue | None = None
        self._phase = self.run.phase
        self._scored: object = None  # The finished game whose results have been shown.

    def update(self, elapsed: float) -> None:
        self.let_time_pass(elapsed)
        run = self.run
        if callout := self.app.controls.callout:
            run.refused(callout.refusal.rule)
        if run.phase is not self._phase:
            if self._phase is StepPhase.MISSED:
                self._bring_into_view()
            self._phase = run.phase
            self.app.redraw()
            if run.phase is StepPhase.DONE:
                self._skipped.discard(run.index)
            if run.phase is StepPhase.DONE and run.step.goal:
                self.host.sound("score")
        if run.is_last and run.phase is StepPhase.DONE:  # It may be left without pressing Next.
            self._tick()
        if self._follows_by_itself and self.session.waited >= _TO_LAND:
            self._next()

    @property
    def _earned(self) -> bool:
        """Not by skipping a challenge, or all that there was to do."""
        steps = self.run.lesson.steps
        tasks = {number for number, step in enumerate(steps) if step.goal or step.mistake}
        challenged = any(steps[number].unaided for number in self._skipped)
        return not self._skipped or not (challenged or tasks <= self._skipped)

    def _tick(self) -> None:
        if self._earned and not self._ticked:
            self._ticked = True
            self._course.mark_done(self._number)

    @property
    def _follows_by_itself(self) -> bool:
        return self.run.goes_on_by_itself and not self.finished

    def context(self) -> Context:
        return Context(self, LEARNER, (self.port.decision, self.run.index, self.finished))

    def key(self, event: Event) -> None:
        if self.log_panel.key(event.key):
            return
        if event.key != pygame.K_ESCAPE:
            super().key(event)
        elif self.finished:
            self.close()
        elif not self.table.dismiss():
            detail = "It starts again from its beginning next time."
            self.host.confirm("Leave this lesson?", detail, "Leave", self.close)

    def draw(self, canvas: Canvas) -> None:
        run, session = self.run, self.session
        self.table.draw(canvas)
        again = None if run.has_moved else "Nothing to take back: you have not moved in this step."
        buttons = (
            BarButton("undo", "Undo", self._undo, Tip("Undo", "Start this step again."), again),
            BarButton("skip", "Skip", self._skip, Tip("Skip", "Leave out this step.")),
            self.rules_button,
            BarButton("learn", "Lessons", self.close, Tip("Lessons", "Back to the list.")),
        )
        prompt = self._prompt(canvas)
        if self._set_anew and self._set_anew.progress(canvas.motion, fade=True) < 1:
            prompt = prompt._replace(lead="On to the next step.")
        number, last = map(self._course.shown_as, (self._number, len(self._course.lessons) - 1))
        subtitle = f"Lesson {number} of {last}" if number else "In two minutes"
        draw_bar(canvas, session.pack.spec.title, subtitle, prompt, session.seats, None, buttons)
        self.table.draw_above(canvas)
        if self.finished:
            self.guide.draw(canvas, self._farewell())
        else:
            self._draw_step(canvas)
        self.draw_log(canvas)

    def _draw_step(self, canvas: Canvas) -> None:
        run = self.run
        # What has been done, or is being done by others, should be seen in full light.
        dim = run.phase in (StepPhase.READING, StepPhase.DOING) and not (
            run.has_moved or run.step.unaided
        )
        wrong = run.step.mistake is not None
        ring = not run.step.unaided  # A ring would give the answer away.
        gesture = self._gesture(canvas)
        self.guide.draw(canvas, self._saying(), run.step.look, gesture, dim, wrong, ring)

    def _prompt(self, canvas: Canvas) -> Prompt:
        phase = self.run.phase
        if self.finished:
            return Prompt(None, "Lesson done." if self._earned else "The lesson is over.")
        if phase is StepPhase.DOING and self.run.step.mistake:
            return Prompt(LEARNER, "Try it, and see.", "This one is wrong on purpose.")
        if phase is StepPhase.DOING:
            return self.table.prompt(canvas)
        if self.run.erred and phase is StepPhase.MISSED:
            return Prompt(LEARNER, "Yes, that one is allowed.")
        if phase is StepPhase.MISSED:
            return Prompt(
                LEARNER, "Not quite.", "That move is taken back, so that you can try again."
            )
        if phase in (StepPhase.WATCHING, StepPhase.REPLYING):
            return Prompt(None, "Watch the table.")
        if self._follows_by_itself:
            return Prompt(LEARNER, "Well done.")
        return Prompt(LEARNER, "Read the card.", Sentence("Then press Next{, or Enter}."))

    def _gesture(self, canvas: Canvas) -> Gesture | None:
        run, mistake = self.run, self.run.step.mistake
        if run.phase is not StepPhase.DOING or (run.step.unaided and not self._asked_for_hand):
            return None
        if mistake and mistake.gesture:
            return Gesture(mistake.gesture[0], next(iter(mistake.gesture[1:]), None))
        if run.step.goal and (gesture := self.table.gesture_for_several(run.way())):
            return gesture
        move = read_move(run.match, mistake.move) if mistake and mistake.move else run.next_move()
        return None if move is None else self.table.gesture(move, canvas.places)

    def _saying(self) -> Saying:
        run, step = self.run, self.run.step
        heading, words, badge = run.lesson.title, step.say, None
        replies = (
            [Reply("back", "", self._back, "previous", about="The step before")]
            if run.index
            else []
        )
        if run.phase is StepPhase.DONE or run.erred:
            heading = "Well done" if step.goal else "Now you know"
            words, badge = step.done or "That is just right.", "tick"
        elif run.phase is StepPhase.WATCHING:
            words = "Watch what happens on the table."
        elif run.phase is StepPhase.MISSED or run.missed:
            miss = step.miss or (_NO_MISTAKE if step.mistake else _NOT_QUITE)
            heading, badge = "Try again", "warn"
            words = miss if step.mistake else Sentence("{miss} {say}", miss=miss, say=step.say)
        # A press for Next might come just too late, and land on the next step.
        if run.phase in (StepPhase.READING, StepPhase.DONE) and not run.goes_on_by_itself:
            replies.append(Reply("next", "Next", self._next, "next", main=True))
        elif run.phase is StepPhase.DOING:
            replies.append(Reply("show", "Show me", self._show_me, "hint"))
        return Saying(heading, words, replies, badge, (run.index + 1, len(run.lesson.steps)))

    def _farewell(self) -> Saying:
        following = self._course.lessons[self._number + 1]
        if self.run.lesson.quick:
            ways = (
                Reply("more", "Lessons", self.close, "learn"),
                Reply("next", "Play now", self._course.play_for_real, "play", main=True),
            )
            return Saying("You are ready!", _ENOUGH, ways, "star")
        replies = (
            Reply("again", "Again", lambda: self._course.open(self._number, self), "undo"),
            Reply("next", "Next lesson", self._next_lesson, "next", main=True),
        )
        heading, badge = ("Lesson done!", "star") if self._earned else ("Skipped", None)
        return Saying(heading, f"Next: {following.title}. {following.about}", replies, badge)

    def _next(self) -> None:
        run = self.run
        if run.match.result and run.match.state != self._scored:
            self._scored = run.match.state
            self.show_results([ResultsButton("go-on", "Go on", "next", self._leave_results)])
        else:
            self._go_on()

    def _leave_results(self) -> None:
        self.app.scenes[-1].close()
        self._go_on()

    def _go_on(self, skipped: bool = False) -> None:
        if self.run.is_last:
            self.finished = True
            self._tick()
            if self._earned:
                self.host.sound("win")
        elif skipped:  # The next step's words take it that this one was done.
            self.run.go_to(self.run.index + 1)
        else:
            self.run.go_on()
        self._begin_step()

    def _back(self) -> None:
        self.run.go_to(self.run.index - 1)
        self._begin_step()

    def _begin_step(self) -> None:
        self._asked_for_hand = False
        self.app.controls.callout = None
        tables = self.session.fresh_tables
        self.session.follow_the_run()
        if self.session.fresh_tables != tables:
            self.app.fade()
            self._set_anew = Cue(_NOTED)
        self.let_time_pass(0)

    def _undo(self) -> None:
        self.finished = False
        self.run.try_again()

    def _show_me(self) -> None:
        self._asked_for_hand = True
        self._bring_into_view()
        self.guide.hand.show_again()
        if self.run.step.goal and self.run.next_move() is None:
            self.run.try_again()  # No way was found from here, but there is one from the start.

    def _bring_into_view(self) -> None:
        """The learner may have dragged the board away."""
        self.click(*(spot.id for spot in self.with_role(Role.FIT)))

    def _skip(self) -> None:
        run = self.run
        if self.finished:
            self._next_lesson()
        elif run.phase in (StepPhase.READING, StepPhase.DONE):
            self._go_on()
        else:
            self._skipped.add(run.index)
            self._go_on(skipped=True)

    def _next_lesson(self) -> None:
        self._course.open(self._number + 1, self)
