"""The expert at three seats, on a pack that it has never met, and against each best spoiler."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from build_scripts.benchmark.expert.changed_packs import changed_pack
from build_scripts.benchmark.keeping import Record, kept
from build_scripts.benchmark.ladder import contest, wins_in_words
from build_scripts.benchmark.playing import print_table
from build_scripts.benchmark.spoilers.judging import spoilers_of
from hivegames import catalogue
from hivegames.core.chance import stream
from hivegames.storage.packs.pack import load_pack

# The one that wins most against the normal bot, as each game's page has it.
_BEST_SPOILERS = {
    "honeycombs": "Presses Space, and calls when the tray is empty",
    "beez": "Takes the most tokens, to end the game early",
    "nectar": "Waits at the rival's comb with two bees",
    "apiary": "Goes to Carve whenever it can",
}


class Trial(NamedTuple):
    against: str
    games: int
    aim: float
    play: Callable[[str, int], Record]


def variant_of(game: str, seats: int) -> str:
    """The usual one that is played in turns."""
    spec = catalogue.spec(game)
    return next(v.name for v in spec.variants if seats in v.players and not v.racing)


def _seed(trial: str, number: int) -> int:
    return stream("expert", trial, number).getrandbits(48)


def _three_seats(game: str, number: int) -> Record:
    pack, kinds = load_pack(catalogue.spec(game)), ("expert", "hard", "hard")
    return contest(pack, variant_of(game, 3), kinds, _seed("three", number), number % 3)


def _changed_pack(game: str, number: int) -> Record:
    pack, kinds = changed_pack(game), ("expert", "hard")
    return contest(pack, variant_of(game, 2), kinds, _seed("pack", number), number % 2)


def _spoiler(game: str, number: int) -> Record:
    spoiler = next(one for one in spoilers_of(game) if one.name == _BEST_SPOILERS[game])
    return {"win": 1 - spoiler.play(_seed("spoiler", number), number % 2, "expert")}


TRIALS = {
    "three": Trial("Two `hard` bots", 30, 0.5, _three_seats),
    "pack": Trial("`hard`, on a changed pack", 30, 0.6, _changed_pack),
    "spoiler": Trial("Its best spoiler", 40, 0.75, _spoiler),
}


def report(games: Sequence[str], names: Sequence[str], jobs: int | None) -> None:
    rows = []
    for game in games:
        for name in names:
            against, count, aim, play = TRIALS[name]
            played = kept(game, name, functools.partial(play, game), count, jobs)
            holds = "yes" if sum(one["win"] for one in played) >= aim * count else "no"
            title = catalogue.spec(game).title
            rows.append((title, against, count, *wins_in_words(played), f"{aim:.0%}", holds))
    print_table(("Game", "Against", "Games", "Wins", "95% interval", "Aim", "Holds"), rows)
