"""One phone's screen. It is drawn here, and what has changed is sent as patches."""

import math
from abc import ABC, abstractmethod

import pygame
from pygame import Event, Rect, Surface, Vector2
from pygame.typing import Point

from hivegames.phones.messages import MOUSE_BUTTON, Frame, Patch, Size, Touch, Turn
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import MOUSE, TOUCH, Controls
from hivegames.ui.input.devices.fingers import Fingers
from hivegames.ui.input.devices.mouse import Mouse
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.input.repeats import Context
from hivegames.ui.render import theme
from hivegames.ui.render.art import Art
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.painter import Painter, Stroke, merged
from hivegames.ui.render.placement import scale_for
from hivegames.ui.render.sound import Sound
from hivegames.ui.widgets import callouts, popups

TARGET = 42  # The least size of a button, in units. That is 45 CSS pixels.
_UNIT = 14 / theme.SMALLEST_TEXT  # In CSS pixels, so that no text is under 14.
_UPRIGHT, _SIDEWAYS = (300, 480), (560, 270)  # The least room that a hand has, in units.
_WIDEST = 480  # Units. On a larger screen the hand is drawn larger.
_WHOLE_TABLE = (960, 540)  # In CSS pixels.
_MOST_PIXELS = 2_000_000
_BLOCK = 16  # JPEG's. Patches that keep to its grid leave no seams.
_FINGER = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
_BUTTON = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}


class Page(ABC):
    """What a phone shows."""

    title = "Hive Games"

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def state(self) -> object:
        """The page is drawn again when this changes."""

    def context(self) -> Context:
        return Context(self)

    def pressed(self, spot: Hotspot | None) -> None:  # noqa: B027 (optional)
        """A finger went down."""


