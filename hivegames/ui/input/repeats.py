"""Tells a press that was doubled by accident from one that was meant, for every device."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Vector2

from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render.motion import Motion

REPEAT_WITHIN = 1000  # Milliseconds.
# Lifting a piece and putting it down are one gesture, which a practised hand makes quickly.
_DROP_WITHIN = 400
_NEAR = 28  # Units. A hand wanders between the clicks of a double click.

CHOOSE, GO_ON = "choose", "go on"
Press = Vector2 | str  # Where a pointer went down, or else what a key or a button stands for.


class Context(NamedTuple):
    """What a frame is asking, and of whom."""

    scene: object = None
    seat: int | None = None
    decision: object = None


class _Last(NamedTuple):
    press: Press
    at: float
    target: str | None
    context: Context
    on_screen: frozenset[str]


class RepeatGuard:
    def __init__(self, motion: Motion) -> None:
        self.context = Context()  # Of the frame on screen.
        self._motion = motion
        self._last: dict[str, _Last] = {}  # By pointer.

    def note(self, who: str, press: Press, spot: Hotspot | None, ids: Collection[str]) -> None:
        """A press is about to take effect, with these hotspots on screen."""
        target = spot.id if spot else None
        self._last[who] = _Last(press, self._motion.now, target, self.context, frozenset(ids))

    def forget(self, who: str) -> None:
        """The player has aimed anew, so their next press is no repeat."""
        self._last.pop(who, None)

    def blocks(self, who: str, press: Press, spot: Hotspot | None, holding: bool) -> bool:
        last, dropping = self._last.get(who), bool(holding and spot and spot.takes_drops)
        if not (last and spot and (spot.click or spot.piece or dropping)):
            return False
        since = self._motion.now - last.at
        if since >= REPEAT_WITHIN or not _alike(press, last.press):
            return False
        if (self.context.scene, self.context.seat) != (last.context.scene, last.context.seat):
            return True
        if dropping:
            return spot.id != last.target and since < _DROP_WITHIN
        if spot.piece and not spot.click:
            # Lifting makes no move, but the next press would, on a piece that the focus jumped to.
            jumped = isinstance(press, str) and spot.id != last.target and since < _DROP_WITHIN
            return jumped or spot.id not in last.on_screen
        same_question = self.context.decision == last.context.decision
        return not (spot.id == last.target and (same_question or spot.repeats))


def _alike(press: Press, other: Press) -> bool:
    if isinstance(press, str) or isinstance(other, str):
        return type(press) is type(other) and press == other
    return press.distance_to(other) <= _NEAR
