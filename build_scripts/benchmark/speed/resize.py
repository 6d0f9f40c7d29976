"""The longest frame from a resize to 3840 × 2160 until the picture is sharp again."""

import time

import pygame

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue

_LARGE, _LONGEST = (3840, 2160), 100


def rows() -> list[Row]:
    with windows.screen(_LARGE):
        return windows.in_a_process(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    found = [_row(puppet, "the title")]
    for game in catalogue.GAMES:
        found.append(_row(puppet, windows.full_table(puppet, game).session.pack.spec.title))
    return found


def _row(puppet: Puppet, screen: str) -> Row:
    began = time.perf_counter()
    longest = max(_frames_of_resize(puppet, _LARGE))
    figure = f"{longest:.0f} ms (sharp after {time.perf_counter() - began:.1f} s)"
    _frames_of_resize(puppet, windows.SIZE)
    what = f"Longest frame of a resize to 3840 × 2160, {screen}"
    return Row(what, figure, "", f"under {_LONGEST} ms", longest < _LONGEST)


def _frames_of_resize(puppet: Puppet, size: tuple[int, int]) -> list[float]:
    """With a few more after it, in which the old art is cleared away."""
    app, clock, frames, after = puppet.app, pygame.Clock(), list[float](), 0
    app.window.native.size = size
    while after < 5:
        elapsed, start = clock.tick(60), time.perf_counter()
        app.frame(elapsed)
        frames.append(1000 * (time.perf_counter() - start))
        after += app.window.surface.size == size and not app.window.blurry
    return frames
