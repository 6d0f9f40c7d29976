"""Puppets that use a device other than the mouse. Like a player, they look before each press."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import pygame
from pygame import Vector2

from build_scripts.puppet import Puppet, Target
from hivegames.ui.input.controls import TOUCH, Controls
from hivegames.ui.input.devices import stops
from hivegames.ui.input.devices.cursor import Cursor
from hivegames.ui.input.devices.stops import DOWN, LEFT, RIGHT, UP, Stop, Way

Press = Way | str
_KEYS: dict[Press, tuple[int, int]] = {
    **{way: (key, 0) for way, key in ((UP, pygame.K_UP), (DOWN, pygame.K_DOWN))},
    **{way: (key, 0) for way, key in ((LEFT, pygame.K_LEFT), (RIGHT, pygame.K_RIGHT))},
    "next": (pygame.K_TAB, 0),
    "previous": (pygame.K_TAB, pygame.KMOD_SHIFT),
    "choose": (pygame.K_SPACE, 0),
    "turn": (pygame.K_r, 0),
    "back": (pygame.K_ESCAPE, 0),
    "go on": (pygame.K_e, 0),
    "menu": (pygame.K_ESCAPE, 0),
}
_BUTTONS: dict[Press, int] = {
    UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "next": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "previous": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "choose": pygame.CONTROLLER_BUTTON_A,
    "turn": pygame.CONTROLLER_BUTTON_X,
    "back": pygame.CONTROLLER_BUTTON_B,
    "go on": pygame.CONTROLLER_BUTTON_Y,
    "menu": pygame.CONTROLLER_BUTTON_START,
}
_MOST_PRESSES = 60


class Steering:
    """The keyboard, or with a number, that gamepad. Pads must first be used in order."""

    def __init__(self, puppet: Puppet, pad: int | None = None) -> None:
        self._puppet, self._pad = puppet, pad
        self.presses = 0

    @property
    def cursor(self) -> Cursor:
        return self._puppet.app.devices.cursors[self._pad or 0]

    def press(self, *presses: Press) -> None:
        for press in presses:
            self.presses += 1
            if press == "choose" and self._is_awake and self.cursor.here:
                self._puppet.take_care(self.cursor.name, self.cursor.here.point)
            if self._pad is None:
                self._puppet.key(*_KEYS[press])
                continue
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self._puppet.send(kind, instance_id=self._pad, button=_BUTTONS[press])

    @property
    def _is_awake(self) -> bool:
        return len(self._puppet.app.devices.cursors) > (self._pad or 0) and self.cursor.shown

    def wake(self) -> None:
        if not self._is_awake:
            self.press("next")

    def go_to(self, target: str | Callable[[Stop], bool]) -> None:
        arrived = target if callable(target) else lambda stop: stop.spot.id == target
        self.wake()
        for _ in range(_MOST_PRESSES):
            press = next((press for stop, press in self.ways() if arrived(stop)), "")
            if press is None:
                return
            if not press:
                raise LookupError(f"no keys lead to {target}")
            self.press(press)
        raise LookupError(f"the focus never comes to {target}")

    def click(self, *spot_ids: str) -> None:
        for spot_id in spot_ids:
            self.go_to(spot_id)
            self.press("choose")
            self._puppet.wait(0)

    def carry(self, source: str, target: Callable[[], Vector2], turns: int = 0) -> None:
        """`target` is asked once the piece is in hand, since some places appear only then."""
        self.click(source)
        if self.cursor.holding:
            self.press(*["turn"] * turns)
            self.go_to(_taking_drops_at(self.cursor.controls, target()))
            self.press("choose")

    def ways(self) -> Iterator[tuple[Stop, Press | None]]:
        """Each place that presses can reach, the nearest first, with the first of those presses."""
        cursor = self.cursor
        assert cursor.here is not None, "there is no focus"
        yield cursor.here, None
        every = cursor.stops()
        ring = stops.round_of(every, cursor.holding)
        queue: deque[Any] = deque([(cursor.here, cursor.line, cursor.way, None)])
        seen = {cursor.here.spot.id}
        while queue:
            here, line, last, first = queue.popleft()
            steps: list[tuple[Press, Stop, Vector2]] = [
                (name, stops.following(ring, here, step), line)
                for name, step in (("next", 1), ("previous", -1))
            ]
            for way in (UP, DOWN) if here.spot.nudge else (UP, DOWN, LEFT, RIGHT):
                straight = line if way == last else here.point
                steps.append((way, stops.towards(every, here, way, straight), straight))
            for press, stop, straight in steps:
                if stop.spot.id not in seen:
                    yield stop, first or press
                    seen.add(stop.spot.id)
                    queue.append((stop, straight, press, first or press))


def _taking_drops_at(controls: Controls, point: Vector2) -> Callable[[Stop], bool]:
    under = [spot for spot in controls.under(point) if spot.takes_drops and not spot.zoom]
    assert under, f"nothing takes a drop at {point}"
    smallest = [spot.id for spot in under if spot.hexagonal] or [under[0].id]
    return lambda stop: stop.spot.id in smallest or stop.spot.id == under[0].id


class Finger:
    def __init__(self, puppet: Puppet, number: int = 0) -> None:
        self._puppet, self._number = puppet, number
        self._at = Vector2()

    def down(self, point: Vector2) -> None:
        self._send(pygame.FINGERDOWN, point)

    def move(self, point: Vector2) -> None:
        self._send(pygame.FINGERMOTION, point)

    def up(self) -> None:
        self._send(pygame.FINGERUP, self._at)

    def tap(self, point: Vector2) -> None:
        self.down(point)
        self.up()

    def click(self, *spot_ids: str) -> None:
        for spot_id in spot_ids:
            self._puppet.take_care(TOUCH, self._puppet.where(spot_id))
            self.tap(self._puppet.where(spot_id))
            self._puppet.wait(0)

    def carry(self, source: Target, target: Callable[[], Vector2], turns: int = 0) -> None:
        self.down(start := self._puppet.where(source))
        self.move(start - (0, 16))
        for _ in range(turns):
            Finger(self._puppet, self._number + 1).tap(start - (0, 150))
        self.move(target())
        self.up()

    def _send(self, kind: int, point: Vector2) -> None:
        self._at, (width, height) = point, self._puppet.app.canvas.rect.size
        place = {"x": point.x / width, "y": point.y / height}
        self._puppet.send(kind, touch_id=1, finger_id=self._number, **place)
