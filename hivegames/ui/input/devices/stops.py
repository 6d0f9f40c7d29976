"""Where a focus can stand among a frame's hotspots, and how it gets from one to the next."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from hivegames.ui.input.hotspots import Glow, Grip, Hotspot

Way = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)

_BACKDROP = 1280 * 600  # Square units. Anything larger is there to catch stray clicks.
_ROW = 44  # Things within about this height of each other are read as one row.
_LEVEL = 10  # Things this close lie level, though one has risen under the focus.
_SHARES = (0.5, 0.3, 0.7, 0.15, 0.85, 0.04, 0.96)
# Places within a hotspot, as shares of its size, from the middle outwards.
_TRIES = sorted(itertools.product(_SHARES, repeat=2), key=lambda at: math.dist(at, (0.5, 0.5)))


class Stop(NamedTuple):
    spot: Hotspot
    point: Vector2  # Where a press would reach it.
    lit: int  # How brightly it glows, if at all.


def stops(hotspots: Sequence[Hotspot], lit: Sequence[Glow], grip: Grip | None) -> list[Stop]:
    """With a piece in hand, these are the places that take it, and the place that it came from."""
    rects = [spot.rect for spot in hotspots]
    found = []
    for index, spot in enumerate(hotspots):
        if not _matters(spot, grip):
            continue
        above = [hotspots[n] for n in spot.rect.collidelistall(rects) if n > index]
        if any(not (one.hexagonal or one.within) and one.rect.contains(spot.rect) for one in above):
            continue
        if not (grip or spot.click or spot.piece or spot.hexagonal) and any(
            one.piece and spot.rect.contains(one.rect) for one in above
        ):
            continue  # It is the pieces in a tray that one comes for.
        for point in _points(spot):
            cover = next((one for one in reversed(above) if one.holds(point)), None)
            if cover is None and spot.holds(point):
                found.append(Stop(spot, point, _glows(spot, lit)))
                break
            # A piece that lies on a cell stands for the cell.
            if spot.hexagonal and cover and cover.takes_drops and (grip or not spot.click):
                break
    return found


def _matters(spot: Hotspot, grip: Grip | None) -> bool:
    if spot.zoom or spot.rect.width * spot.rect.height > _BACKDROP:
        return False
    if grip:
        home = bool(spot.piece and spot.piece.key == grip.piece.key)
        return home or (spot.takes_drops and not spot.idle)
    return bool(spot.click or spot.piece or spot.tip)


def _points(spot: Hotspot) -> Iterator[Vector2]:
    left, top, width, height = spot.rect
    return (Vector2(left + x * width, top + y * height) for x, y in _TRIES)


def _glows(spot: Hotspot, lit: Sequence[Glow]) -> int:
    """A glow counts for what lies in its middle, but not for a whole tray round it."""
    strengths = (
        strength
        for rect, strength in lit
        if rect.collidepoint(spot.rect.center) and 0.3 < spot.rect.width / rect.width < 2
    )
    return max(strengths, default=0)


def round_of(every: Sequence[Stop], holding: bool) -> list[Stop]:
    """What Tab goes through, as one would read it: the places that glow, or what can be used."""
    lit = [stop for stop in every if stop.lit and (stop.spot.takes_drops or not holding)]
    if holding:
        chosen = lit or list(every)
    else:
        chosen = [
            stop
            for stop in every
            if _usable(stop.spot) and (stop.spot.piece or stop.lit or not (lit and stop.spot.pan))
        ]
    return sorted(chosen, key=_reading_order)


def _usable(spot: Hotspot) -> bool:
    return spot.piece.ready if spot.piece else spot.click is not None and not spot.idle


def asked_for(hotspots: Iterable[Hotspot], lit: Sequence[Glow]) -> frozenset[str]:
    """What the present decision is made with: pieces, main buttons, and places to click."""
    return frozenset(
        spot.id
        for spot in hotspots
        if _usable(spot) and (spot.piece or spot.main or _glows(spot, lit))
    )


def _reading_order(stop: Stop) -> tuple[int, float]:
    return round(stop.spot.rect.centery / _ROW), stop.spot.rect.centerx


def following(ring: Sequence[Stop], here: Stop, step: int) -> Stop:
    ids = [stop.spot.id for stop in ring]
    if here.spot.id in ids:
        return ring[(ids.index(here.spot.id) + step) % len(ring)]
    before = sum(_reading_order(stop) < _reading_order(here) for stop in ring)
    return ring[(before - (step < 0)) % len(ring)] if ring else here


def towards(every: Sequence[Stop], here: Stop, way: Way, line: Vector2) -> Stop:
    """`line` is where this run of steps began, so that it keeps straight across rows of hexes."""
    along, across = (0, 1) if way[0] else (1, 0)

    def ahead(stop: Stop) -> float:
        return (stop.point[along] - here.point[along]) * way[along]

    def cost(stop: Stop) -> float:
        aside = abs(stop.point[across] - here.point[across])
        overlap = (stop.spot.rect.size[across] + here.spot.rect.size[across]) / 4
        return ahead(stop) + 3 * max(0, aside - overlap) + 0.3 * abs((stop.point - line)[across])

    return min((stop for stop in every if ahead(stop) > _LEVEL), key=cost, default=here)


def nearest(some: Sequence[Stop], point: Vector2) -> Stop | None:
    return min(some, key=lambda stop: stop.point.distance_to(point), default=None)
