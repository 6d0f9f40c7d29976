"""Bees in the air: along the path of a move, and off the board when their seat has finished."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace
from pygame import Vector2

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.tuples import without
from hivegames.games.nectar.rules.events import Flew
from hivegames.games.nectar.rules.state import Bee, Tokens
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import UPRIGHT, Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board.piece_layer import Appearance, PiecePlace, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.motion import Cue

# Milliseconds.
_PER_CELL, _LONGEST = 260, 900
_BEFORE_LEAVING, _APART, _LEAVING = 350, 200, 1500
_WAKE = 9  # Dots behind a bee that is leaving.


@dataclass
class _Flight:
    event: Flew
    cue: Cue
    done: float = 0


@dataclass
class _Leaver:
    bee: Bee
    cue: Cue
    done: float = 0


class Flights:
    def __init__(self, inputs: NectarInput, art: Art) -> None:
        self._inputs, self._art, self._camera = inputs, art, inputs.camera
        self._flights: dict[keys.Bee, _Flight] = {}
        self._landing: set[keys.Bee] = set()  # In this frame.
        self._last_seen: dict[keys.Bee, Bee] = {}  # A finished seat’s bees are gone from the state.
        self.leaving: list[_Leaver] = []

    def begin(self, event: Flew) -> float:
        """Returns how long the flight will take to show."""
        key = keys.of(event.bee)
        self._last_seen[key] = replace(event.bee, cell=event.path[-1])
        if self._inputs.by_hand and self._inputs.port.seats[key.seat].is_person:
            return 0
        duration = min(_LONGEST, 140 + _PER_CELL * (len(event.path) - 1))
        self._flights[key] = _Flight(event, Cue(duration))
        return duration

    def leave(self, seat: int, delay: float) -> float:
        """Returns how long it will be until the last of its bees has gone."""
        swarm = [bee for bee in self._last_seen.values() if bee.seat == seat and bee.cell]
        delay += _BEFORE_LEAVING
        for index, bee in enumerate(swarm):
            self.leaving.append(_Leaver(bee, Cue(_LEAVING, delay + index * _APART)))
        return delay + len(swarm) * _APART + _LEAVING

    def follow(self, canvas: Canvas) -> None:
        """Moves everything on, and drops what is over or has been taken back."""
        board = self._inputs.board
        for leaver in self.leaving:
            leaver.done = leaver.cue.progress(canvas.motion, fade=True)
        self.leaving = [
            one for one in self.leaving if one.done < 1 and one.bee.seat in board.finished
        ]
        self._last_seen = {keys.of(b): b for b in (*board.bees, *(one.bee for one in self.leaving))}
        self._landing.clear()
        for key, flight in list(self._flights.items()):
            flight.done, bee = flight.cue.progress(canvas.motion), self._last_seen.get(key)
            if flight.done == 1 or bee is None or bee.cell != flight.event.path[-1]:
                del self._flights[key]
                self._landing.add(key)

    def standing(self) -> list[Bee]:
        """The bees that are on their cells, as far as the eye can tell."""
        waiting = (one.bee for one in self.leaving if not one.done)
        bees = (*self._inputs.board.bees, *waiting)
        return [bee for bee in bees if bee.cell and keys.of(bee) not in self._flights]

    def load_of(self, bee: Bee) -> Tokens:
        """In flight, it has not yet gained or banked anything."""
        flight = self._flights.get(keys.of(bee))
        return without(flight.event.bee.load, flight.event.boosts) if flight else bee.load

    def not_yet_picked(self) -> list[tuple[Cell, int]]:
        events = (flight.event for flight in self._flights.values())
        return [(event.path[-1], event.picked) for event in events if event.picked]

    def place_of(self, home: PiecePlace[keys.Bee]) -> PiecePlace[keys.Bee] | None:
        """A bee follows its path, and does not cut across those in its way."""
        if home.piece in self._landing:
            return replace(home, duration=0)
        if (flight := self._flights.get(home.piece)) is None:
            return None
        path = flight.event.path
        leg, share = divmod(flight.done * (len(path) - 1), 1)
        start, end = path[int(leg)], path[int(leg) + 1]
        point = self._camera.point(start).lerp(self._camera.point(end), share)
        pose = Pose.at(
            home.pose.point + point - self._camera.point(path[-1]), home.pose.radius, 0.4
        )
        return replace(home, pose=pose, turn=hexes.bearing(start, end) or 0, duration=0)

    def draw_leaving(self, canvas: Canvas, cards: Mapping[int, Vector2]) -> None:
        """They sweep across the meadow, and away to their owner’s card."""
        for leaver in self.leaving:
            bee, key, done = leaver.bee, keys.of(leaver.bee), leaver.done
            assert bee.cell is not None
            home = arts.standing(self._camera.point(bee.cell), self._camera.lens.radius, 0)
            if not done or canvas.motion.reduced:
                place = PiecePlace(key, bee.cell, home, UPRIGHT)
                place = self.place_of(place) or place
                self._art.paint(canvas, key, Appearance(place.pose, place.turn), 1 - done)
                continue
            way = self._way_out(home.point, cards[bee.seat])
            tone = theme.lighter(theme.PLAYER_COLOURS[self._art.colours[bee.seat]], 0.5)
            dot = svg.circle(5.5, svg.fill(theme.SHADOW, 0.5)) + svg.circle(4, svg.fill(tone))
            for back in range(1, _WAKE + 1):
                if (then := done - back * 0.025) > 0:
                    canvas.shape(dot, _along(way, then), (14, 14), 1 - back / (_WAKE + 1))
            point = _along(way, done)
            canvas.landmark(f"leaving:{key}", around(point, home.radius))
            heading = (_along(way, done + 0.01) - point).as_polar()[1] / 60
            size = 1 + 2.6 * done - 3.1 * done**2  # It rises towards the eye, and then dwindles.
            pose = Pose.at(point, home.radius * size, 1)
            with canvas.hurrying(True):
                self._art.cast_shadow(canvas, key, pose)
                self._art.paint(canvas, key, Appearance(pose, heading), min(1, (1 - done) * 10))

    def _way_out(self, start: Vector2, end: Vector2) -> list[Vector2]:
        middle, radius = self._camera.point(ORIGIN), self._camera.lens.radius
        return [start, middle + (-8 * radius, 7 * radius), middle + (-6 * radius, -8 * radius), end]


def _along(curve: list[Vector2], share: float) -> Vector2:
    """A point on the Bézier curve with these control points."""
    while curve[1:]:
        curve = [a + (b - a) * share for a, b in itertools.pairwise(curve)]
    return curve[0]
