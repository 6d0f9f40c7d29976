"""Routes what pointers do to the hotspots of the last frame."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from pygame import Vector2

from hivegames.ui.drag import Grip, Hands
from hivegames.ui.hotspots import Callout, Hotspot
from hivegames.ui.motion import Motion

MOUSE = "mouse"
DRAG_AFTER = 4  # Units that a press must move to become a drag.
WHEEL_REST = 130  # Milliseconds between turns, since a trackpad sends dozens of notches.
CALLOUT = "callout"  # The ids of a callout's own hotspots start with this.


@dataclass
class Pointer:
    position: Vector2 = field(default_factory=lambda: Vector2(-1, -1))
    over: Hotspot | None = None
    over_since: float = 0
    resting: bool = False  # What is under it came to it, so nobody asked for its hover card.
    pressed: Hotspot | None = None
    pressed_at: Vector2 | None = None
    moved: bool = False  # This press has become a drag, so it will not be a click.
    wheeled_at: float = -math.inf


class Controls:
    def __init__(self, motion: Motion, play_sound: Callable[[str], None]) -> None:
        self.hands = Hands(play_sound)
        self.hotspots: dict[str, Hotspot] = {}
        self.pointers: dict[Hashable, Pointer] = {}
        self.callout: Callout | None = None
        self.play_sound = play_sound
        self._motion = motion

    def offer(self, hotspots: dict[str, Hotspot]) -> None:
        """Takes a new frame's hotspots, back to front."""
        self.hotspots = hotspots
        for pointer in self.pointers.values():
            if self._hover(pointer):
                pointer.resting = True
                self._motion.wake_in(0)

    def aiming(self) -> list[Grip]:
        """The pieces in hand that would be dropped by a release or a click just now."""
        return [
            grip
            for who, grip in self.hands.grips.items()
            for over in [self.pointers[who].over]
            if grip.dragged or (over and over.takes_drops)
        ]

    def under(self, point: Vector2) -> list[Hotspot]:
        return [spot for spot in reversed(self.hotspots.values()) if spot.holds(point)]

    def move(self, who: Hashable, point: Vector2) -> None:
        pointer = self.pointers.setdefault(who, Pointer())
        before, pointer.position = pointer.position, point
        if pointer.resting and point != before:
            pointer.resting, pointer.over_since = False, self._motion.now
        self._hover(pointer)
        spot, start = pointer.pressed, pointer.pressed_at
        if spot and start is not None:
            can_move = spot.piece or spot.pan
            if can_move and not pointer.moved and point.distance_to(start) >= DRAG_AFTER:
                pointer.moved, before = True, start
                if spot.piece:
                    self.hands.lift(who, spot, start, dragged=True)
            if spot.slide:
                spot.slide(point)
            elif spot.pan and pointer.moved and not spot.piece:
                spot.pan(point - before)
        if grip := self.hands.grips.get(who):
            grip.pointer = point

    def press(self, who: Hashable, point: Vector2) -> Hotspot | None:
        self.move(who, point)
        pointer = self.pointers[who]
        spot = pointer.over
        pointer.pressed, pointer.pressed_at, pointer.moved = spot, point, False
        if not (spot and spot.id.startswith(CALLOUT)):
            self.callout = None
        if spot and spot.slide:
            spot.slide(point)
        return spot

    def release(self, who: Hashable, point: Vector2, inside: bool) -> None:
        self.move(who, point)
        pointer = self.pointers[who]
        spot, was_down = pointer.pressed, pointer.pressed_at is not None
        pointer.pressed = pointer.pressed_at = None
        grip = self.hands.grips.get(who)
        if not inside:
            self.hands.put_back(who)
        elif grip and grip.dragged:
            self.hands.drop(who)
        elif was_down and not pointer.moved and _id(spot) == _id(pointer.over):
            self.hands.click(who, pointer.over, point)
            if pointer.over and pointer.over.click:
                pointer.over.click()
        pointer.over_since = math.inf  # No hover card for what was just handled.

    def turn(self, who: Hashable, sixths: int) -> None:
        """Turns the held piece, or picks up the one under the pointer to turn it."""
        pointer = self.pointers.setdefault(who, Pointer())
        grip, spot = self.hands.grips.get(who), pointer.over
        if grip is None and spot and spot.piece and spot.piece.turn is not None:
            self.callout = None
            grip = self.hands.lift(who, spot, pointer.position, dragged=False)
        if grip:
            self.hands.turn(grip, sixths)

    def wheel(self, who: Hashable, notches: float, zoom: bool, reverse: bool) -> None:
        pointer = self.pointers.setdefault(who, Pointer())
        if not zoom and who in self.hands.grips:
            if notches and self._motion.now - pointer.wheeled_at >= WHEEL_REST:
                pointer.wheeled_at = self._motion.now
                self.turn(who, 1 if (notches < 0) != reverse else -1)
            return
        for spot in self.under(pointer.position):
            if zoom and spot.zoom:
                spot.zoom(notches, pointer.position)
                return
            if not zoom and spot.scroll:
                spot.scroll(notches)
                return

    def let_go(self) -> bool:
        """Puts every held piece back and forgets every press. True if a piece was held."""
        held = bool(self.hands.grips)
        self.hands.grips.clear()
        for pointer in self.pointers.values():
            pointer.pressed = pointer.pressed_at = None
        return held

    def _hover(self, pointer: Pointer) -> bool:
        spots, point = reversed(self.hotspots.values()), pointer.position
        over = next((spot for spot in spots if spot.holds(point)), None)
        changed = _id(over) != _id(pointer.over)
        pointer.over = over
        if changed:
            pointer.over_since = self._motion.now
        return changed


def _id(spot: Hotspot | None) -> str | None:
    return spot.id if spot else None
