"""The window, and the scale from units to its pixels."""

import math
import os
import sys

import pygame

from hivegames.storage import folders
from hivegames.ui.render import memory

UNITS = (1280, 720)  # Every layout has at least this much room; the window's shape adds more.
_SMALLEST = (640, 360)
_SETTLE = 150  # Milliseconds of no resizing before the art is made again at the new size.


class NoDisplay(Exception):
    pass


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows would blur it.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows would hide the list of candidates.
    for desktop in ("X11", "WAYLAND"):  # The name by which a desktop finds our entry and icon.
        os.environ.setdefault(f"SDL_VIDEO_{desktop}_WMCLASS", "hivegames")
    if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL would fall back on a window that nobody can see.
        named = (("x11", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY"))
        drivers = [driver for driver, variable in named if os.environ.get(variable)]
        if not drivers:
            raise NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY is set")
        os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
    pygame.display.init()
    pygame.font.init()


def _first_size() -> tuple[int, int]:
    """Most of the desktop, and never under 1280 × 720 where that fits."""
    width, height = pygame.display.get_desktop_sizes()[0]
    fits = min(width / UNITS[0], height / UNITS[1])
    scale = max(min(1, fits), math.floor(fits * 0.85 * 4) / 4)
    return round(UNITS[0] * scale), round(UNITS[1] * scale)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        memory.map_large_pictures()
        try:
            _start_video()
            self.native = pygame.Window("Hive Games", size or _first_size(), resizable=True)
            self.surface = self.native.get_surface()
        except pygame.error as error:
            raise NoDisplay(str(error)) from None
        self.native.minimum_size = _SMALLEST
        self.native.set_icon(pygame.image.load(folders.SPRITES / "title/icon.png"))
        self._size = self.surface.size
        self._sharp_size = self._size
        self._resized_at = -math.inf
        self._full_screen = self._maximised = False

    @property
    def scale(self) -> float:
        return scale_for(self._size)

    def holds(self, pixel: tuple[int, int]) -> bool:
        return 0 <= pixel[0] < self._size[0] and 0 <= pixel[1] < self._size[1]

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

    def sharpen(self, now: float) -> bool:
        """True, once, when resizing has stopped."""
        if not self.blurry or now - self._resized_at < _SETTLE:
            return False
        self._sharp_size = self._size
        return True

    def begin_frame(self) -> pygame.Surface:
        return pygame.Surface(self._sharp_size, 0, self.surface) if self.blurry else self.surface

    def show(self, frame: pygame.Surface) -> None:
        if frame is not self.surface:
            pygame.transform.scale(frame, self._size, self.surface)
        self.native.flip()


def scale_for(size: tuple[int, int]) -> float:
    return min(size[0] / UNITS[0], size[1] / UNITS[1])
