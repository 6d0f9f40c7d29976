"""The window, and the scale from units to its pixels."""

import math
import os
import sys

import pygame
from pygame import Rect, Vector2
from pygame.typing import Point

from hivegames.storage import folders
from hivegames.storage.settings import Placement
from hivegames.ui.render import memory, sdl
from hivegames.ui.render.painter import Painter
from hivegames.ui.render.placement import SMALLEST, opening_place, scale_for

_AT_REST, _OPENING = 400, 1000  # Milliseconds.
_SETTLE = 150  # Milliseconds of no resizing before the art is made again at the new size.


class NoDisplay(Exception):
    pass


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows would blur it.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows would hide the list of candidates.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # `Mouse` picks which ones count.
    for desktop in ("X11", "WAYLAND"):  # The name by which a desktop finds our entry and icon.
        os.environ.setdefault(f"SDL_VIDEO_{desktop}_WMCLASS", "hivegames")
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL would fall back on a window that nobody can see.
        # Wayland comes first, since it would stretch an X11 window on a scaled screen.
        named = (("wayland", "WAYLAND_DISPLAY"), ("x11", "DISPLAY"))
        drivers = [driver for driver, variable in named if os.environ.get(variable)]
        if not drivers:
            raise NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set")
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    pygame.display.init()
    pygame.font.init()


class Window:
    def __init__(self, size: tuple[int, int] | None = None, last: Placement | None = None) -> None:
        """Of this size, or else where it `last` was."""
        memory.map_large_pictures()
        try:
            _start_video()
            place = Rect((0, 0), size) if size else opening_place(last, sdl.work_areas())
            self._maximised = bool(last and last.maximised and not size)
            self.native = pygame.Window(
                "Hive Games",
                place.size,
                pygame.WINDOWPOS_UNDEFINED if size else place.topleft,
                resizable=True,
                allow_high_dpi=True,
                maximized=self._maximised,
            )
            self.surface = self.native.get_surface()
        except pygame.error as error:
            raise NoDisplay(str(error)) from None
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.image.load(folders.SPRITES / "title/icon.png"))
        self._size = self.surface.size
        self._sharp_size = self._size
        self._resized_at = -math.inf
        self._place, self._moved_at = place, math.inf
        self._full_screen = False
        # On X11 it is the window's frame that goes to the place that is asked for.
        self._misplaced = not (size or self._maximised) and pygame.display.get_driver() == "x11"

    @property
    def size(self) -> tuple[int, int]:
        """In points, as pointers are. On a fine screen the surface has more pixels than that."""
        return self.native.size

    def in_units(self, point: Point) -> Vector2:
        """A frame that is being stretched may have another shape than the window."""
        pixel = Vector2(point).elementwise() * Vector2(self._sharp_size)
        return pixel.elementwise() / Vector2(self.size) / scale_for(self._sharp_size)

    def holds(self, point: tuple[int, int]) -> bool:
        return Rect((0, 0), self.size).collidepoint(point)

    @property
    def placement(self) -> Placement:
        return Placement(*self._place.topleft, *self._place.size, self._maximised)

    @property
    def fills_screen(self) -> bool:
        """However it came to: a window manager has a full screen of its own."""
        return self.size in pygame.display.get_desktop_sizes()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self._maximised:
                    self.native.maximize()

    def note_maximised(self, maximised: bool) -> None:
        if not self._full_screen:
            self._maximised = maximised

    def note_moved(self, now: float) -> None:
        self._moved_at = now
        if self._misplaced and self.native.position != self._place.topleft:
            self._misplaced = False
            if now < _OPENING and not self._full_screen:
                self.native.position = self._place.topleft

    def remember_place(self, now: float) -> None:
        """Once it has settled, since word of being maximised may come after the new size."""
        if now >= self._moved_at + _AT_REST:
            self._moved_at = math.inf
            if not (self._maximised or self._full_screen or self.fills_screen):
                self._place = Rect(self.native.position, self.size)

    def notice_resize(self, now: float) -> bool:
        self.surface = self.native.get_surface()
        if self.surface.size == self._size:
            return False
        self._size, self._resized_at = self.surface.size, now
        return True

    @property
    def blurry(self) -> bool:
        """True while frames are drawn at the old size and stretched."""
        return self._sharp_size != self._size

    def has_settled(self, now: float) -> bool:
        """Whether it is blurry, and resizing has stopped."""
        return self.blurry and now - self._resized_at >= _SETTLE

    def sharpen(self) -> None:
        self._sharp_size = self._size

    def painter_for(self, frame: pygame.Surface) -> Painter:
        scale = scale_for(frame.size)
        return Painter(frame, scale, scale * self.size[0] / self._size[0])

    def begin_frame(self) -> pygame.Surface:
        return pygame.Surface(self._sharp_size, 0, self.surface) if self.blurry else self.surface

    def show(self, frame: pygame.Surface, changes: list[Rect]) -> None:
        if frame is not self.surface:
            pygame.transform.scale(frame, self._size, self.surface)
            changes = [self.surface.get_rect()]
        sdl.update_window(self.native, changes)
