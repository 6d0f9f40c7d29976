"""Pictures are costly to make and cheap to blit, so each is made once and kept."""

import contextlib
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from hivegames.core.parts import Flaw
from hivegames.storage import folders
from hivegames.storage.packs.sprite_checks import MOST_STRETCH
from hivegames.storage.packs.sprite_files import STAND_IN
from hivegames.storage.problem import FileProblem
from hivegames.ui.render import svg
from hivegames.ui.render.theme import SHADOW, Look

_SUPERSAMPLE_BELOW = 200  # Pixels. Larger art is smooth enough as it comes.
# They mark where this frame and the last begin, among pictures in the order of their use.
_MARKS, _NOTHING = ("even frame", "odd frame"), Surface((0, 0))
_WORTH_STRETCHING = 40  # Pixels.
_STAND_IN = Surface((1, 1), pygame.SRCALPHA)

Makers = dict[Hashable, Callable[[], Surface]]


class OutOfTime(Exception):
    pass


class Art:
    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._sharp: dict[Hashable, int] = {}
        self._pixels = 0
        self._room = 0
        self._frames = 0
        self._wanted: Makers | None = None  # See `hurried`.
        self._deadline = math.inf

    def reset(self, window: tuple[int, int]) -> None:
        """Forgets everything, and makes room for a few windows' worth."""
        self._kept.clear()
        self._sharp.clear()
        self._pixels, self._room = 0, 8 * max(window[0] * window[1], 1280 * 720)

    def begin_frame(self) -> None:
        self._frames += 1
        mark = _MARKS[self._frames % 2]
        self._kept[mark] = _NOTHING
        self._kept.move_to_end(mark)

    def get(self, key: Hashable, make: Callable[[], Surface], anywhere: bool = False) -> Surface:
        """A maker that can run `anywhere` uses no font and no canvas, so any thread will do."""
        found = self._kept.get(key)
        if found is not None:
            self._kept.move_to_end(key)
            return found
        if time.monotonic() > self._deadline:
            raise OutOfTime
        if self._wanted is not None:
            self._wanted.update({key: make} if anywhere else {})
            return _STAND_IN
        found = self._kept[key] = make()
        self._pixels += found.width * found.height
        # What the last frame used stays, however large, or each frame would make it all again.
        while self._pixels > self._room and next(iter(self._kept)) not in (key, *_MARKS):
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return found

    @contextlib.contextmanager
    def hurried(self, deadline: float, wanted: Makers | None) -> Iterator[None]:
        """After the deadline, a missing picture raises OutOfTime.

        With `wanted`, nothing is made, and what could be made anywhere is listed there.
        """
        self._wanted, self._deadline = wanted, deadline
        try:
            yield
        finally:
            self._wanted, self._deadline = None, math.inf

    def make_all(self, wanted: Makers) -> None:
        """Until it is empty. Another thread may empty it, to stop this."""
        while wanted:
            # `get` will meet a bad file again.
            with contextlib.suppress(KeyError, pygame.error, OSError, FileProblem):
                self.get(*wanted.popitem())

    def has(self, key: Hashable) -> bool:
        return key in self._kept

    def sized(
        self, key: Hashable, size: int, make: Callable[[int], Surface], hurry: bool
    ) -> Surface:
        """Art that comes in any size. In a hurry, a size that we have is scaled to fit."""
        had = self._sharp.get(key)
        if had == size:
            return self.get((key, size), lambda: make(size), anywhere=True)
        if had is not None and (key, had) not in self._kept:
            had = None
        if hurry and had and (key, size) not in self._kept:
            return pygame.transform.smoothscale_by(self._kept[key, had], size / had)
        self._sharp[key] = max(size, had or 0)
        return self.get((key, size), lambda: make(size), anywhere=True)

    def sprite(self, path: Path, size: int, tint: str | None = None) -> Surface:
        """A picture file, `size` pixels along its longer side."""
        if tint:
            return self.get(
                (path, size, tint), lambda: tinted(self.sprite(path, size), tint), anywhere=True
            )
        return self.get((path, size), lambda: _load(path, size), anywhere=True)


def _decode(path: Path, size: int) -> Surface:
    if not path.is_relative_to(folders.SPRITES):
        from hivegames.ui.render import own_pictures  # Late, for a quicker start.

        try:
            return own_pictures.for_size(path, size)
        except Flaw:  # A check would have refused it, but a save is not checked so far.
            path = folders.SPRITES / STAND_IN
    if path.suffix.lower() != ".svg":
        return pygame.image.load(path)
    # Never so small that the short side of a long picture would vanish.
    large = max(MOST_STRETCH, size * (2 if size < _SUPERSAMPLE_BELOW else 1))
    return pygame.image.load_sized_svg(path, (large, large))


def _load(path: Path, size: int) -> Surface:
    try:
        picture = _decode(path, size).convert_alpha()
    except (pygame.error, OSError) as error:
        raise FileProblem(path, f"cannot be read as a picture ({error})") from None
    return fitted(picture, size)


