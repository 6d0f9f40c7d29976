"""Plays seeded games on every core, and lays out what was measured."""

import functools
import multiprocessing
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.match import Match
from hivegames.core.setup import Setup
from hivegames.storage.packs.pack import load_pack

T = TypeVar("T")


def measured(
    game: str,
    players: int,
    games: int,
    measure: Callable[[Match], T],
    variant: str | None = None,
    **options: object,
) -> list[T]:
    """The measure of each finished game of normal bots, on seeds from 0."""
    spec = catalogue.spec(game)
    setup = spec.setup(load_pack(spec).components, players, variant, options)
    with multiprocessing.get_context("spawn").Pool() as pool:
        played = pool.imap(functools.partial(_play, game, setup, measure), range(games))
        return list(tqdm(played, total=games, unit="game", disable=None, leave=False))


def _play(game: str, setup: Setup, measure: Callable[[Match], T], seed: int) -> T:
    pack = load_pack(catalogue.spec(game))
    match = pack.deal(setup, seed)
    play_out(match, [Bot(pack.spec, pack.components, "normal")] * setup.players, False, seed)
    return measure(match)


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    for row in (heads, ["---"] * len(heads), *rows):
        cells = (f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |")
    print()
