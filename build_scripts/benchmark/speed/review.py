"""How soon a review shows its first turning point and its last, and how smooth it is meanwhile."""

import time

import pygame

from build_scripts.benchmark.review import planted_game
from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.scenes.review.scene import ReviewScene
from hivegames.session.seats import seated

_FIRST, _WHOLE, _LONGEST = 5, 45, 50  # Seconds, seconds and milliseconds.


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    return [row for game in catalogue.GAMES for row in _of_game(puppet, game)]


def _of_game(puppet: Puppet, game: str) -> list[Row]:
    """Both seats are reviewed, as they are when two people have played."""
    app, record, clock = puppet.app, seated(planted_game(game, 1, 0)[0]), pygame.Clock()
    began, first, frames = time.perf_counter(), None, list[float]()
    app.push(scene := ReviewScene(app, record, lambda record: None))
    while scene.review.progress < 1:
        elapsed, start = clock.tick(60), time.perf_counter()
        app.frame(elapsed)
        frames.append(1000 * (time.perf_counter() - start))
        if first is None and scene.review.turning_points(0):
            first = time.perf_counter() - began
    whole, title = time.perf_counter() - began, record.pack.spec.title
    scene.close()
    found = f"{first:.1f} s" if first else "none found"
    return [
        Row(
            f"First turning point, {title}",
            found,
            "",
            f"{_FIRST} s",
            bool(first and first < _FIRST),
        ),
        Row(f"Whole review, {title}", f"{whole:.1f} s", "", f"{_WHOLE} s", whole < _WHOLE),
        Row(
            f"Its longest frame, {title}",
            f"{max(frames):.0f} ms",
            "",
            f"{_LONGEST} ms",
            max(frames) < _LONGEST,
        ),
    ]
