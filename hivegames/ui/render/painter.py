"""Puts a frame's strokes on a surface, painting only where they differ from the last frame's."""

import itertools
import operator
from collections.abc import Hashable, Iterable
from typing import Any

from msgspec import Struct
from pygame import Rect, Surface

from hivegames.ui.render.placement import scale_for

Area = tuple[int, int, int, int]
_MOST_PATCHES = 24  # More are slower to sort out than to paint as one.


class Stroke(Struct, frozen=True, cache_hash=True, gc=False):
    paint: Surface | str  # A colour, or a picture that never changes once it has been drawn.
    area: Area
    clip: Area | None = None
    alpha: int = 255
    blend: int = 0

    def moved(self, right: int, down: int) -> "Stroke":
        """And no longer clipped."""
        left, top, width, height = self.area
        return Stroke(self.paint, (left + right, top + down, width, height), None, self.alpha)


class Painter:
    def __init__(self, surface: Surface, scale: float = 0, zoom: float = 0) -> None:
        """`scale` is the pixels in a unit. `zoom` is the points, which may be fewer."""
        self.surface = surface
        self.scale = scale or scale_for(surface.size)
        self.zoom = zoom or self.scale
        self.drawings: dict[Hashable, Any] = {}  # What one canvas hands on to the next.
        self.changed: list[Rect] = []  # Where it has painted since `take_changes`.
        self._painted: list[Stroke] = []

    def paint(self, strokes: list[Stroke]) -> None:
        """They go from back to front, and the first should cover the surface."""
        changes = _changes(self._painted, strokes)
        whole = self.surface.get_rect()
        patches = merged(whole.clip(one.area).clip(one.clip or one.area) for one in changes)
        areas = [stroke.area for stroke in strokes]
        for patch in patches:
            for index in patch.collidelistall(areas):
                self._apply(strokes[index], patch)
        self.surface.set_clip(None)
        self._painted = list(strokes)
        self.changed = merged(self.changed + patches)

    def take_changes(self) -> list[Rect]:
        changed, self.changed = self.changed, []
        return changed

    def _apply(self, stroke: Stroke, patch: Rect) -> None:
        paint, area, clip = stroke.paint, stroke.area, stroke.clip
        self.surface.set_clip(patch.clip(clip) if clip else patch)
        if isinstance(paint, str):
            self.surface.fill(paint, area)
        elif stroke.alpha == 255:
            self.surface.blit(paint, area, None, stroke.blend)
        else:
            paint.set_alpha(stroke.alpha)
            self.surface.blit(paint, area, None, stroke.blend)
            paint.set_alpha(255)


def _changes(old: list[Stroke], new: list[Stroke]) -> list[Stroke]:
    """The strokes that have come, gone, or changed places in the order."""
    # Most frames differ in one stretch, and comparing is quicker than hashing.
    start = _alike_for(old, new)
    old, new = old[start:], new[start:]
    end = _alike_for(old[::-1], new[::-1])
    old, new = old[: len(old) - end], new[: len(new) - end]
    before, after = set(old), set(new)
    changed = before ^ after
    were, are = ([*itertools.filterfalse(changed.__contains__, each)] for each in (old, new))
    for pair in itertools.zip_longest(were, are) if were != are else ():
        if pair[0] != pair[1]:
            changed.update(stroke for stroke in pair if stroke)
    return list(changed)


def _alike_for(old: list[Stroke], new: list[Stroke]) -> int:
    differing = itertools.compress(itertools.count(), map(operator.ne, old, new))
    return next(differing, min(len(old), len(new)))


def merged(rects: Iterable[Rect]) -> list[Rect]:
    """A few rectangles that cover these, and do not overlap."""
    patches: list[Rect] = []
    for patch in rects:
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
