"""A game's list of lessons."""

import functools
import math

from pygame import FRect

from hivegames.core.spec import AnyRulesSpec
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.learn.coached import CoachedScene
from hivegames.scenes.learn.course import Course
from hivegames.scenes.learn.lesson import LessonScene
from hivegames.scenes.rulebook.scene import RulebookScene
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.scene import open_setup
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import Record
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_GAP = 12


class LearnScene(Scene):
    def __init__(self, app: App, spec: AnyRulesSpec) -> None:
        super().__init__(app)
        self._spec = spec
        self.course = Course(app, spec, self._scene_for)

    def _scene_for(self, course: Course, number: int) -> Scene:
        if course.lessons[number].coached:
            return CoachedScene.begin(self.app, course)
        return LessonScene(self.app, course, number)

    def draw(self, canvas: Canvas) -> None:
        course, count = self.course, len(self.course.lessons)
        room = scenery.sheet(canvas, f"Learn {self._spec.title}")
        done = sum(map(course.is_done, range(count)))
        words = canvas.text(
            f"{done} of {count} done", (room.right - 184, room.top + 18), theme.STRONG, "right"
        )
        track = FRect(words.left - 12 - 19 * count, room.top + 9, 19 * count, 18)
        table_parts.pips(canvas, track, done, count, "amber")
        scenery.rules_button(
            canvas, room, lambda: self.app.push(RulebookScene(self.app, course.pack))
        )

        top, numbers = room.top + 56, [*range(count)]
        if course.lessons[0].quick:
            self._draw_lesson(canvas, FRect(room.left, top, room.width, 76), numbers.pop(0))
            top += 76 + _GAP
        columns = 2 if len(numbers) <= 10 else 3
        rows = math.ceil(len(numbers) / columns)
        width, height = (room.width + _GAP) / columns, min(126, (room.bottom - 58 - top) / rows)
        for place, number in enumerate(numbers):
            column, row = divmod(place, rows)
            corner = (room.left + column * width, top + row * height)
            self._draw_lesson(canvas, FRect(corner, (width - _GAP, height - 8)), number)

        back = scenery.back_button(canvas, room, self.close)
        course.learner.draw_reset(canvas, FRect(back.right + 12, back.top, 180, 52))
        course.learner.draw(canvas, FRect(back.right + 212, back.top + 4, 300, 44))
        if (next_up := course.next_up) is None:
            label = "Play a game"
        else:
            label = (
                "Start"
                if course.lessons[next_up].quick
                else f"Start lesson {course.shown_as(next_up)}"
            )
        start = FRect(room.right - 388, room.bottom - 56, 388, 56)
        elements.button(canvas, "start", start, label, self._go_on, theme.MAIN, "play", 24)

    def _draw_lesson(self, canvas: Canvas, rect: FRect, number: int) -> None:
        course, spot_id = self.course, f"lesson:{self.course.shown_as(number)}"
        lesson, next_up = course.lessons[number], number == course.next_up
        elements.choice(canvas, spot_id, rect, next_up, functools.partial(course.open, number))
        size = min(76, rect.height - 26)
        canvas.sprite(lesson.sprite, (rect.left + 14 + size / 2, rect.centery - 2), size)
        left, style = rect.left + size + 28, theme.LABEL.sized(14 if rect.width < 400 else 16)
        style = style.inked(theme.INK if next_up else theme.SOFT_INK)
        room = rect.right - left - 12
        y = rect.centery - (canvas.height_of(lesson.about, style, room) + 28) / 2
        title = lesson.title if lesson.quick else f"{course.shown_as(number)}. {lesson.title}"
        canvas.text(title, (left, y + 11), theme.HEADING.sized(20), room=room - 26)
        canvas.paragraph(lesson.about, (left, y + 25), room, style)
        if course.is_done(number):
            marks.badge(canvas, "tick", (rect.right - 20, rect.top + 20), 26)

    def _go_on(self) -> None:
        if (next_up := self.course.next_up) is None:
            open_setup(self.app, self._spec)
        else:
            self.course.open(next_up)


def resume_coached(app: App, record: Record, autosaver: Autosaver) -> None:
    app.push(lessons := LearnScene(app, record.pack.spec))
    app.push(CoachedScene(app, lessons.course, record, autosaver))
