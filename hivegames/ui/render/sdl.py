"""What SDL offers, and pygame does not pass on."""

import ctypes
import functools
import sys
from pathlib import Path

import pygame
from pygame import Rect


@functools.cache
def _library() -> ctypes.CDLL:
    """The very copy that pygame has loaded. Outside Windows, a module leads to its libraries."""
    module = Path(pygame.base.__file__)
    return ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))


def work_areas() -> list[Rect]:
    """Each monitor less its taskbar and docks, in points. The main one comes first."""
    areas = []
    for display in range(pygame.display.get_num_displays()):
        sides = (ctypes.c_int * 4)()
        _library().SDL_GetDisplayUsableBounds(display, sides)
        areas.append(Rect(*sides))
    return areas


def update_window(window: pygame.Window, parts: list[Rect]) -> None:
    """As `flip`, for these parts of its surface alone."""
    find = _library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    sides = (ctypes.c_int * (4 * len(parts)))(*(side for part in parts for side in part))
    _library().SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(find(window.id)), sides, len(parts))
