"""Plays each spoiler against the normal bot, from each seat in turn, and holds it to its limit."""

import functools
import importlib
import importlib.util
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor

from tqdm import tqdm

from build_scripts.benchmark.ladder import wilson
from build_scripts.benchmark.playing import print_table
from build_scripts.benchmark.spoilers.spoiler import Spoiler
from hivegames import catalogue
from hivegames.core.chance import stream

GAMES = [game for game in catalogue.GAMES if importlib.util.find_spec(f"{__package__}.{game}")]
HEADS = ("Game", "Spoiler", "Games", "Wins", "95% interval", "Limit", "Holds")
_RETRIAL = 4  # One that is over its limit plays so many times as many fresh games.


def report(games: Sequence[str], count: int, jobs: int | None) -> None:
    # Unlike a Pool's, these workers may start processes, as a table does for its bots.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        rows = [
            judged(pool, game, index, count)
            for game in games
            for index in range(len(spoilers_of(game)))
        ]
    print_table(HEADS, rows)


def spoilers_of(game: str) -> Sequence[Spoiler]:
    spoilers: Sequence[Spoiler] = importlib.import_module(f"{__package__}.{game}").SPOILERS
    return spoilers


def judged(pool: Executor, game: str, index: int, count: int) -> tuple[object, ...]:
    """A row of the table."""
    spoiler = spoilers_of(game)[index]
    for numbers in (range(count), range(count, count + _RETRIAL * count)):
        played = pool.map(functools.partial(_play, game, index), numbers)
        games = len(numbers)
        wins = sum(tqdm(played, spoiler.name, games, disable=None, leave=False))
        if spoiler.holds(wins, games):
            break
    low, high = wilson(wins, games)
    return (
        catalogue.spec(game).title,
        spoiler.name,
        games,
        f"{wins / games:.1%}",
        f"{max(0, low):.0%} to {high:.0%}",
        f"{'under ' * spoiler.strictly_under}{spoiler.limit:.0%}",
        "yes" if spoiler.holds(wins, games) else "no",
    )


def _play(game: str, index: int, number: int) -> float:
    seed = stream("spoilers", number).getrandbits(48)  # Bots are tuned on small seeds, never these.
    return spoilers_of(game)[index].play(seed, number % 2, "normal")
