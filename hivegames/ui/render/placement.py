"""How large a unit is, and where the window opens: as it last was, if that is still on a screen."""

import math
from collections.abc import Sequence

from pygame import Rect

from hivegames.storage.settings import Placement

UNITS = (1280, 720)  # Every layout has at least this much room; the window's shape adds more.
SMALLEST = (640, 360)
TITLE_BAR = 32  # Points. A desktop tells its real height only once the window is open.


def scale_for(size: tuple[int, int]) -> float:
    return min(size[0] / UNITS[0], size[1] / UNITS[1])


def opening_place(last: Placement | None, work_areas: Sequence[Rect]) -> Rect:
    """Without its frame, in points."""
    if last is None:
        return _first_place(work_areas[0])
    place = Rect(last.left, last.top, max(last.width, SMALLEST[0]), max(last.height, SMALLEST[1]))
    area = max(work_areas, key=lambda area: math.prod(area.clip(place).size))
    if area.contains(place) and place.top >= area.top + TITLE_BAR / 2:
        return place
    room = _under_title_bar(area)
    place.size = min(place.width, room.width), min(place.height, room.height)
    return place.clamp(room) if place.colliderect(area) else place.move_to(center=room.center)


def _first_place(area: Rect) -> Rect:
    """Most of the work area, and as near to 1280 × 720 as fits on a small one."""
    room = _under_title_bar(area)
    fits = min(area.width / UNITS[0], area.height / UNITS[1])
    scale = max(1, math.floor(fits * 0.87 * 4) / 4)
    size = min(room.width, round(UNITS[0] * scale)), min(room.height, round(UNITS[1] * scale))
    return Rect((0, 0), size).move_to(center=room.center)


def _under_title_bar(area: Rect) -> Rect:
    return area.clip(area.move(0, TITLE_BAR)).inflate(0, -4).move(0, -2)