class Screen:
    def __init__(self, size: Size) -> None:
        self.motion = Motion()
        self.controls = Controls(self.motion, self._hear, crowded=True)  # It has no keyboard.
        self.controls.device = TOUCH
        self.page: Page | None = None
        self.stale = True  # Something has happened, which must be shown at once.
        self.stirred = False  # A finger has only moved.
        self.buzz = False
        self._state: object = None
        self._sent: tuple[str, object] = ("", None)  # The title, and the piece under the finger.
        self._art = Art()
        self._mouse = Mouse(self, self.controls, lambda: self)
        self._fingers = Fingers(self, self.controls, self.motion, lambda: self)
        self._fit_to(size)

    def resize(self, size: Size) -> None:
        """A phone that comes back has lost its picture, so all of it is sent again."""
        self.let_go()
        if size != self.reported:
            self._fit_to(size)
        self._painter.changed, self._sent = [self.surface.get_rect()], ("", None)

    def _fit_to(self, size: Size) -> None:
        self.reported, points = size, (size.width, size.height)
        self.shows_table = size.width >= _WHOLE_TABLE[0] and size.height >= _WHOLE_TABLE[1]
        zoom = scale_for(points) if self.shows_table else _hand_zoom(*points)
        density = min(size.density, 2, math.sqrt(_MOST_PIXELS / math.prod(points)))
        self.surface = Surface([math.ceil(side * density) for side in points], 0, 32)
        self.scale = zoom * density
        self._painter = Painter(self.surface, self.scale, zoom if self.shows_table else 1)
        self._art.reset(self.surface.size)
        self.canvas = Canvas(self._painter, self._art, self.motion, self.controls)
        self.controls.offer({})

    def show(self, page: Page) -> None:
        if page is not self.page:
            self.page, self.controls.callout = page, None
            self.let_go()
            self.controls.offer({})
        if (state := page.state()) != self._state:
            self._state, self.stale = state, True

    def let_go(self) -> None:
        self.controls.let_go()
        self._fingers.forget()
        self.stale = True

    @property
    def size(self) -> tuple[int, int]:
        return self.surface.size

    def in_units(self, point: Point) -> Vector2:
        return Vector2(point) / self.scale

    def holds(self, point: tuple[int, int]) -> bool:
        return self.surface.get_rect().collidepoint(point)

    def pressed(self, spot: Hotspot | None) -> None:
        if self.page:
            self.page.pressed(spot)

    def handle(self, message: Touch | Turn) -> None:
        held = bool(self.controls.hands.grips)
        if isinstance(message, Turn):
            self.controls.turn(MOUSE, message.sixths)
        else:
            self._touch(message)
        only_moved = isinstance(message, Touch) and message.phase == "move"
        self.stale |= not only_moved or held != bool(self.controls.hands.grips)
        self.stirred = True

    def _touch(self, touch: Touch) -> None:
        # Whole pixels, or the piece in hand would seem to change as it moved.
        width, height = self.size
        x, y = round(touch.x * width), round(touch.y * height)
        if touch.finger == MOUSE_BUTTON:
            buttons = (self.controls.is_down(MOUSE),)
            event = Event(_BUTTON[touch.phase], pos=(x, y), button=1, buttons=buttons)
            self._mouse.handle(event)
        else:
            place = {"x": x / width, "y": y / height}
            self._fingers.handle(
                Event(_FINGER[touch.phase], place, touch_id=0, finger_id=touch.finger)
            )

    def draw(self) -> Frame | None:
        """None if nothing has changed."""
        page, controls = self.page, self.controls
        assert page is not None
        self.stale = self.stirred = False
        self.motion.begin_frame()
        self._art.begin_frame()
        self.canvas.retire()
        self.canvas = canvas = Canvas(self._painter, self._art, self.motion, controls)
        canvas.carried = carried = list[Stroke]()
        page.draw(canvas)
        if controls.callout:
            callouts.draw(canvas, controls.callout)
        controls.repeats.context = page.context()
        controls.offer(canvas.hotspots, canvas.lit)
        popups.draw_tip(canvas)
        canvas.painted()

        patches, strokes = self._take_patches(), self._from_finger(carried)
        if not (patches or self.buzz) and (page.title, strokes) == self._sent:
            return None
        piece = _cut_out(strokes) if strokes and strokes != self._sent[1] else None
        frame = Frame(self.surface.size, patches, page.title, self.buzz, bool(strokes), piece)
        self._sent, self.buzz = (page.title, strokes), False
        return frame

    def _take_patches(self) -> list[Patch]:
        unsent = self._painter.take_changes()
        areas = merged(_on_grid(rect).clip(self.surface.get_rect()) for rect in unsent)
        return [Patch(self.surface.subsurface(area).copy(), *area.topleft) for area in areas]

    def _from_finger(self, strokes: list[Stroke]) -> list[Stroke]:
        grip = self.controls.hands.first
        at = grip.pointer * self.scale if grip else (0, 0)
        return [stroke.moved(-round(at[0]), -round(at[1])) for stroke in strokes]

    def _hear(self, sound: Sound) -> None:
        self.buzz |= sound == "refuse"


def _hand_zoom(width: int, height: int) -> float:
    least = _UPRIGHT if height > width else _SIDEWAYS
    return min(max(_UNIT, min(width, height) / _WIDEST), width / least[0], height / least[1])


def _on_grid(rect: Rect) -> Rect:
    left, top = rect.left - rect.left % _BLOCK, rect.top - rect.top % _BLOCK
    right, bottom = rect.right + -rect.right % _BLOCK, rect.bottom + -rect.bottom % _BLOCK
    return Rect(left, top, right - left, bottom - top)


def _cut_out(strokes: list[Stroke]) -> Patch:
    area = Rect(strokes[0].area).unionall([stroke.area for stroke in strokes])
    picture = Surface(area.size, pygame.SRCALPHA)
    Painter(picture).paint([stroke.moved(-area.x, -area.y) for stroke in strokes])
    return Patch(picture, *area.topleft)
