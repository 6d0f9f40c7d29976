"""The table of a race that is run side by side: a lane for each seat."""

import functools
from collections.abc import Callable
from typing import Any

from pygame import FRect

from hivegames import catalogue
from hivegames.core.game import Event
from hivegames.scenes.app import App
from hivegames.scenes.play.joining import Joining
from hivegames.session.prompts import Prompt
from hivegames.session.race import Phase, RaceSession
from hivegames.storage.settings import TEAM
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, Controls, Lane, kind_of
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.table import LANE_UNDO, AnyTable, Sheet
from hivegames.ui.widgets import callouts, elements, popups

_GAP, _WATCHED = 10, 200  # Bots and phones share a narrow column.
_TALLEST = 320


class LanesTable(AnyTable):
    def __init__(self, app: App, race: RaceSession, open_rule: Callable[[str], None]) -> None:
        super().__init__(race.port(), Host(app.controls, app.motion))
        self._app, self._race, self._open_rule = app, race, open_rule
        self.lanes = {
            seat: Lane(Controls(app.motion, app.sounds.play, crowded=True))
            for seat in range(len(race.seats))
        }
        self.joining = Joining(race, self.lanes, app.controls)
        self.tables: dict[int, AnyTable] = {}
        app.controls.unplugged.clear()

    def laid(self) -> "LanesTable":
        """With fresh tables. The devices keep their seats."""
        lay_lane = catalogue.table(self.port.pack.spec.name).lay_lane
        assert lay_lane is not None, "a game with a race has a table for one lane"
        for seat, lane in self.lanes.items():
            host = Host(lane.controls, self._app.motion, self._open_rule)
            self.tables[seat] = lay_lane(self._race.port(seat), host)
            lane.controls.callout = None
        return self

    def update(self) -> None:
        while self._app.controls.unplugged:
            self.joining.leave(self._app.controls.unplugged.pop())
        self.joining.follow_phones()
        for seat, lane in self.lanes.items():
            lane.controls.shared = self._race.seats[seat].kind == TEAM
            if not self._race.seats[seat].is_person:
                lane.devices = []
            # A dialog has one focus at a time, but here everybody's must be in sight.
            steered = (d for d in lane.devices if kind_of(d) in (KEYBOARD, GAMEPAD))
            self._app.controls.steering.update(steered)
        if self.joining.missing:
            self._race.gather()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("lanes", functools.partial(table_parts.wood, canvas))
        self._lay_out(canvas.rect)
        live = canvas.live
        for seat, lane in self.lanes.items():
            here = seat in self._race.racers and seat in self._at_computer
            canvas.live = live and self._race.under_way and here
            if here:
                lane.controls.device = next(iter(lane.devices), lane.controls.device)
            with canvas.in_lane(lane):
                self._draw_lane(canvas, seat, lane)
            if canvas.live:
                canvas.lanes.append(lane)
        canvas.live = live

    def _draw_lane(self, canvas: Canvas, seat: int, lane: Lane) -> None:
        self.tables[seat].draw(canvas)
        for rect in canvas.locate(LANE_UNDO):
            undo = functools.partial(self._race.undo, seat)
            why_not = self._race.why_not_undo(seat)
            look, tip = theme.BAR_BUTTON, Tip("Undo", self._race.words.undo)
            elements.button(canvas, "undo", rect, "", undo, look, "undo", 19, why_not, tip=tip)
        self.tables[seat].draw_above(canvas)
        if canvas.live:
            if lane.controls.callout:
                callouts.draw(canvas, lane.controls.callout)
            lane.controls.offer(canvas.hotspots, canvas.lit)
            popups.draw_tip(canvas)

    @property
    def _at_computer(self) -> list[int]:
        return [seat for seat in self._race.people if seat not in self._race.secrets.on_phones]

    def _lay_out(self, whole: FRect) -> None:
        people, top = self._at_computer, theme.BAR_HEIGHT + 6
        watched = [seat for seat in self.lanes if seat not in people]
        room = FRect(_GAP, top, whole.width - _GAP, whole.height - top - 6)
        width = (room.width - (_WATCHED + _GAP) * bool(watched)) // max(1, len(people))
        for place, seat in enumerate(people):
            self.lanes[seat].rect = FRect(room.left + place * width, top, width - _GAP, room.height)
        for place, seat in enumerate(watched):
            if people:
                pitch = min(_TALLEST, (room.height + _GAP) // len(watched))
                rect = FRect(
                    room.right - _GAP - _WATCHED, top + place * pitch, _WATCHED, pitch - _GAP
                )
            else:
                width = room.width // len(watched)
                rect = FRect(room.left + place * width, top, width - _GAP, room.height)
            self.lanes[seat].rect = rect

    def draw_above(self, canvas: Canvas) -> None:
        if self._race.phase is Phase.JOINING:
            self.joining.draw(canvas)

    def prompt(self, canvas: Canvas) -> Prompt:
        return Prompt(None, "Race!", self._race.words.side_by_side)

    def show(self, event: Event) -> None:
        for table in self.tables.values():
            table.show(event)

    def sheet(self, view: Any) -> Sheet:
        return self.tables[self.port.seat].sheet(view)

    def subtitle(self) -> str:
        return self.tables[0].subtitle()
