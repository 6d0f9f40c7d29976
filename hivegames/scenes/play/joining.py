"""Before a race side by side, each person claims a lane with a device of their own."""

import functools
from collections.abc import Mapping

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.text.words import listed
from hivegames.session.race import Phase, RaceSession
from hivegames.storage.settings import TEAM
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import KEYBOARD, MOUSE, TOUCH, Controls, Lane, kind_of
from hivegames.ui.input.hotspots import Role
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

PHONE = "phone"  # In place of a device, once a phone has said that it is ready.
_HOW = "Click or tap Join, or use Space or a gamepad’s A."
_TEAMMATES = "Teammates can join too."


class Joining:
    def __init__(self, race: RaceSession, lanes: Mapping[int, Lane], controls: Controls) -> None:
        self._race, self._lanes, self._controls = race, lanes, controls

    @property
    def missing(self) -> list[int]:
        return [seat for seat in self._race.still_racing if not self._lanes[seat].devices]

    def leave(self, device: str) -> None:
        for lane in self._lanes.values():
            lane.devices = [other for other in lane.devices if other != device]

    def join_by_phone(self, seat: int) -> None:
        self._lanes[seat].devices, self._race.changed = [PHONE], True

    def follow_phones(self) -> None:
        """A seat with a phone has no other device. With only phones, nobody need press Start."""
        race, on_phones = self._race, self._race.secrets.on_phones
        for seat, lane in self._lanes.items():
            lane.devices = [one for one in lane.devices if (one == PHONE) == (seat in on_phones)]
        if race.phase is Phase.JOINING and not self.missing and on_phones >= {*race.still_racing}:
            race.ready()

    def draw(self, canvas: Canvas) -> None:
        for seat in self._race.still_racing:
            room = self._lanes[seat].rect
            if seat in self._race.secrets.on_phones:
                words, icon = (
                    ("Not ready yet", "phone") if seat in self.missing else ("Ready", "tick")
                )
                look = replace(theme.NOTE, opacity=1)  # The lane has words of its own here.
                at, style = (room.centerx, room.centery + 6), theme.HEADING.inked(theme.CREAM)
                canvas.hide_text(around(at, room.width, 36))
                elements.note(canvas, words, at, icon=icon, look=look, style=style)
                continue
            card = around((room.centerx, room.top + 248), min(400, room.width - 20), 292)
            self._draw_card(canvas, card, seat)

    def _draw_card(self, canvas: Canvas, card: FRect, seat: int) -> None:
        who, devices = self._race.seats[seat], self._lanes[seat].devices
        joined = f"Playing with {listed(map(_named, devices))}. {_TEAMMATES * (who.kind == TEAM)}"
        rect = table_parts.cover(canvas, card, who, who.name, joined if devices else _HOW)
        for index, device in enumerate(devices):
            canvas.icon(kind_of(device), (card.left + 32, card.top + 32 + 34 * index), 30)
        if devices:
            marks.badge(canvas, "tick", (card.right - 30, card.top + 32), 30)
        label = "Join" if not devices else "Joined" if self.missing else "Start"
        look = theme.PLAIN_BUTTON if devices and self.missing else theme.MAIN
        press = functools.partial(self._press, rect, seat)
        role = None if devices else Role.FINISH
        spot_id = f"{'join' if self.missing else 'start'}:{seat}"
        elements.button(canvas, spot_id, rect, label, press, look, size=22, role=role)

    def _press(self, button: FRect, seat: int) -> None:
        device, lane = self._controls.device, self._lanes[seat]
        team = self._race.seats[seat].kind == TEAM
        seated = any(device in self._lanes[racer].devices for racer in self._race.still_racing)
        # Fingers can serve in every lane at once, so being in one says nothing about another.
        has_joined = device in lane.devices or (seated and device != TOUCH)
        if has_joined and not self.missing:
            self._race.ready()
        elif device in lane.devices:
            names = listed(self._race.seats[other].name for other in self.missing)
            self._controls.say_why(f"Not yet: waiting for {names} to join.", button)
        elif seated and device != TOUCH and not lane.devices:
            why = f"Each seat needs a device of its own: {_named(device)} is taken. With only one, "
            self._controls.say_why(why + "leave by the Menu and choose In turn.", button)
        elif lane.devices and self.missing and not team:
            self._controls.say_why("This seat is taken: join one that is free.", button)
        else:
            if device != TOUCH:
                self.leave(device)
            lane.devices = [*lane.devices, device] if team else [device]


def _named(device: str) -> str:
    return {MOUSE: "the mouse", KEYBOARD: "the keyboard", TOUCH: "fingers"}.get(device, device)
