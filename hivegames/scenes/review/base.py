"""What the two kinds of review share: a sheet, with a tab for each person."""

import functools

from pygame import FRect

from hivegames import catalogue
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.review.late_art import LateArt
from hivegames.scenes.scene import Scene
from hivegames.session.seats import seat_everyone, with_people_back
from hivegames.session.secrets import seats_of_people
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.losing import why_lost
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel

_WHY, _TITLE = 44, 440


class ReviewSheet(Scene):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        assert record.metadata.choices is not None
        choices = with_people_back(record.metadata.choices, record.metadata.hand_overs)
        self.record = record.with_metadata(choices=choices)
        self.seats = seat_everyone(choices.seats)
        self.reviewed = sorted(seats_of_people(record)) or [*range(len(self.seats))]
        self.seat = self.reviewed[0]
        self.art = LateArt()
        commentary = catalogue.teacher(record.pack.spec.name).commentary
        self._why_lost = functools.cache(functools.partial(why_lost, record.match, commentary))

    def left(self) -> None:
        self.art.close()

    def sheet(self, canvas: Canvas) -> tuple[FRect, FRect]:
        """The room between its heading and its foot, and the foot's beside Back."""
        room = self.art.sheet(canvas, f"{self.record.pack.spec.title}: the review")
        if self.reviewed[1:]:
            width = min(660, 150 * len(self.reviewed))
            tabs = [(seat, self.seats[seat].name, "") for seat in self.reviewed]
            rect = FRect(room.right - width, room.top - 2, width, 42)
            elements.segments(canvas, "seat", rect, tabs, self.seat, self._choose)
        back = scenery.back_button(canvas, room, self.close)
        foot = FRect(back.right + 20, back.top, room.right - back.right - 20, back.height)
        inside = FRect(room.left, room.top + 50, room.width, room.height - 114)
        if why := self._why_lost(self.seat):
            line = FRect(room.left + _TITLE, room.top - 4, room.width - _TITLE, 46)
            if self.reviewed[1:]:  # Their tabs are beside the title.
                line, inside = inside.move_to(height=_WHY - 6), inside.move(0, _WHY).clip(inside)
            _draw_why_lost(canvas, line, why)
        return inside, foot

    def _choose(self, seat: int) -> None:
        self.seat = seat


def _draw_why_lost(canvas: Canvas, rect: FRect, words: str) -> None:
    left = canvas.text("Why you lost", rect.midleft, theme.HEADING.inked(theme.WARNING)).right + 14
    style = info_panel.fitting(canvas, words, theme.BODY, rect.right - left, rect.height + 6)
    lines = canvas.wrap(words, style, rect.right - left)
    canvas.block(lines, (left, rect.centery), style, style.size + 4)
