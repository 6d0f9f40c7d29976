"""The window's resident memory, at first and after long use. It is read from Linux's /proc."""

import itertools
import os
import random
import time
from pathlib import Path

from build_scripts.benchmark.speed import windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue

_GAMES, _RESIZES = 20, 50
_MOST, _MOST_GROWTH = 250, 0.1


def rows() -> list[Row]:
    return windows.in_a_window(_measure)


def _measure(puppet: Puppet) -> list[Row]:
    title = _resident()
    first = max(_finish(puppet, game, 0) for game in catalogue.GAMES)
    rng = random.Random(0)
    for played, game in zip(range(_GAMES), itertools.cycle(catalogue.GAMES)):
        _finish(puppet, game, played + 1)
        for _ in range(played, _RESIZES, _GAMES):
            _resize(puppet, (rng.randint(960, 1919), rng.randint(540, 1079)))
        _resize(puppet, windows.SIZE)
    last = max(_finish(puppet, game, 0) for game in catalogue.GAMES)
    return [
        Row(
            "Memory, the most over one game of each kind",
            f"{first:.0f} MB",
            f"title {title:.0f} MB",
            f"under {_MOST} MB",
            first < _MOST,
        ),
        Row(
            f"The same, after {_GAMES} games and {_RESIZES} resizes",
            f"{last:.0f} MB ({last / first - 1:+.0%})",
            f"{first:.0f} MB",
            f"within {_MOST_GROWTH:.0%}",
            last <= first * (1 + _MOST_GROWTH),
        ),
    ]


def _finish(puppet: Puppet, game: str, seed: int) -> float:
    """Plays a game's last round on the table, up to its results. Returns the memory then."""
    scene = windows.full_table(puppet, game, seed=seed, turns_left=1)
    session, rng = scene.session, random.Random(seed)
    while puppet.app.scenes[-1] is scene:
        puppet.wait_for(lambda: session.port().why_not_now() is None or session.to_score, 1000)
        if not session.to_score:
            session.port().play(*session.pack.spec.plan(session.port().seat_view, "easy", rng))
        puppet.wait(1000)
    windows.settle(puppet)
    return _resident()


def _resize(puppet: Puppet, size: tuple[int, int]) -> None:
    window = puppet.app.window
    window.native.size = size
    time.sleep(0.02)  # For the X server's answer.
    puppet.wait_for(lambda: window.surface.size == size and not window.blurry, 200)


def _resident() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
