"""A row of everyone who has been entered, to tap."""

import functools
import math
from collections.abc import Callable, Collection, Sequence

from pygame import FRect

from hivegames.storage.players.people import Person
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks

_WIDTH, _WIDEST, _GAP, _MORE = 84, 116, 6, 44


class Roster:
    def __init__(self) -> None:
        self._page = 0
        self._wanted = ""

    def bring_into_view(self, person: str) -> None:
        self._wanted = person

    def draw(
        self,
        canvas: Canvas,
        row: FRect,
        people: Sequence[Person],
        chosen: Collection[str],
        tap: Callable[[Person], object],
    ) -> None:
        each = int((row.width + _GAP) // _WIDTH)
        if len(people) > each:
            each = int((row.width - _MORE) // _WIDTH)
            more, tip = FRect(row.right - _MORE, row.top, _MORE, row.height), Tip("More players")
            elements.button(canvas, "more-people", more, "", self._turn_page, icon="next", tip=tip)
        wanted = (n // each for n, person in enumerate(people) if person.id == self._wanted)
        self._page = next(wanted, self._page) % max(1, math.ceil(len(people) / each))
        self._wanted = ""
        first = self._page * each
        pitch = max(_WIDTH, min(_WIDEST, row.width / max(1, len(people))))
        for number, person in enumerate(people[first : first + each], first):
            rect = FRect(row.left + (number - first) * pitch, row.top, pitch - _GAP, row.height)
            picked = person.id in chosen
            elements.choice(
                canvas, f"person:{number}", rect, picked, functools.partial(tap, person)
            )
            elements.portrait(canvas, person.bee, (rect.centerx, rect.top + 31), 54)
            at, style = (rect.centerx, rect.bottom - 15), theme.HEADING.sized(15)
            canvas.text(person.name, at, style, "centre", rect.width - 6)
            if picked:
                marks.badge(canvas, "tick", (rect.right - 11, rect.top + 11), 19)

    def _turn_page(self) -> None:
        self._page += 1
