"""The length of a game of Beez, and what each card earns those who score it."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from build_scripts.benchmark.playing import measured, print_table
from hivegames.core.match import Match
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import State
from hivegames.games.beez.spec import SPEC
from hivegames.storage.packs.pack import load_pack


class Game(NamedTuple):
    rounds: int
    score: float
    cards: list[tuple[str, int]]


def measure(match: Match) -> Game:
    state: State = match.state
    cards = [
        (name, earned(match.game.components.cards[name], comb).points)
        for comb, hand in zip(state.board.combs, state.hands, strict=True)
        for name in state.board.public + hand
    ]
    return Game(match.round, sum(points for _, points in cards) / match.players, cards)


def report(games: int) -> None:
    played = {players: measured("beez", players, games, measure) for players in SPEC.players}
    print_table(
        ("Seats", "Mean rounds", "Mean score"),
        [(n, fmean(g.rounds for g in gs), fmean(g.score for g in gs)) for n, gs in played.items()],
    )
    scores: dict[str, list[int]] = defaultdict(list)
    for name, points in (card for gs in played.values() for game in gs for card in game.cards):
        scores[name].append(points)
    rows = []
    for family in load_pack(SPEC).components.families:
        means = {name: fmean(scores[name]) for name in family if scores[name]}
        for name, mean in means.items():
            share = f"{fmean(points > 0 for points in scores[name]):.0%}"
            rows.append((f"`{name}`", mean, f"{mean / fmean(means.values()):.2f}", share))
    print_table(("Card", "Mean score", "Against its family", "Combs that it scores for"), rows)
