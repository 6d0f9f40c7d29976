"""What SDL knows of the desktop, and pygame does not pass on."""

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
