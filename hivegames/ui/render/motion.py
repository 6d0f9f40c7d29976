"""Animation. A scene draws where things are now, and asks here how far along they have come."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from hivegames.ui.render import theme

Values = tuple[float, ...]

_SLOWNESS = {"slow": 1.7, "normal": 1.0, "fast": 0.5}
_BREATHS = 3  # Then a glow rests, so that an idle screen is not drawn over and over.


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.0 * (t - 1) ** 3 + 1.0 * (t - 1) ** 2


@dataclass
class _Trip:
    place: Hashable
    start: Values
    now: Values
    began: float


class Cue:
    """An animation that begins when it is first drawn."""

    def __init__(self, duration: float, delay: float = 0) -> None:
        self._duration, self._delay = duration, delay
        self._began: float | None = None

    def progress(self, motion: "Motion", fade: bool = False) -> float:
        if self._began is None:
            self._began = motion.now
        whole = self._duration + self._delay
        done = motion.progress(self._began, whole, fade)
        return 1.0 if done == 1 else max(0, done * whole - self._delay) / self._duration


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.slowness = 1.0
        self.reduced = False  # Only fades are kept.
        self.wake_at = math.inf  # When the picture will next be out of date.
        self._skipped_at = -math.inf
        self._breathing = (0.0, 0.0)  # From when, and until when.
        self._glowing = self._glowed = False  # In this frame, and in the last.
        self._trips: dict[Hashable, _Trip] = {}
        self._drawn: dict[Hashable, _Trip] = {}

    def set_pace(self, speed: str, reduced: bool) -> None:
        self.slowness, self.reduced = _SLOWNESS[speed], reduced

    def begin_frame(self) -> None:
        """Forgets whatever the last frame did not draw."""
        self._trips, self._drawn = self._drawn, {}
        self._glowed, self._glowing = self._glowing, False
        self.wake_at = math.inf

    def wake_in(self, delay: float) -> None:
        self.wake_at = min(self.wake_at, self.now + delay)

    def skip(self) -> None:
        """Finishes everything that is under way."""
        self._skipped_at = self.now

    def progress(self, began: float, duration: float, fade: bool = False) -> float:
        """From 0 to 1 over `duration`, at the player's chosen speed."""
        if began < self._skipped_at or not duration or (self.reduced and not fade):
            return 1.0
        done = (self.now - began) / (duration * self.slowness)
        if done < 1:
            self.wake_in(0)
        return max(0.0, min(1.0, done))

    def travel(
        self,
        key: Hashable,
        place: Hashable,
        target: Sequence[float],
        duration: float,
        origin: Sequence[float] | None = None,
        bounce: bool = False,
    ) -> tuple[Values, bool]:
        """Where to draw a thing whose place is now `place`, and whether it is still on its way.

        When its place changes it sets out from where it was last drawn, or from `origin` if it
        is new. The target may move meanwhile, as it does under a zoom.
        """
        goal = tuple(target)
        trip = self._trips.pop(key, None) or self._drawn.get(key)
        if trip is None:
            start = goal if origin is None else tuple(origin)
            trip = _Trip(place, start, start, -math.inf if origin is None else self.now)
        elif trip.place != place:
            trip = _Trip(place, trip.now, trip.now, self.now)
        self._drawn[key] = trip
        done = 1 if trip.began == -math.inf else self.progress(trip.began, duration)
        if done == 1:
            trip.now = goal
            return goal, False
        share = overshoot(done) if bounce else ease_out(done)
        trip.now = tuple(a + (b - a) * share for a, b in zip(trip.start, goal, strict=True))
        return trip.now, True

    def ease(self, key: Hashable, target: float, duration: float = theme.HOVER) -> float:
        """A number that follows its target smoothly."""
        return self.travel(key, target, (target,), duration)[0][0]

    def angle(self, key: Hashable, degrees: float) -> float:
        """An angle that follows its target the short way round."""
        last = self._drawn.get(key) or self._trips.get(key)
        if last is not None:
            degrees += 360 * round((last.now[0] - degrees) / 360)
        return self.ease(key, degrees, theme.TURN)

    def stir(self) -> None:
        """Something has happened, so glows take a few more breaths."""
        began, until = self._breathing
        began = began if self.now < until else self.now
        breaths = math.ceil((self.now - began) / theme.BREATH) + _BREATHS
        self._breathing = (began, began + breaths * theme.BREATH)

    def steady(self) -> None:
        """Glows stop breathing until the next stir."""
        self._breathing = (self.now, self.now)

    def breath(self) -> float:
        """From 1 to 0 and back, for a glow. It comes to rest at 1."""
        if not (self._glowed or self._glowing):
            self.stir()
        self._glowing = True
        began, until = self._breathing
        if self.reduced or self.now >= until:
            return 1.0
        self.wake_in(50)
        return 0.5 + 0.5 * math.cos(2 * math.pi * (self.now - began) / theme.BREATH)

    def shake(self, began: float) -> float:
        done = self.progress(began, theme.SHAKE)
        return 4 * math.sin(done * 6 * math.pi) if done < 1 else 0
