"""The focus of the keyboard or of one gamepad: a pointer that steps from hotspot to hotspot.

Choosing is a click, so a piece is moved just as by two clicks of the mouse.
"""

import weakref

import pygame
from pygame import Event, Vector2

from hivegames.ui.controls import Controls
from hivegames.ui.devices import stops
from hivegames.ui.devices.listener import Listener, Listening
from hivegames.ui.devices.stops import Stop, Way
from hivegames.ui.motion import Motion

_FIRST_REPEAT, _REPEAT = 380, 95  # Milliseconds.
_OWN_THINGS = Vector2(500, 720)  # A player's own pieces lie along the bottom.


class Cursor:
    def __init__(self, name: str, controls: Controls, motion: Motion, scene: Listening) -> None:
        self.name = name
        self.here: Stop | None = None
        self.line = Vector2()  # Where the present run of steps in one direction began.
        self.way: Way | None = None
        self._main, self._motion, self._scene = controls, motion, scene
        self._held: Way | None = None
        self._until_repeat = 0.0
        self._looking_at: tuple[Listener, Controls] | None = None
        self._left_at = weakref.WeakKeyDictionary[Listener, str]()
        self._urgent: str | None = None
        self._back_to: Vector2 | None = None  # Where it was when something drew it away.
        self._lifted_at: Stop | None = None
        self._asked_for = frozenset[str]()

    @property
    def controls(self) -> Controls:
        return self._main.reached_by(self.name)

    @property
    def shown(self) -> bool:
        return self.name in self._main.steering

    @property
    def holding(self) -> bool:
        return self.name in self.controls.hands.grips

    def stops(self) -> list[Stop]:
        controls = self.controls
        grip = controls.hands.grips.get(self.name)
        return stops.stops(list(controls.hotspots.values()), controls.lit, grip)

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

    def go_on(self) -> None:
        """Presses the main button, as Enter does while there is no focus."""
        controls = self.controls
        if controls is self._main:
            self.send(pygame.K_RETURN)
        elif click := next((s.click for s in controls.hotspots.values() if s.main), None):
            click()

    def send(self, key: int) -> None:
        self._scene().key(Event(pygame.KEYDOWN, key=key, mod=0))

    def _wake(self) -> Stop | None:
        """Where it stands. None if it has only now come into sight, which is all that one does."""
        shown = self.shown
        self._main.hear_from(self.name, steered=True)
        self.follow()
        return self.here if shown else None

    def follow(self) -> None:
        """Keeps to its hotspot as that moves, and finds another if it has gone."""
        if not self.shown:
            self._looking_at = None
            return
        scene, controls = self._scene(), self.controls
        if not controls.hotspots:
            return  # The scene has changed, and has not been drawn yet.
        if self._looking_at != (scene, controls):
            if self._looking_at:
                self._looking_at[1].withdraw(self.name)
            self._looking_at, self.here, self._lifted_at = (scene, controls), None, None
            self._urgent = self._back_to = None
        urgent = next((id_ for id_ in scene.first_focus if id_ in controls.hotspots), None)
        lifted, before = self._lifted_at is not None, self._asked_for
        if not self.holding:
            self._asked_for = stops.asked_for(controls.hotspots.values(), controls.lit)
        unchanged = lifted or (urgent == self._urgent and self._asked_for == before)
        if self.holding == lifted and unchanged and self._stays():
            return
        every = self.stops()
        if stop := (
            self._after_handling(every)
            or self._drawn_to(every, urgent)
            or self._to_the_decision(every, frozenset() if lifted else before)
            or self._find(every)
        ):
            self._stand_on(stop, asked=False)
        else:
            self.here = None

    def _stays(self) -> bool:
        here, controls = self.here, self.controls
        if here is None or (spot := controls.hotspots.get(here.spot.id)) is None:
            return False
        point = here.point + spot.rect.center - here.spot.rect.center
        if next(iter(controls.under(point)), None) is not spot:
            return False
        self.here = Stop(spot, point, here.lit)
        if self.name not in controls.pointers or controls.pointers[self.name].position != point:
            controls.steer(self.name, point, asked=False)
        return True

    def _after_handling(self, every: list[Stop]) -> Stop | None:
        """A piece that is lifted leads to its targets, and one that is let go may lead home."""
        source, callout = self._lifted_at, self.controls.callout
        if self.holding and source is None and self.here:
            self._lifted_at = source = self.here
            targets = [stop for stop in every if stop.spot.takes_drops]
            cells = [stop for stop in targets if stop.spot.hexagonal and not stop.spot.piece]
            # A tile that is turned where it lies is most likely meant to stay there.
            grip = self.controls.hands.grips[self.name]
            if not (grip.turned_at and source.spot.takes_drops):
                if aim := self._scene().aim():
                    return stops.nearest(targets, Vector2(aim))
                brightest = max((stop.lit for stop in targets), default=0)
                lit = [stop for stop in targets if 0 < stop.lit == brightest]
                return stops.nearest(lit or cells or targets, source.point)
        elif source and not self.holding:
            self._lifted_at = None
            same = [s for s in every if s.spot.id == source.spot.id]
            if same and (callout or same[0].spot.rect == source.spot.rect):
                return same[0]
            if source.spot.piece and source.spot.piece.from_tray:
                tray = [s for s in every if s.spot.piece and s.spot.piece.from_tray]
                return stops.nearest(tray or [s for s in every if s.spot.main], source.point)
        return None

    def _drawn_to(self, every: list[Stop], urgent: str | None) -> Stop | None:
        if self.holding or urgent == self._urgent:
            return None
        was_there = self.here is not None and self.here.spot.id == self._urgent
        self._urgent = urgent
        if urgent is None:
            back, self._back_to = self._back_to, None
            if not was_there:
                return None
            asked = [stop for stop in every if stop.spot.id in self._asked_for]
            hand = [stop for stop in asked if not stop.spot.main] or asked
            return stops.nearest(hand, back or _OWN_THINGS) or _first(every)
        if self.here and not was_there:
            self._back_to = self.here.point
        remembered = (
            self.here is None and self._left_at.get(self._scene()) in self.controls.hotspots
        )
        return None if remembered else next((s for s in every if s.spot.id == urgent), None)

    def _to_the_decision(self, every: list[Stop], before: frozenset[str]) -> Stop | None:
        """When what is asked for changes, it leaves a place where there is nothing to do."""
        here, asked = self.here, self._asked_for
        if here is None or self.holding or asked == before or here.spot.id in asked:
            return None
        if here.spot.id == self._urgent or not self._scene().at_table:
            return None
        new = [stop for stop in every if stop.spot.id in (asked - before or asked)]
        # A hand makes the decision, and a button only ends it.
        return stops.nearest([stop for stop in new if not stop.spot.main] or new, here.point)

    def _find(self, every: list[Stop]) -> Stop | None:
        wanted = self.here.spot.id if self.here else self._left_at.get(self._scene())
        same = next((stop for stop in every if stop.spot.id == wanted), None)
        return same or (stops.nearest(every, self.here.point) if self.here else _first(every))

    def _stand_on(self, stop: Stop, asked: bool) -> None:
        self.here, self.way = stop, None
        self._left_at[self._scene()] = stop.spot.id
        self.controls.steer(self.name, stop.point, asked)
        self._motion.wake_in(0)


def _first(every: list[Stop]) -> Stop | None:
    ready = [stop for stop in every if stop.spot.piece and stop.spot.piece.ready]
    mains = (stop for stop in every if stop.spot.main and not stop.spot.idle)
    others = iter(stops.round_of(every, False) or every)
    lit = [stop for stop in every if stop.lit and stop.spot.click]
    return stops.nearest(ready or lit, _OWN_THINGS) or next(mains, None) or next(others, None)
