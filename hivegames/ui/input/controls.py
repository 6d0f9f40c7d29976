"""Routes what pointers do to the hotspots of the last frame."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from hivegames.core.refusal import Refusal
from hivegames.ui.input.drag import Hands
from hivegames.ui.input.hotspots import Callout, Glow, Grip, Hotspot, Twist
from hivegames.ui.input.repeats import CHOOSE, GO_ON, Press, RepeatGuard
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.sound import Sound

MOUSE, KEYBOARD, GAMEPAD, TOUCH = "mouse", "keyboard", "gamepad", "touch"
NOWHERE = (-1, -1)
DRAG_AFTER = 4  # Units that a press must move to become a drag.
_FINGER_DRAG_AFTER = 12  # A tap is never quite still.
TWIST_STEP = 30  # Units of sliding for each sixth of a turn.
WHEEL_REST = 130  # Milliseconds between turns, since a trackpad sends dozens of notches.
CALLOUT = "callout"  # The ids of a callout's own hotspots start with this.


@dataclass
class Pointer:
    position: Vector2 = field(default_factory=lambda: Vector2(NOWHERE))
    over: Hotspot | None = None
    over_since: float = 0
    resting: bool = False  # What is under it came to it, so nobody asked for its hover card.
    pressed: Hotspot | None = None
    pressed_at: Vector2 | None = None
    moved: bool = False  # This press has become a drag, so it will not be a click.
    doubled: bool = False  # This press only repeats the last, so it will not be a click either.
    wheeled_at: float = -math.inf


def kind_of(who: str) -> str:
    """Pointers are named for their devices, as in "mouse", "gamepad 2" and "touch 3"."""
    return who.partition(" ")[0]


@dataclass(eq=False)
class Lane:
    """A part of the screen that answers to some devices alone, so that several can play at once."""

    controls: "Controls"
    rect: FRect = field(default_factory=FRect)
    devices: list[str] = field(default_factory=list)


class Controls:
    def __init__(
        self, motion: Motion, play_sound: Callable[[Sound], None], crowded: bool = False
    ) -> None:
        self.hands = Hands(play_sound)
        self.hotspots: dict[str, Hotspot] = {}
        self.lit: Sequence[Glow] = ()  # The legal targets that are glowing.
        self.lanes: Sequence[Lane] = ()
        self.pointers: dict[str, Pointer] = {}
        self.callout: Callout | None = None
        self.play_sound = play_sound
        self.crowded = crowded  # Several devices may be in use here at once.
        self.shared = False  # Teammates’ fingers may each drag a piece here.
        self.device = MOUSE  # The one that was last heard from.
        self.steering: set[str] = set()  # The devices whose focus is in sight.
        self.unplugged: list[str] = []  # For a scene to take, if it has given devices seats.
        self.repeats = RepeatGuard(motion)
        self._motion = motion

    def hear_from(self, device: str, steered: bool = False) -> None:
        """Unless several are playing at once, it takes over from the device before it."""
        self.device = device
        if steered:
            self.steering.add(device)
        if not self.crowded:
            self.steering &= {device}
            for other in [who for who in self.pointers if who != device]:
                self.withdraw(other)

    def reached_by(self, device: str, point: Vector2 | None = None) -> "Controls":
        """Those of this device's lane, unless it has none or is pointing outside it."""
        for lane in self.lanes:
            if device in lane.devices and (point is None or lane.rect.collidepoint(point)):
                return lane.controls
        return self

    def withdraw(self, who: str) -> None:
        self.hands.put_back(who)
        self.pointers.pop(who, None)

    def unplug(self, device: str) -> None:
        self.reached_by(device).withdraw(device)
        self.steering.discard(device)
        self.unplugged.append(device)

    def is_down(self, who: str) -> bool:
        return who in self.pointers and self.pointers[who].pressed_at is not None

    def steer(self, who: str, point: Vector2, asked: bool) -> None:
        """Moves a focus. Only where the player has `asked` to go does a hover card open."""
        self.move(who, point)
        self.pointers[who].resting = not asked
        if asked:
            self.repeats.forget(who)

    def offer(
        self, hotspots: dict[str, Hotspot], lit: Sequence[Glow] = (), lanes: Sequence[Lane] = ()
    ) -> None:
        """Takes a new frame's hotspots, back to front."""
        for lane in (lane for lane in self.lanes if lane not in lanes):
            lane.controls.let_go()
            lane.controls.offer({})
        self.hotspots, self.lit, self.lanes = hotspots, lit, lanes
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
            if grip.dragged or grip.twist or (over and over.takes_drops)
        ]

    def under(self, point: Vector2) -> list[Hotspot]:
        return [spot for spot in reversed(self.hotspots.values()) if spot.holds(point)]

    def move(self, who: str, point: Vector2) -> None:
        pointer = self.pointers.setdefault(who, Pointer())
        before, pointer.position = pointer.position, point
        if pointer.resting and point != before:
            pointer.resting, pointer.over_since = False, self._motion.now
        self._hover(pointer)
        spot, start = pointer.pressed, pointer.pressed_at
        grip = self.hands.grips.get(who)
        if grip and grip.twist and start is not None:
            self._twist(grip, grip.twist, (point.x - start.x) / TWIST_STEP)
            return
        if spot and start is not None:
            can_move, far = spot.piece or spot.pan, point.distance_to(start)
            slack = _FINGER_DRAG_AFTER if kind_of(who) == TOUCH else DRAG_AFTER
            if can_move and not pointer.moved and far >= slack:
                pointer.moved, before = True, start
                if spot.piece:
                    self.hands.lift(who, spot, start, dragged=True)
            elif spot.refuse_drag and not pointer.moved and far >= _FINGER_DRAG_AFTER:
                pointer.moved = True
                spot.refuse_drag()
            if spot.slide and not pointer.doubled:
                spot.slide(point)
            elif spot.pan and pointer.moved and not spot.piece:
                spot.pan(point - before)
        if grip := self.hands.grips.get(who):
            grip.pointer = point

    def _twist(self, grip: Grip, twist: Twist, steps: float) -> None:
        # It takes more than half a step to leave a turn, so that a shaky hand does not flicker.
        if abs(steps - twist.sixths) > 0.7:
            self.hands.turn(grip, round(steps) - twist.sixths)
            twist.sixths = round(steps)

    def press(self, who: str, point: Vector2) -> Hotspot | None:
        self.move(who, point)
        pointer = self.pointers[who]
        spot, beneath = pointer.over, self.under(point)[1:2]
        if spot and spot.id == CALLOUT and beneath and beneath[0].piece:
            spot = beneath[0]  # It may be the very piece that the callout asks for.
        pointer.pressed, pointer.pressed_at, pointer.moved = spot, point, False
        pointer.doubled = self.is_doubled(who, point, spot)
        if not (pointer.doubled or (spot and spot.id.startswith(CALLOUT))):
            self.callout = None
        if spot and spot.slide and not pointer.doubled:
            spot.slide(point)
        grip = self.hands.grips.get(who)
        if grip and grip.piece.twists and kind_of(who) in (MOUSE, TOUCH) and not pointer.doubled:
            on_cell = spot and spot.hexagonal and spot.takes_drops and not spot.piece
            grip.twist = Twist() if on_cell else None
        return spot

    def release(self, who: str, point: Vector2, inside: bool) -> None:
        self.move(who, point)
        pointer = self.pointers[who]
        spot, was_down = pointer.pressed, pointer.pressed_at is not None
        pointer.pressed = pointer.pressed_at = None
        grip = self.hands.grips.get(who)
        if not inside:
            self.hands.put_back(who)
        elif grip and (grip.dragged or grip.twist):
            self.repeats.note(who, point, pointer.over, self.hotspots)
            self.hands.drop(who)
        elif was_down and not (pointer.moved or pointer.doubled) and _id(spot) == _id(pointer.over):
            self.repeats.note(who, _press_of(who, point), pointer.over, self.hotspots)
            self.hands.click(who, pointer.over, point)
            if pointer.over and pointer.over.click:
                pointer.over.click()
        pointer.over_since = math.inf  # No hover card for what was just handled.

    def is_doubled(self, who: str, point: Vector2, spot: Hotspot | None) -> bool:
        """Whether a press on this hotspot, just now, would be taken for an accident."""
        return self.repeats.blocks(who, _press_of(who, point), spot, who in self.hands.grips)

    def go_on(self, who: str, spot: Hotspot) -> None:
        """Presses a main button from afar."""
        if spot.click and not self.repeats.blocks(who, GO_ON, spot, holding=False):
            self.repeats.note(who, GO_ON, spot, self.hotspots)
            spot.click()

    def can_turn(self, who: str) -> bool:
        """Whether it holds a piece that turns."""
        grip = self.hands.grips.get(who)
        return grip is not None and grip.piece.turn is not None

    def turn(self, who: str, sixths: int) -> None:
        """Turns the held piece, or picks up the one under the pointer to turn it."""
        pointer = self.pointers.setdefault(who, Pointer())
        grip, spot = self.hands.grips.get(who), pointer.over
        self.repeats.forget(who)
        if grip is None and spot and spot.piece and spot.piece.turn is not None:
            self.callout = None
            grip = self.hands.lift(who, spot, pointer.position, dragged=False)
        if grip:
            self.hands.turn(grip, sixths)

    def wheel(self, who: str, notches: float, zoom: bool, reverse: bool) -> None:
        pointer = self.pointers.setdefault(who, Pointer())
        if not zoom and who in self.hands.grips:
            if notches and self._motion.now - pointer.wheeled_at >= WHEEL_REST:
                pointer.wheeled_at = self._motion.now
                self.turn(who, 1 if (notches < 0) != reverse else -1)
            return
        if zoom:
            self.zoom(notches, pointer.position)
        elif scroll := next((s.scroll for s in self.under(pointer.position) if s.scroll), None):
            scroll(notches)

    def zoom(self, notches: float, at: Vector2) -> None:
        if zoom := next((spot.zoom for spot in self.under(at) if spot.zoom), None):
            zoom(notches, at)

    def say_why(self, reason: str, rect: FRect) -> None:
        """A callout for something that no rule forbids, but that cannot be done now."""
        self.play_sound("refuse")
        self.callout = Callout(Refusal("", reason), lambda: rect, self._motion.now)

    def dismiss_callout(self) -> None:
        self.callout = None

    def let_go(self) -> bool:
        """Puts every held piece back and forgets every press. True if a piece was held."""
        held = any([self.hands.grips, *[lane.controls.let_go() for lane in self.lanes]])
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


def _press_of(who: str, point: Vector2) -> Press:
    """A focus may have gone elsewhere by itself, and the key is still the same key."""
    return CHOOSE if kind_of(who) in (KEYBOARD, GAMEPAD) else point


def _id(spot: Hotspot | None) -> str | None:
    return spot.id if spot else None
