"""Works the running program as a hand would, by input events, on a clock of its own.

The tests and the screenshots both use it.
"""

import time
from collections.abc import Callable

import pygame
from pygame import Event, Vector2
from pygame.typing import Point

from hivegames.scenes.app import App
from hivegames.ui.input.controls import MOUSE

Target = str | Point  # A hotspot's id, or a point in units.
_PATIENCE = 120  # Real seconds to wait for a bot's worker, on however slow a machine.


def in_points(app: App, units: Point) -> Vector2:
    """Where a pointer must be, to be over this."""
    return Vector2(units).elementwise() / app.window.in_units((1, 1))


class Puppet:
    def __init__(self, app: App) -> None:
        self.app = app
        self._down = False
        self._pixel = (0, 0)
        self.wait(0)

    @property
    def words(self) -> str:
        """All the text on the top scene."""
        return " ".join(text.words for text in self.app.canvas.texts)

    def has(self, spot_id: str) -> bool:
        return spot_id in self.app.controls.hotspots

    def spots(self, prefix: str) -> list[str]:
        return [spot_id for spot_id in self.app.controls.hotspots if spot_id.startswith(prefix)]

    def where(self, target: Target) -> Vector2:
        if isinstance(target, str):
            return Vector2(self.app.controls.hotspots[target].rect.center)
        return Vector2(target)

    def send(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))
        self.app.frame(10)

    def _pixel_at(self, target: Target) -> tuple[int, int]:
        x, y = in_points(self.app, self.where(target))
        return round(x), round(y)

    def move(self, target: Target) -> None:
        self._pixel = self._pixel_at(target)
        self.send(pygame.MOUSEMOTION, pos=self._pixel, rel=(0, 0), buttons=(self._down, 0, 0))

    def press(self, target: Target) -> None:
        self.move(target)
        self._down = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel, button=pygame.BUTTON_LEFT)

    def release(self) -> None:
        self._down = False
        self.send(pygame.MOUSEBUTTONUP, pos=self._pixel, button=pygame.BUTTON_LEFT)

    def click(self, *targets: Target) -> None:
        for target in targets:
            self.take_care(MOUSE, self.app.window.in_units(self._pixel_at(target)))
            self.press(target)
            self.release()
            self.wait(0)

    def take_care(self, who: str, point: Vector2) -> None:
        """Waits for as long as a press there would be taken for a doubled one."""
        controls = self.app.controls.reached_by(who, point)
        while controls.is_doubled(who, point, next(iter(controls.under(point)), None)):
            self.wait(250)

    def right_click(self) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=self._pixel, button=pygame.BUTTON_RIGHT)

    def wheel(self, notches: int) -> None:
        self.send(pygame.MOUSEWHEEL, x=0, y=notches)

    def key(self, key: int, mod: int = 0) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=0)

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def pick_up(self, source: Target, turns: int = 0) -> None:
        start = self.where(source)
        self.press(start)
        self.move(start + (0, -8))
        for _ in range(turns):
            self.key(pygame.K_r)

    def drag(self, source: Target, target: Target, turns: int = 0) -> None:
        self.pick_up(source, turns)
        self.move(target)
        self.release()
        self.wait(800)

    def wait(self, milliseconds: float) -> None:
        """Two frames: one that starts whatever is due, and one at the end."""
        self.app.frame(0)
        self.app.frame(milliseconds)

    def wait_for(self, done: Callable[[], object], step: float = 500) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting, with this on screen: {self.words}")
            self.app.frame(step)
            time.sleep(0.001)

    def picture(self) -> pygame.Surface:
        return self.app.window.surface.copy()
