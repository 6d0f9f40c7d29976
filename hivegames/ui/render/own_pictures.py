"""A pack's own pictures, as people have them: upright, and no larger than a table needs."""

import functools
import io
from pathlib import Path

import pygame
from pygame import Surface

from hivegames.core.parts import Flaw
from hivegames.storage.packs import photos, scratch
from hivegames.storage.packs.sprite_checks import AGAIN, fault_in_shape
from hivegames.ui.render import svg_process

LARGEST, _SVG_SIZE, _SMALL = 1280, 768, 512  # Pixels along the longer side.
# By Exif's orientation: whether to mirror it, and then the degrees to turn it anticlockwise.
_UPRIGHT = {2: (1, 0), 3: (0, 180), 4: (1, 180), 5: (1, 90), 6: (0, 270), 7: (1, 270), 8: (0, 90)}


def for_size(path: Path, size: int) -> Surface:
    """A copy from which this size is quickly made. Raises Flaw."""
    if size > _SMALL / 2:
        return full_size(path)
    picture = within(_small(path), 2 * size)
    doubled = [2 * max(1, round(side * size / max(picture.size))) for side in picture.size]
    return pygame.transform.smoothscale(picture, doubled)


@functools.lru_cache(maxsize=12)  # A photo takes several frames to decode.
def full_size(path: Path) -> Surface:
    """It needs no display. Raises Flaw."""
    try:
        drawn = _as_png(path) if path.suffix == ".svg" else path
        if isinstance(drawn, Flaw):
            raise drawn
        return decoded(drawn.read_bytes())
    except OSError as error:
        raise Flaw(f"cannot be read ({error.strerror})", "Make room on the disk") from None


@functools.cache
def flaw_in(path: Path) -> Flaw | None:
    """Why it cannot be drawn."""
    try:
        _small(path)
    except Flaw as flaw:
        return flaw
    return None


def decoded(data: bytes) -> Surface:
    """A PNG or a JPEG whose size has been checked. Raises Flaw."""
    try:
        picture = pygame.image.load(io.BytesIO(data))
    except pygame.error:
        raise Flaw("cannot be read as a picture", AGAIN) from None
    if fault := fault_in_shape(*picture.size):
        raise Flaw(*fault.split(". "))
    if picture.get_bitsize() < 24 or picture.get_colorkey():  # It could not be scaled smoothly.
        picture, few_colours = Surface(picture.size, pygame.SRCALPHA), picture
        picture.blit(few_colours)
    header = photos.header_of(data)
    mirrored, degrees = _UPRIGHT.get(header.orientation if header else 1, (0, 0))
    picture = pygame.transform.flip(within(picture, LARGEST), bool(mirrored), False)
    return pygame.transform.rotate(picture, degrees)


def within(picture: Surface, size: int) -> Surface:
    """Halved until it fits. Shrinking by any other ratio darkens a picture a little."""
    times = 1
    while max(picture.size) // times > size:
        times *= 2
    fitted = [max(1, side // times) for side in picture.size]
    whole = picture.get_rect().clip((0, 0), [side * times for side in fitted])
    return pygame.transform.smoothscale(picture.subsurface(whole), fitted) if times > 1 else picture


@functools.lru_cache(maxsize=64)
def _small(path: Path) -> Surface:
    return within(full_size(path), _SMALL)


@functools.cache
def _as_png(path: Path) -> Path | Flaw:
    """A refusal is kept too, as it may have taken seconds."""
    try:
        return scratch.file_of(svg_process.draw(path.read_bytes(), _SVG_SIZE), ".png")
    except Flaw as flaw:
        return flaw
