"""Where the keyboard or one gamepad stands, and where it goes by itself as the screen changes."""

import weakref

from pygame import Vector2

from hivegames.ui.input.controls import Controls
from hivegames.ui.input.devices import stops
from hivegames.ui.input.devices.listener import Listener, Listening
from hivegames.ui.input.devices.stops import Stop, Way
from hivegames.ui.render.motion import Motion

_OWN_THINGS = Vector2(500, 720)  # A player's own pieces lie along the bottom.


class Focus:
    def __init__(self, name: str, controls: Controls, motion: Motion, scene: Listening) -> None:
        self.name = name
        self.here: Stop | None = None
        self.line = Vector2()  # Where the present run of steps in one direction began.
        self.way: Way | None = None
        self._main, self._motion, self._scene = controls, motion, scene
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
            # The whole card may have gone from under it, though it stood on another button.
            if not was_there and (not self.here or self.here.spot.id in self.controls.hotspots):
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
    # A locked button will do, for a wait: one press too many on Undo would cost more.
    mains = iter(sorted((stop for stop in every if stop.spot.main), key=lambda s: s.spot.idle))
    others = iter(stops.round_of(every, False) or every)
    lit = [stop for stop in every if stop.lit and stop.spot.click]
    return stops.nearest(ready or lit, _OWN_THINGS) or next(mains, None) or next(others, None)
