"""`hivegames simulate`: bots play many games, and the results are summed up."""

import argparse
import functools
import itertools
import json
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tqdm import tqdm

from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.cli.summing import Outcome, summarise
from hivegames.core.chance import stream
from hivegames.core.setup import FIRST, Setup
from hivegames.core.text.words import ordinal
from hivegames.storage.packs.pack import Pack, fresh_seed


def simulate(call: argparse.Namespace) -> None:
    pack: Pack = call.pack
    setup = pack.spec.setup(pack.components, len(call.seats), call.variant)
    if FIRST in setup.options:
        setup.options[FIRST] = 0  # The bots change seats instead, so each starts as often.
    seed = fresh_seed() if call.seed is None else call.seed
    play = functools.partial(play_game, pack, setup, call.seats, seed)
    games = _run(play, call.games, call.jobs)
    outcomes = list(tqdm(games, total=call.games, unit="game", disable=None, leave=False))
    report = {
        "game": pack.spec.name,
        "variant": setup.variant,
        "seed": seed,
        **summarise(call.seats, outcomes),
    }
    print(json.dumps(report) if call.json else _in_words(report))


def play_game(pack: Pack, setup: Setup, kinds: Sequence[str], seed: int, number: int) -> Outcome:
    """Depends on the seed and the game's number alone, so any process gives the same."""
    own_seed = stream(seed, "game", number).getrandbits(48)
    players = len(kinds)
    bots = [Bot(pack.spec, pack.components, kinds[(s + number) % players]) for s in range(players)]
    match = pack.deal(setup, own_seed)
    play_out(match, bots, pack.spec.variant(setup.variant).racing, own_seed)
    return Outcome.of(pack.spec, match, [(place - number) % players for place in range(players)])


def _run(play: Callable[[int], Outcome], games: int, jobs: int) -> Iterator[Outcome]:
    jobs = min(jobs, games, max(2, os.cpu_count() or 1))
    if jobs == 1:
        yield from map(play, range(games))
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap(play, range(games))


def _in_words(report: dict[str, Any]) -> str:
    games = report["games"]
    lines = [
        f"{report['game']} ({report['variant']}), seed {report['seed']}: "
        f"{games} games, {report['mean_moves']:.1f} moves a game",
        _heads("seat"),
        *(_row(seat["kind"], seat, games) for seat in report["seats"]),
    ]
    if report["turn_order"]:
        lines += ["", _heads("turn")]
        lines += [_row(ordinal(n), one, games) for n, one in enumerate(report["turn_order"], 1)]
    for kind, pieces in itertools.groupby(report["pieces"], lambda piece: piece["kind"]):
        lines += ["", f"{_heads(kind)}{'taken':>8}"]
        lines += [f"{_row(one['id'], one, one['taken'])}{one['taken']:>8}" for one in pieces]
    return "\n".join(lines)


def _heads(first: str) -> str:
    return f"{first:<18}{'wins':>9}{'share':>8}{'mean score':>12}"


def _row(name: str, figures: dict[str, Any], times: int) -> str:
    if not times:
        return f"{name:<18}{'-':>9}{'-':>8}{'-':>12}"
    wins = figures["wins"]
    return f"{name:<18}{wins:>9.1f}{wins / times:>8.0%}{figures['mean_score']:>12.1f}"
