"""Plays each level of bot against the one below it, at two seats that take turns to start.

Each game is written down as it ends, so a run that is cut short goes on from there. The records
are kept in build/ladder, under a name that changes with the game's code or components.
"""

import functools
import hashlib
import itertools
import json
import math
import multiprocessing
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from build_scripts.benchmark.playing import print_table
from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot, kinds_of_bot
from hivegames.cli.summing import Outcome
from hivegames.core.chance import stream
from hivegames.core.setup import FIRST
from hivegames.storage.packs.pack import load_pack

ROOT = Path(__file__).resolve().parents[2]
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
                played = _played(game, variant, (stronger, weaker), count, jobs)
                name = f"{spec.title}, {variant}" if variants[1:] else spec.title
                rows.append((name, f"`{stronger}` against `{weaker}`", *_summed(played)))
    print_table(HEADS, rows)


def wilson(wins: float, games: int) -> tuple[float, float]:
    share, spread = wins / games, 1.96**2 / games
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return (share + spread / 2 - half) / (1 + spread), (share + spread / 2 + half) / (1 + spread)


def _summed(played: Sequence[dict[str, Any]]) -> tuple[str, ...]:
    games, wins = len(played), sum(game["win"] for game in played)
    low, high = wilson(wins, games)
    ours, theirs = (sum(game["scores"][which] for game in played) / games for which in (0, 1))
    turns = [seconds for game in played for seconds in game["turns"]]
    times = (
        [f"{1000 * sum(turns) / len(turns):.0f} ms", f"{max(turns):.2f} s"] if turns else ["", ""]
    )
    return f"{wins / games:.1%}", f"{low:.0%} to {high:.0%}", f"{ours:.1f} to {theirs:.1f}", *times


def _played(
    game: str, variant: str, kinds: tuple[str, str], count: int, jobs: int | None
) -> list[dict[str, Any]]:
    path = ROOT / "build/ladder" / f"{game}-{variant}-{kinds[0]}-{_fingerprint(game)}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    lines = [line for line in path.read_text().splitlines() if line.endswith("}")]
    done = {one["number"]: one for one in map(json.loads, lines)}
    to_play = [number for number in range(count) if number not in done]
    with multiprocessing.get_context("spawn").Pool(jobs) as pool, path.open("a") as file:
        results = pool.imap_unordered(functools.partial(_play, game, variant, kinds), to_play)
        for one in tqdm(results, path.stem, len(to_play), disable=None, leave=False):
            done[one["number"]] = one
            print(f"\n{json.dumps(one)}", end="", file=file, flush=True)
    return [done[number] for number in range(count)]


def _fingerprint(game: str) -> str:
    code = [*(ROOT / "hivegames/games" / game).rglob("*.py"), ROOT / "hivegames/bots/search.py"]
    files = sorted(path for path in code if not {"table", "teaching"} & set(path.parts[-2:]))
    files.append(ROOT / "data" / game / "components.yaml")
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


def _play(game: str, variant: str, kinds: tuple[str, str], number: int) -> dict[str, Any]:
    pack, seat = load_pack(catalogue.spec(game)), number % 2
    racing = pack.spec.variant(variant).racing
    setup = pack.spec.setup(pack.components, 2, variant, {} if racing else {FIRST: 0})
    seed = stream("ladder", number).getrandbits(48)  # Bots are tuned on small seeds, never these.
    match, turns = pack.deal(setup, seed), dict[int, float]()

    class Timed(Bot):
        def plan(self, *asked: Any) -> list[Any]:
            began = time.process_time()
            moves = super().plan(*asked)
            if not racing:
                turns[match.round] = turns.get(match.round, 0) + time.process_time() - began
            return moves

    bots = [Timed(pack.spec, pack.components, kinds[0]), Bot(pack.spec, pack.components, kinds[1])]
    play_out(match, bots[::-1] if seat else bots, racing, seed)
    outcome = Outcome.of(pack.spec, match, (seat, 1 - seat))
    scores = [outcome.scores[one] for one in outcome.seats]
    return {
        "number": number,
        "win": outcome.wins[seat],
        "scores": scores,
        "turns": [*turns.values()],
    }
