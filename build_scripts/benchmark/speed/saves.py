"""The title, the list of games and closing a dialog, with no save and with thousands."""

import functools
import os
import random
import statistics
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from unittest import mock

from build_scripts.benchmark.speed import start, windows
from build_scripts.benchmark.speed.rows import Row
from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.scenes import navigation
from hivegames.session.seats import against_bots
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves import library
from hivegames.storage.saves.index import SaveIndex
from hivegames.storage.saves.record import Record
from hivegames.storage.saves.writing import encode

_SAVES, _RUNS, _MOST_TIMES = 3000, 9, 1.3
_WHAT = ("Start to the title", "Opening the list of games", "Closing a dialog over the title")


def rows() -> list[Row]:
    with windows.screen():
        homes = [folders.home() / name for name in ("none", "many")]
        with _living_in(homes[1]):
            _fill()
        _, *runs = [[*map(_times, homes)] for _ in range(1 + _RUNS)]  # One to warm up.
    medians = [[statistics.median(run[h][n] for run in runs) for h in (0, 1)] for n in range(3)]
    return [
        Row(
            f"{what}, with {_SAVES:,} saves",
            f"{many:.0f} ms ({many / none:.2f} times)",
            f"with none {none:.0f} ms",
            f"at most {_MOST_TIMES} times",
            many <= _MOST_TIMES * none,
        )
        for what, (none, many) in zip(_WHAT, medians, strict=True)
    ]


def _living_in(home: Path) -> AbstractContextManager[object]:
    return mock.patch.dict(os.environ, HIVEGAMES_HOME=str(home))


def _fill() -> None:
    """Games of every kind, some way in, which the program has seen before."""
    library.folder().mkdir(parents=True)
    rng, files = random.Random(0), []
    for game in catalogue.GAMES:
        pack = load_pack(catalogue.spec(game))
        setup = pack.spec.setup(pack.components, 2)
        record = Record.deal(pack, setup, 1, against_bots(setup.variant, 2))
        for _ in range(30):
            if seats := record.match.to_move:
                record.match.play(
                    seats[0], rng.choice(record.match.seat_view(seats[0]).legal_moves)
                )
        files.append((game, encode(record)))
    for number in range(_SAVES):
        game, data = files[number % len(files)]
        library.new_path(game).write_bytes(data)
    SaveIndex(lambda entry: True).check_all()


def _times(home: Path) -> list[float]:
    with _living_in(home):
        return [start.time_of(start.TITLE), *windows.in_a_process(_from_the_title)]


def _from_the_title(puppet: Puppet) -> list[float]:
    """Each from the click to the end of its first frame."""
    app = puppet.app

    def timed(click: Callable[[], None]) -> float:
        puppet.wait(1000)
        began = time.perf_counter()
        click()
        app.frame(0)
        return 1000 * (time.perf_counter() - began)

    opening = timed(functools.partial(navigation.saved_games, app))
    app.go_home()
    navigation.settings(app)
    return [opening, timed(app.scenes[-1].close)]
