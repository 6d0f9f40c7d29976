"""Dims the table, but for the places that are being talked about."""

import itertools
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.widgets.marks import is_hex

_COARSE = 4  # Units to a pixel of the mask, whose edges are soft anyway.
_DARK = (14, 6, 2, 132)
_MOST_RINGS, _MOST_PLACES = 8, 12  # More would be a tangle.


class Spotlight:
    def __init__(self) -> None:
        self._kept: tuple[object, Surface] | None = None

    def shine(self, canvas: Canvas, places: Sequence[FRect], strength: float = 1) -> None:
        if not places or strength <= 0:
            return
        holes = [hole for group in _ringed(places) for hole in _holes(group)]
        holes = holes or [*map(_halo, places)]
        key = (canvas.size, [tuple(round(v / _COARSE) for v in hole) for hole in holes])
        if self._kept is None or self._kept[0] != key:
            self._kept = (key, _shade(canvas, holes))
        with canvas.clipped_to(canvas.rect.move(0, theme.BAR_HEIGHT)):
            canvas.blit(self._kept[1], canvas.rect.center, strength)


def ring(
    canvas: Canvas, places: Sequence[FRect], alpha: float = 1, tone: str = theme.LEGAL
) -> None:
    for group in _ringed(places) if alpha > 0 else ():
        hole = _halo(group[0]).unionall([*map(_halo, group)])
        width, height = 2 * round(hole.width / 2), 2 * round(hole.height / 2)
        box = (-width / 2, -height / 2, width, height, _corner(hole))
        strokes = (svg.stroke(theme.SHADOW, 6, opacity=0.45), svg.stroke(tone, 3))
        rim = _rim(group, Vector2(hole.center)) if _are_cells(group) else ""
        body = "".join(svg.path(rim, one) if rim else svg.rect(*box, one) for one in strokes)
        canvas.line_art(body, hole.center, (width + 8, height + 8), alpha)


def _ringed(places: Sequence[FRect]) -> list[list[FRect]]:
    """The places within each ring. Pieces that touch get one between them."""
    groups: list[list[FRect]] = []
    for place in places if len(places) <= _MOST_PLACES else ():
        hole = _halo(place)
        near = [g for g in groups if _is_piece(hole) and any(_touch(hole, _halo(o)) for o in g)]
        groups = [group for group in groups if group not in near]
        groups.append([place, *(other for group in near for other in group)])
    return groups if len(groups) <= _MOST_RINGS else []


def _holes(group: Sequence[FRect]) -> list[FRect]:
    halos = [*map(_halo, group)]
    return halos if _are_cells(group) else [halos[0].unionall(halos)]


def _are_cells(group: Sequence[FRect]) -> bool:
    return all(is_hex(one) and abs(one.width - group[0].width) < 1 for one in group)


def _rim(cells: Sequence[FRect], origin: Vector2) -> str:
    """The edges that they do not share, since a frame would cross the cells beside them."""
    centres, edges = {cell.center for cell in cells}, list[str]()
    width, radius = cells[0].width, cells[0].height / 2 + 1
    for centre, way in itertools.product(sorted(centres), range(0, 360, 60)):
        beyond = Vector2(width, 0).rotate(way) + centre
        if all(beyond.distance_to(other) > width / 4 for other in centres):
            a, b = (Vector2(radius, 0).rotate(way + side) + centre - origin for side in (-30, 30))
            edges.append(f"M{a.x:.0f} {a.y:.0f}L{b.x:.0f} {b.y:.0f}")
    return "".join(edges)


def _touch(one: FRect, other: FRect) -> bool:
    apart = Vector2(one.center).distance_to(other.center)
    return _is_piece(other) and apart < (one.width + other.width) / 2


def _halo(place: FRect) -> FRect:
    if _is_piece(place):
        side = max(place.size) + 4
        return place.inflate(side - place.width, side - place.height)
    return place.inflate(8, 8)


def _is_piece(place: FRect) -> bool:
    return max(place.size) < 150 and min(place.size) > 0.82 * max(place.size)


def _corner(hole: FRect) -> float:
    return hole.width / 2 if hole.width == hole.height else 14


def _shade(canvas: Canvas, holes: Sequence[FRect]) -> Surface:
    mask = Surface([round(side / _COARSE) for side in canvas.rect.size], pygame.SRCALPHA)
    mask.fill(_DARK)
    for hole in holes:
        small = [round(v / _COARSE) for v in hole.inflate(12, 12)]
        corner = round((_corner(hole) + 6) / _COARSE)
        pygame.draw.rect(mask, (*_DARK[:3], 0), small, border_radius=corner)
    return pygame.transform.smoothscale(pygame.transform.box_blur(mask, 2), canvas.size)
