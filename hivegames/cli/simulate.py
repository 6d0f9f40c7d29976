"""`hivegames simulate`: bots play many games, and the results are summed up."""

import argparse
import functools
import json
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from tqdm import tqdm

from hivegames.bots.autoplay import play_out
from hivegames.bots.thinking import Bot
from hivegames.core.chance import stream
from hivegames.core.setup import FIRST, Setup
from hivegames.files.packs import Pack, fresh_seed


class Outcome(NamedTuple):
    """One game, with `scores` and `wins` in the order of `--seats`."""

    moves: int
    scores: list[int]
    wins: list[float]


def simulate(call: argparse.Namespace) -> None:
    pack: Pack = call.pack
    setup = pack.box.setup(pack.components, len(call.seats), call.variant)
    if FIRST in setup.options:
        setup.options[FIRST] = 0  # The bots change seats instead, so each starts as often.
    seed = fresh_seed() if call.seed is None else call.seed
    play = functools.partial(play_game, pack, setup, call.seats, seed)
    games = _run(play, call.games, call.jobs)
    outcomes = list(tqdm(games, total=call.games, unit="game", disable=None, leave=False))
    report = {
        "game": pack.box.name,
        "variant": setup.variant,
        "seed": seed,
        **summarise(call.seats, outcomes),
    }
    print(json.dumps(report) if call.json else _in_words(report))


def play_game(pack: Pack, setup: Setup, kinds: Sequence[str], seed: int, number: int) -> Outcome:
    """Depends on the seed and the game's number alone, so any process gives the same."""
    own_seed = stream(seed, "game", number).getrandbits(48)
    players = len(kinds)
    bots = [Bot(pack.box, pack.components, kinds[(s + number) % players]) for s in range(players)]
    match = pack.deal(setup, own_seed)
    play_out(match, bots, pack.box.variant(setup.variant).racing, own_seed)
    result = match.result
    assert result is not None
    seats = [(place - number) % players for place in range(players)]
    return Outcome(
        len(match.steps),
        [result.scores[seat] for seat in seats],
        [1 / len(result.winners) if seat in result.winners else 0 for seat in seats],
    )


def summarise(kinds: Sequence[str], outcomes: Sequence[Outcome]) -> dict[str, Any]:
    games = len(outcomes)
    return {
        "games": games,
        "mean_moves": sum(outcome.moves for outcome in outcomes) / games,
        "seats": [
            {
                "kind": kind,
                "wins": round(float(sum(outcome.wins[place] for outcome in outcomes)), 9),
                "mean_score": sum(outcome.scores[place] for outcome in outcomes) / games,
            }
            for place, kind in enumerate(kinds)
        ],
    }


def _run(play: Callable[[int], Outcome], games: int, jobs: int) -> Iterator[Outcome]:
    jobs = min(jobs, games, max(2, os.cpu_count() or 1))
    if jobs == 1:
        yield from map(play, range(games))
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap(play, range(games))


def _in_words(report: dict[str, Any]) -> str:
    lines = [
        f"{report['game']} ({report['variant']}), seed {report['seed']}: "
        f"{report['games']} games, {report['mean_moves']:.1f} moves a game",
        f"{'seat':<8}{'wins':>9}{'share':>8}{'mean score':>12}",
    ]
    lines += [
        f"{seat['kind']:<8}{seat['wins']:>9.1f}{seat['wins'] / report['games']:>8.0%}"
        f"{seat['mean_score']:>12.1f}"
        for seat in report["seats"]
    ]
    return "\n".join(lines)
