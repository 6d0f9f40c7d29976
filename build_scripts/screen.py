"""A screen of our own, under Xvfb, to look at and to work with a real pointer and keyboard."""

import contextlib
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from hivegames.ui.render.placement import TITLE_BAR, opening_place

SIZE = (1280, 720)  # Of a window in which a unit is a pixel.
ASIDE = (3, 716)  # Where the pointer lights nothing up.


@dataclass
class Screen:
    display: str
    framebuffer: Path
    size: tuple[int, int]
    seen: Rect  # The part that is looked at and pointed in.

    def picture(self) -> Surface:
        """Xvfb keeps the screen in an XWD file, whose last bytes are the pixels."""
        raw, (width, height) = self.framebuffer.read_bytes(), self.size
        assert struct.unpack_from(">II", raw, 44) == (32, 4 * width), "not 4 bytes a pixel"
        bgra = pygame.image.frombytes(raw[-4 * width * height :], self.size, "BGRA")
        rgb = pygame.image.tobytes(bgra.subsurface(self.seen), "RGB")
        return pygame.image.frombytes(rgb, self.seen.size, "RGB")

    def click(self, place: Rect | FRect) -> None:
        self.xdotool(f"{self._to(place.center)} click 1 sleep 0.1")
        self.point_aside()

    def drag(self, source: Rect | FRect, target: Rect | FRect) -> None:
        lift = f"{self._to(source.center)} mousedown 1 {self._to(source.move(0, -8).center)}"
        self.xdotool(f"{lift} sleep 0.1 {self._to(target.center)} mouseup 1 sleep 0.1")
        self.point_aside()

    def point_aside(self) -> None:
        self.xdotool(self._to(ASIDE))

    def xdotool(self, words: str) -> None:
        environment = {"PATH": os.environ["PATH"], "DISPLAY": self.display}
        subprocess.run(["xdotool", *words.split()], env=environment, check=True, timeout=60)

    def _to(self, point: tuple[float, float]) -> str:
        return f"mousemove {round(point[0]) + self.seen.left} {round(point[1]) + self.seen.top}"


@contextlib.contextmanager
def virtual_screen(size: tuple[int, int] | None = None) -> Iterator[Screen]:
    """With no size, it has just the room for a first window of SIZE, and only that is seen."""
    whole = size or (SIZE[0], SIZE[1] + TITLE_BAR + 4)
    seen = Rect((0, 0), whole) if size else opening_place(None, [Rect((0, 0), whole)])
    options = f"-displayfd 1 -screen 0 {whole[0]}x{whole[1]}x24 -nolisten tcp -noreset -nocursor"
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", *options.split(), "-fbdir", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                if not (number := server.stdout.readline().strip()):
                    raise OSError("Xvfb did not start")
                yield Screen(f":{number}", Path(folder, "Xvfb_screen0"), whole, seen)
            finally:
                server.terminate()


def alike(picture: Surface, other: Surface, rect: Rect | FRect) -> bool:
    parts = [pygame.image.tobytes(p.subsurface(rect), "RGB") for p in (picture, other)]
    return sum(abs(a - b) > 24 for a, b in zip(*parts, strict=True)) < len(parts[0]) / 100


def roughly_alike(picture: Surface, other: Surface, rect: Rect | FRect) -> bool:
    """Another system's FreeType draws the same words a little differently."""
    small = [pygame.transform.smoothscale(p.subsurface(rect), (8, 4)) for p in (picture, other)]
    ours, theirs = (pygame.image.tobytes(part, "RGB") for part in small)
    return sum(abs(a - b) for a, b in zip(ours, theirs, strict=True)) < 10 * len(ours)
