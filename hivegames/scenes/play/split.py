"""The table of a race that is run side by side: a lane for each seat."""

import functools
from collections.abc import Sequence

from pygame import FRect

from hivegames.core.game import Event
from hivegames.core.side import AnySide
from hivegames.files.settings import TEAM
from hivegames.scenes.app import App
from hivegames.scenes.play.hosting import TableScene
from hivegames.scenes.play.joining import Joining
from hivegames.scenes.play.lanes import LaneHost, LaneSitting
from hivegames.scenes.play.race import Phase, RaceSession
from hivegames.ui import callouts, furniture, popups, theme, widgets
from hivegames.ui.canvas import Canvas
from hivegames.ui.controls import GAMEPAD, KEYBOARD, Controls, Lane, kind_of
from hivegames.ui.hotspots import Tip
from hivegames.ui.table import Prompt, Sheet, Table, TableModule

_GAP, _BOTS = 10, 200  # The bots share a narrow column.
_TALLEST_BOT = 320


class Split(Table):
    def __init__(self, app: App, race: RaceSession, scene: TableScene) -> None:
        super().__init__(race, scene)
        self._app, self._race, self._scene = app, race, scene
        self.lanes = {
            seat: Lane(Controls(app.motion, app.sounds.play, crowded=True))
            for seat in range(len(race.seats))
        }
        self._joining = Joining(race, self.lanes, app.controls)
        self.tables: dict[int, Table] = {}
        app.controls.unplugged.clear()

    def laid(self, module: TableModule) -> "Split":
        """With fresh tables. The devices keep their seats."""
        self.tables = {
            seat: module.lay_lane(LaneSitting(self._race, seat), LaneHost(self._scene, lane))
            for seat, lane in self.lanes.items()
        }
        for lane in self.lanes.values():
            lane.controls.callout = None
        return self

    def update(self) -> None:
        while self._app.controls.unplugged:
            self._joining.leave(self._app.controls.unplugged.pop())
        for seat, lane in self.lanes.items():
            lane.controls.shared = self._race.seats[seat].kind == TEAM
            if not self._race.seats[seat].is_person:
                lane.devices = []
            # A dialog has one focus at a time, but here everybody's must be in sight.
            steered = (d for d in lane.devices if kind_of(d) in (KEYBOARD, GAMEPAD))
            self._app.controls.steering.update(steered)
        if self._joining.missing:
            self._race.gather()

    def draw(self, canvas: Canvas) -> None:
        canvas.layer("lanes", functools.partial(furniture.wood, canvas))
        self._lay_out(canvas.rect)
        live = canvas.live
        for seat, lane in self.lanes.items():
            canvas.live = live and self._race.under_way and seat in self._race.racers
            lane.controls.device = next(iter(lane.devices), lane.controls.device)
            with canvas.in_lane(lane):
                self._draw_lane(canvas, seat, lane)
            if canvas.live:
                canvas.lanes.append(lane)
        canvas.live = live

    def _draw_lane(self, canvas: Canvas, seat: int, lane: Lane) -> None:
        self.tables[seat].draw(canvas)
        for rect in canvas.locate("lane:undo"):
            undo = functools.partial(self._race.undo_for, seat)
            why_not = self._race.why_not_undo_for(seat)
            look, tip = theme.BAR_BUTTON, Tip("Undo", "Take back your last tile.")
            widgets.button(canvas, "undo", rect, "", undo, look, "undo", 19, why_not, tip=tip)
        self.tables[seat].draw_above(canvas)
        if canvas.live:
            if lane.controls.callout:
                callouts.draw(canvas, lane.controls.callout)
            lane.controls.offer(canvas.hotspots, canvas.lit)
            popups.draw_tip(canvas)

    def _lay_out(self, whole: FRect) -> None:
        people, top = self._race.people, theme.BAR_HEIGHT + 6
        bots = [seat for seat in self.lanes if seat not in people]
        room = FRect(_GAP, top, whole.width - _GAP, whole.height - top - 6)
        width = (room.width - (_BOTS + _GAP) * bool(bots)) // max(1, len(people))
        for place, seat in enumerate(people):
            self.lanes[seat].rect = FRect(room.left + place * width, top, width - _GAP, room.height)
        for place, seat in enumerate(bots):
            if people:
                pitch = min(_TALLEST_BOT, (room.height + _GAP) // len(bots))
                rect = FRect(room.right - _GAP - _BOTS, top + place * pitch, _BOTS, pitch - _GAP)
            else:
                width = room.width // len(bots)
                rect = FRect(room.left + place * width, top, width - _GAP, room.height)
            self.lanes[seat].rect = rect

    def draw_above(self, canvas: Canvas) -> None:
        if self._race.phase is Phase.JOINING:
            self._joining.draw(canvas)

    def due_buttons(self) -> Sequence[str]:
        return [f"join:{seat}" for seat in self._joining.missing]

    def prompt(self, canvas: Canvas) -> Prompt:
        return Prompt(None, "Race!", "The first to place every tile and call ends the round.")

    def show(self, event: Event) -> None:
        for table in self.tables.values():
            table.show(event)

    def tell(self, event: Event) -> Prompt | None:
        return self.tables[0].tell(event)

    def sheet(self, side: AnySide) -> Sheet:
        return self.tables[side.seat].sheet(side)

    def subtitle(self) -> str:
        return self.tables[0].subtitle()

    def shout(self, move_text: str) -> str | None:
        return self.tables[0].shout(move_text)
