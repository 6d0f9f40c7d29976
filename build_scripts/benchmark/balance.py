"""How often each Apiary faction and mat wins among three normal bots, with both dealt evenly."""

import functools
import multiprocessing

from tqdm import tqdm

from build_scripts.benchmark.ladder import wilson
from build_scripts.benchmark.playing import print_table
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.cli.summing import Outcome, summarise
from hivegames.core.chance import stream
from hivegames.games.apiary.spec import SPEC
from hivegames.storage.packs.pack import load_pack

SEATS, FAIR = 3, (0.23, 0.43)


def report(games: int, seed: int, jobs: int | None) -> None:
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        played = pool.imap(functools.partial(_play, seed), range(games))
        outcomes = list(tqdm(played, total=games, unit="game", disable=None, leave=False))
    pieces = summarise(["normal"] * SEATS, outcomes)["pieces"]
    for kind in ("faction", "mat"):
        rows = []
        for piece in (piece for piece in pieces if piece["kind"] == kind and piece["taken"]):
            share = piece["wins"] / piece["taken"]
            (low, high) = wilson(piece["wins"], piece["taken"])
            verdict = "yes" if FAIR[0] <= share <= FAIR[1] else "no"
            interval = f"{low:.0%} to {high:.0%}"
            rows.append(
                (
                    piece["id"],
                    piece["taken"],
                    f"{share:.1%}",
                    interval,
                    piece["mean_score"],
                    verdict,
                )
            )
        print_table((kind.title(), "Games", "Wins", "95% interval", "Mean score", "Fair"), rows)
    tiles = [piece for piece in pieces if piece["kind"] not in ("faction", "mat", "seed")]
    tiles.sort(key=lambda piece: piece["taken"])
    print_table(("Tile bought least", "Times"), [(t["id"], t["taken"]) for t in tiles[:8]])


def dealt_evenly(names: list[str], seed: int, number: int) -> list[str]:
    """Each run of as many games as there are names gives each name to each seat once."""
    run, place = divmod(number, len(names))
    order = stream(seed, "evenly", run, len(names)).sample(names, len(names))
    return [order[(place + seat) % len(names)] for seat in range(SEATS)]


def _play(seed: int, number: int) -> Outcome:
    pack, own_seed = load_pack(SPEC), stream(seed, "balance", number).getrandbits(48)
    spec = pack.components
    match = pack.deal(SPEC.setup(spec, SEATS), own_seed)
    factions, mats = (
        dealt_evenly(list(names), seed, number) for names in (spec.factions, spec.mats)
    )
    for player, faction, mat in zip(match.state.board.players, factions, mats, strict=True):
        player.offered, player.mat = (faction,), mat
    play_out(match, [Bot(SPEC, spec, "normal")] * SEATS, False, own_seed)
    return Outcome.of(SPEC, match, range(SEATS))
