"""Plays each level of bot against the one below it, at two seats that take turns to start."""

import functools
import itertools
import math
import time
from collections.abc import Sequence
from typing import Any

from build_scripts.benchmark.keeping import Record, kept
from build_scripts.benchmark.playing import print_table
from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot, kinds_of_bot
from hivegames.cli.summing import Outcome
from hivegames.core.chance import stream
from hivegames.core.setup import FIRST
from hivegames.storage.packs.pack import Pack, load_pack

HEADS = ("Game", "Bots", "Wins", "95% interval", "Mean scores", "Mean turn", "Longest turn")


def report(games: Sequence[str], levels: Sequence[str], count: int, jobs: int | None) -> None:
    rows = []
    for game in games:
        spec = catalogue.spec(game)
        variants = ("race", "shared") if spec.racing else (spec.usual_variant(2, 0),)
        for variant, (weaker, stronger) in itertools.product(
            variants, itertools.pairwise(kinds_of_bot(spec))
        ):
            if stronger in levels:
                play = functools.partial(_play, game, variant, (stronger, weaker))
                played = kept(game, f"{variant}-{stronger}", play, count, jobs)
                name = f"{spec.title}, {variant}" if variants[1:] else spec.title
                rows.append((name, f"`{stronger}` against `{weaker}`", *_summed(played)))
    print_table(HEADS, rows)


def wilson(wins: float, games: int) -> tuple[float, float]:
    share, spread = wins / games, 1.96**2 / games
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return (share + spread / 2 - half) / (1 + spread), (share + spread / 2 + half) / (1 + spread)


def wins_in_words(played: Sequence[Record]) -> tuple[str, str]:
    """Their share, and its interval."""
    wins = sum(game["win"] for game in played)
    low, high = wilson(wins, len(played))
    return f"{wins / len(played):.1%}", f"{low:.0%} to {high:.0%}"


def _summed(played: Sequence[Record]) -> tuple[str, ...]:
    ours, theirs = (sum(game["scores"][which] for game in played) / len(played) for which in (0, 1))
    turns = [seconds for game in played for seconds in game["turns"]]
    times = (
        [f"{1000 * sum(turns) / len(turns):.0f} ms", f"{max(turns):.2f} s"] if turns else ["", ""]
    )
    return *wins_in_words(played), f"{ours:.1f} to {theirs:.1f}", *times


def _play(game: str, variant: str, kinds: Sequence[str], number: int) -> Record:
    seed = stream("ladder", number).getrandbits(48)  # Bots are tuned on small seeds, never these.
    return contest(load_pack(catalogue.spec(game)), variant, kinds, seed, number % len(kinds))


def contest(pack: Pack, variant: str, kinds: Sequence[str], seed: int, seat: int) -> Record:
    """How the first of these kinds fares from this seat, with the rest after it. Seat 0 starts."""
    racing, seats = pack.spec.variant(variant).racing, len(kinds)
    setup = pack.spec.setup(pack.components, seats, variant, {} if racing else {FIRST: 0})
    match, turns = pack.deal(setup, seed), dict[int, float]()

    class Timed(Bot):
        def plan(self, *asked: Any) -> list[Any]:
            began = time.process_time()
            moves = super().plan(*asked)
            if not racing:
                turns[match.round] = turns.get(match.round, 0) + time.process_time() - began
            return moves

    bots = [(Bot if n else Timed)(pack.spec, pack.components, k) for n, k in enumerate(kinds)]
    play_out(match, [bots[(one - seat) % seats] for one in range(seats)], racing, seed)
    outcome = Outcome.of(pack.spec, match, [(seat + later) % seats for later in range(seats)])
    scores = [outcome.scores[one] for one in outcome.seats]
    return {"win": outcome.wins[seat], "scores": scores, "turns": [*turns.values()]}
