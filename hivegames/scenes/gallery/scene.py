"""Every component of a game, with a search, and one of them large with its words."""

import functools
import math
from collections.abc import Sequence

from pygame import Event, FRect

from hivegames.scenes import navigation, scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import dropdown
from hivegames.scenes.dialogs.onscreen_keyboard import spell
from hivegames.scenes.gallery import detail
from hivegames.scenes.gallery.contents import components_of, matches
from hivegames.scenes.scene import Scene
from hivegames.storage.packs.pack import Pack
from hivegames.storage.problem import Fault
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, Place
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.text_field import TextFields

_COLUMNS, _ROWS, _GAP, _SIDE = 5, 3, 8, 356
_EACH = _COLUMNS * _ROWS
_EVERYTHING, _AT_FAULT = "Everything", "With faults"


class GalleryScene(Scene):
    """It only shows. `PackScene` adds what changes a pack."""

    def __init__(self, app: App, title: str, pack: Pack | None) -> None:
        super().__init__(app)
        self._title, self._pack = title, pack
        self._fields = TextFields(functools.partial(spell, app))
        self._search, self._group, self._page = "", _EVERYTHING, 0
        self._place: Place | None = None
        self._all = components_of(pack) if pack else []
        self._narrow()

    @property
    def chosen(self) -> Component | None:
        return next((one for one in self._listed if one.place == self._place), None)

    def faults_of(self, component: Component) -> Sequence[Fault]:
        return ()

    def take_typing(self, event: Event) -> bool:
        return self._fields.handle(event)

    def pressed(self, spot: Hotspot | None) -> None:
        self._fields.pressed(spot)

    def left(self) -> None:
        self._fields.leave()

    def show(self, place: Place) -> None:
        """Chooses this component, and turns to it even if the search hid it."""
        self._place = place
        if self.chosen is None:
            self._search, self._group = "", _EVERYTHING
            self._narrow()
        if chosen := self.chosen:
            self._page = self._listed.index(chosen) // _EACH

    def draw(self, canvas: Canvas) -> None:
        room = scenery.sheet(canvas, self._title, 560)
        field = FRect(room.right - 260, room.top - 2, 260, 42)
        self._fields.draw(canvas, "search", field, self._search, "Search", self._look_for)
        groups = [_EVERYTHING, *dict.fromkeys(one.group for one in self._all)]
        groups[1:1] = [_AT_FAULT] * any(map(self.faults_of, self._all))
        choices, rect = [(g, g, "") for g in groups], field.move_to(width=210).move(-220, 0)
        dropdown(self.app, canvas, "group", rect, choices, self._group, self._keep_to)

        grid = FRect(room.left, room.top + 52, room.width - _SIDE - 14, room.height - 108)
        self._draw_grid(canvas, grid)
        side = FRect(room.right - _SIDE, grid.top, _SIDE, grid.height - _GAP)
        if chosen := self.chosen:
            detail.draw(canvas, side, chosen, self.faults_of(chosen))
        back = scenery.back_button(canvas, room, self.close)
        if (pages := math.ceil(len(self._listed) / _EACH)) > 1:
            scenery.pager(canvas, grid.right - _GAP, back, self._page, pages, self._turn)
        self._draw_foot(canvas, FRect(back.right + 10, back.top, 330, back.height), side)

    def _draw_foot(self, canvas: Canvas, row: FRect, side: FRect) -> None:
        """`row` is beside Back, and `side` the panel under which the rest of the foot lies."""
        if self._pack:
            to_paper = functools.partial(navigation.printing, self.app, self._pack)
            rect = row.move_to(width=130)
            elements.button(canvas, "print", rect, "Print", to_paper, icon="print", size=19)

    def _draw_grid(self, canvas: Canvas, grid: FRect) -> None:
        canvas.offer(Hotspot("grid", grid, scroll=lambda n: self._turn(-1 if n > 0 else 1, False)))
        if not self._listed:
            words = "Try fewer words, or choose Everything."
            scenery.nothing_yet(canvas, grid, "Nothing is like that", words)
        width, height = grid.width / _COLUMNS, grid.height / _ROWS
        for index, one in enumerate(self._listed[self._page * _EACH :][:_EACH]):
            row, column = divmod(index, _COLUMNS)
            corner = (grid.left + column * width, grid.top + row * height)
            cell = FRect(corner, (width - _GAP, height - _GAP))
            choose = functools.partial(self.show, one.place)
            elements.choice(canvas, spot_of(one), cell, one.place == self._place, choose)
            well = FRect(cell.left + 5, cell.top + 5, cell.width - 10, cell.height - 34)
            detail.draw_picture(canvas, well, one, bool(self.faults_of(one)), 3)
            at, style = (cell.centerx, cell.bottom - 17), theme.HEADING.sized(16)
            canvas.text(one.title, at, style, "centre", cell.width - 8)

    def _look_for(self, search: str) -> None:
        self._search, self._page, self._place = search, 0, None
        self._narrow()

    def _keep_to(self, group: str) -> None:
        self._group = group
        self._look_for(self._search)

    def _narrow(self) -> None:
        def is_wanted(one: Component) -> bool:
            at_fault = self._group == _AT_FAULT and bool(self.faults_of(one))
            return (at_fault or self._group in (_EVERYTHING, one.group)) and matches(
                one, self._search
            )

        if self._group == _AT_FAULT and not any(map(self.faults_of, self._all)):
            self._group = _EVERYTHING
        self._listed = [*filter(is_wanted, self._all)]
        self._page = min(self._page, max(0, len(self._listed) - 1) // _EACH)
        if self.chosen is None and self._listed:
            self._place = self._listed[self._page * _EACH].place

    def _turn(self, way: int, round_: bool = True) -> None:
        pages = math.ceil(len(self._listed) / _EACH)
        if pages and (round_ or 0 <= self._page + way < pages):
            self.show(self._listed[(self._page + way) % pages * _EACH].place)


def spot_of(component: Component) -> str:
    return ":".join(map(str, ("component", *component.place)))