def fitted(picture: Surface, size: int) -> Surface:
    """So many pixels along its longer side."""
    ratio = size / max(1, *picture.size)
    return smoothscale(picture, [max(1, round(side * ratio)) for side in picture.size])


def tinted(picture: Surface, colour: str) -> Surface:
    """The picture's shape in one colour."""
    flat = picture.copy()
    flat.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill(pygame.Color(colour)[:3], special_flags=pygame.BLEND_RGB_ADD)
    return flat


def blurred(picture: Surface, blur: float, colour: str = SHADOW) -> Surface:
    """A soft copy of the picture's shape, larger all round. It is blurred small, for speed."""
    pad = round(blur * 1.5) + 1
    size = picture.width + 2 * pad, picture.height + 2 * pad
    padded = Surface(size, pygame.SRCALPHA)
    padded.blit(picture, (pad, pad))
    shrink = max(1.0, blur / 3)
    small = smoothscale(padded, (max(1, round(size[0] / shrink)), max(1, round(size[1] / shrink))))
    small = pygame.transform.gaussian_blur(small, max(1, round(blur / shrink)))
    return smoothscale(tinted(small, colour), size)


def panel(look: Look, width: float, height: float, scale: float) -> Surface:
    """A rounded panel, centred in a picture that also holds its shadow."""
    # Between its ends every column is alike, and copying one is far quicker than drawing them.
    narrow = 2 * (min(look.radius, height / 2) + 3 * look.shadow + 8)
    more = round(width * scale) - round(narrow * scale)
    if more < _WORTH_STRETCHING:
        return _whole_panel(look, width, height, scale)
    ends = _whole_panel(look, round(narrow * scale) / scale, height, scale)
    half, tall = ends.width // 2, ends.height
    whole = Surface((ends.width + more, tall), pygame.SRCALPHA)
    middle = whole.subsurface(half, 0, more, tall)
    pygame.transform.scale(ends.subsurface(half, 0, 1, tall), middle.size, middle)
    whole.blit(ends, (0, 0), (0, 0, half, tall))
    whole.blit(ends, (half + more, 0), (half, 0, ends.width - half, tall))
    return whole


def _whole_panel(look: Look, width: float, height: float, scale: float) -> Surface:
    face = height - look.depth
    body = svg.fade("face", look.top, look.bottom, (look.opacity, look.opacity))
    if look.side:
        body += svg.rect(0, look.depth, width, face, look.radius, svg.fill(look.side))
    body += svg.rect(0, 0, width, face, look.radius, svg.fill("url(#face)"))
    if look.gloss:
        body += svg.fade("gloss", "#FFFFFF", "#FFFFFF", (0.5, 0.05))
        body += svg.rect(3, 2, width - 6, face * 0.45, look.radius - 2, svg.fill("url(#gloss)"))
    if look.border:
        half = look.border_width / 2
        rim = svg.stroke(look.border, look.border_width)
        body += svg.rect(half, half, width - 2 * half, face - 2 * half, look.radius - half, rim)
    picture = svg.rasterise(body, (0, 0, width, height), scale)
    if not look.shadow:
        return picture
    shadow = blurred(picture, look.shadow * scale)
    shadow.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
    drop = round(look.shadow * scale * 0.45)
    whole = Surface((shadow.width, shadow.height + 2 * drop), pygame.SRCALPHA)
    whole.blit(shadow, (0, 2 * drop))
    whole.blit(picture, picture.get_rect(center=whole.get_rect().center))
    return whole


def backdrop(name: str, size: tuple[int, int]) -> Surface:
    """A baked backdrop that covers this size."""
    baked = 1920 if size[0] <= 2048 and size[1] <= 1200 else 3840
    return covering(pygame.image.load(folders.SPRITES / f"backdrops/{name}-{baked}.jpg"), size)


def covering(picture: Surface, size: tuple[int, int]) -> Surface:
    """The middle of a picture, scaled to fill this size."""
    ratio = min(picture.width / size[0], picture.height / size[1])
    part = pygame.Rect(0, 0, max(1, int(size[0] * ratio)), max(1, int(size[1] * ratio)))
    part.center = picture.get_rect().center
    middle = picture.subsurface(part.clip(picture.get_rect()))
    middle = middle.copy() if picture.get_flags() & pygame.SRCALPHA else middle.convert()
    return middle if middle.size == size else smoothscale(middle, size)


def rounded(picture: Surface, radius: float, scale: float) -> Surface:
    """With its corners rounded off. The radius is in units."""
    width, height = picture.width / scale, picture.height / scale
    return clipped(picture, svg.rect(0, 0, width, height, radius, svg.fill("#FFFFFF")), scale)


def clipped(picture: Surface, outline: str, scale: float) -> Surface:
    """The part of a picture within an SVG shape, which is given in units and filled white."""
    box = (0, 0, picture.width / scale, picture.height / scale)
    cut = picture.convert_alpha()
    mask = tinted(svg.rasterise(outline, box, scale), "#FFFFFF")
    cut.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return cut
