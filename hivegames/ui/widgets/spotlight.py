"""Dims the table, but for the places that are being talked about."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme

_COARSE = 4  # Units to a pixel of the mask, whose edges are soft anyway.
_DARK = (14, 6, 2, 132)
_MOST_RINGS = 8  # More would be a tangle.


class Spotlight:
    def __init__(self) -> None:
        self._kept: tuple[object, Surface] | None = None

    def shine(self, canvas: Canvas, places: Sequence[FRect], strength: float = 1) -> None:
        if not places or strength <= 0:
            return
        holes = _joined(places) if len(places) <= _MOST_RINGS else list(map(_halo, places))
        key = (canvas.size, [tuple(round(v / _COARSE) for v in hole) for hole in holes])
        if self._kept is None or self._kept[0] != key:
            self._kept = (key, _shade(canvas, holes))
        with canvas.clipped_to(canvas.rect.move(0, theme.BAR_HEIGHT)):
            canvas.blit(self._kept[1], canvas.rect.center, strength)


def ring(
    canvas: Canvas, places: Sequence[FRect], alpha: float = 1, tone: str = theme.LEGAL
) -> None:
    for hole in _joined(places) if len(places) <= _MOST_RINGS and alpha > 0 else ():
        width, height = 2 * round(hole.width / 2), 2 * round(hole.height / 2)
        box = (-width / 2, -height / 2, width, height, _corner(hole))
        body = svg.rect(*box, svg.stroke(theme.SHADOW, 6, opacity=0.45))
        body += svg.rect(*box, svg.stroke(tone, 3))
        canvas.shape(body, hole.center, (width + 8, height + 8), alpha)


def _joined(places: Sequence[FRect]) -> list[FRect]:
    """Pieces that touch get one ring between them."""
    groups: list[list[FRect]] = []
    for hole in map(_halo, places):
        near = [g for g in groups if _is_piece(hole) and any(_touch(hole, other) for other in g)]
        groups = [group for group in groups if group not in near]
        groups.append([hole, *(other for group in near for other in group)])
    return [group[0].unionall(group) for group in groups]


def _touch(one: FRect, other: FRect) -> bool:
    apart = pygame.Vector2(one.center).distance_to(other.center)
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
