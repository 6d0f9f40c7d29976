"""What the keys and buttons do with a focus: it steps from hotspot to hotspot, and chooses.

Choosing is a click, so a piece is moved just as by two clicks of the mouse.
"""

import pygame
from pygame import Event, Vector2

from hivegames.ui.input.controls import Controls
from hivegames.ui.input.devices import stops
from hivegames.ui.input.devices.focus import Focus
from hivegames.ui.input.devices.listener import Listening
from hivegames.ui.input.devices.stops import Stop, Way
from hivegames.ui.input.repeats import GO_ON
from hivegames.ui.render.motion import Motion

_FIRST_REPEAT, _REPEAT = 380, 95  # Milliseconds.


class Cursor(Focus):
    def __init__(self, name: str, controls: Controls, motion: Motion, scene: Listening) -> None:
        super().__init__(name, controls, motion, scene)
        self._held: Way | None = None
        self._until_repeat = 0.0

    def step(self, way: Way) -> None:
        """It goes on stepping until `let_up`."""
        self._held, self._until_repeat = way, _FIRST_REPEAT
        if here := self._wake():
            line = self.line if way == self.way else here.point
            self._stand_on(stops.towards(self.stops(), here, way, line), asked=True)
            self.line, self.way = line, way

    def let_up(self, way: Way) -> None:
        self._held = None if way == self._held else self._held

    def stand_still(self) -> None:
        self._held = None

    def repeat(self, elapsed: float) -> bool:
        self._until_repeat -= elapsed
        if self._held is None or self._until_repeat > 0:
            return False
        self.press_way(self._held)
        self._until_repeat = _REPEAT
        return True

    def press_way(self, way: Way) -> None:
        """Sideways on a slider it slides, and otherwise it steps."""
        nudge = self.here.spot.nudge if self.shown and self.here and way[0] else None
        if nudge and self.here and self.here.spot.id in self.controls.hotspots:
            self._held, self._until_repeat = way, _FIRST_REPEAT
            nudge(way[0])
        else:
            self.step(way)

    def tab(self, step: int) -> None:
        if here := self._wake():
            ring = stops.round_of(self.stops(), self.holding)
            self._stand_on(stops.following(ring, here, step), asked=True)

    def choose(self) -> None:
        here, controls = self._wake(), self.controls
        if here is None and self._main.crowded and self.here:
            # A newcomer's first press is for joining, and not only for showing a focus.
            main = self._scene().main_button()
            here = self.here if main and main.id == self.here.spot.id else None
        if here is None:
            self._scene().pressed(None)  # It skips whatever is being waited for.
        elif not here.spot.slide:
            self._scene().pressed(controls.press(self.name, here.point))
            controls.release(self.name, here.point, inside=True)

    def turn(self, sixths: int) -> None:
        if self._wake():
            self.controls.turn(self.name, sixths)

    def zoom(self, notches: float) -> None:
        """Where there is no board, it scrolls."""
        spots = list(self.controls.hotspots.values())
        if board := next((spot for spot in spots if spot.zoom), None):
            inside = self.shown and self.here and board.holds(self.here.point)
            at = self.here.point if self.here and inside else Vector2(board.rect.center)
            self.controls.zoom(notches, at)
        elif scroll := next((spot.scroll for spot in reversed(spots) if spot.scroll), None):
            scroll(notches)

    def pan(self, moved: Vector2) -> None:
        """It moves the mascot's card if it stands on that, and otherwise the board."""
        controls = self.controls
        under = controls.under(self.here.point) if self.shown and self.here else []
        boards = (spot for spot in controls.hotspots.values() if spot.zoom)
        if pan := next((spot.pan for spot in (*under, *boards) if spot.pan), None):
            pan(moved)

    def cancel(self) -> bool:
        """Puts back its piece, or closes a callout. False if there was neither."""
        controls = self.controls
        if controls is self._main:
            held = controls.let_go()
        else:
            held = controls.hands.grips.pop(self.name, None) is not None
        shown, controls.callout = controls.callout, None
        return held or shown is not None

    def go_on(self) -> bool:
        """Presses the main button. False if there is none."""
        controls = self.controls
        mains = (spot for spot in controls.hotspots.values() if spot.main)
        spot = self._scene().main_button() if controls is self._main else next(mains, None)
        if spot:
            if self._main.crowded:  # The button may need to know who pressed it.
                self._main.hear_from(self.name, steered=True)
            controls.go_on(self.name, spot)
        return spot is not None or self._go_to_main_button()

    def _go_to_main_button(self) -> bool:
        """One that is not pressed from afar takes the focus, and the next press is for it."""
        if not self._scene().at_table or self.controls.hands.grips:
            return False
        stop = next((stop for stop in self.stops() if stop.spot.main and not stop.spot.idle), None)
        if stop is None:
            return False
        if (here := self._wake()) and here.spot.id == stop.spot.id:
            self.controls.go_on(self.name, stop.spot)
        elif not self.controls.repeats.blocks(self.name, GO_ON, stop.spot, holding=False):
            self._stand_on(stop, asked=True)
        return True

    def send(self, key: int) -> None:
        self._scene().key(Event(pygame.KEYDOWN, key=key, mod=0))

    def _wake(self) -> Stop | None:
        """Where it stands. None if it has only now come into sight, which is all that one does."""
        shown = self.shown
        self._main.hear_from(self.name, steered=True)
        self.follow()
        return self.here if shown else None
