"""Holds the judge's chances against how fresh games really end.

Two seats play by the network with little search. At a few turns of each game, picked at random,
the judge values the turn that is about to be played.
"""

import functools
import math
from collections.abc import Sequence

from build_scripts.benchmark.expert.strength import variant_of
from build_scripts.benchmark.keeping import Record, kept
from build_scripts.benchmark.playing import print_table
from hivegames import catalogue
from hivegames.bots.forecaster import outcome
from hivegames.bots.judge import Judge
from hivegames.core.chance import stream
from hivegames.storage.packs.pack import load_pack

_JUDGED, _WORLDS = 3, 6  # Turns of each game, and the worlds for each.
_ENOUGH, _SLACK = 50, 0.1  # A tenth with so many games must be won within this of its middle.
Forecast = tuple[int, float, int, float]  # The game's number, the chance, the lead and the win.


def report(games: Sequence[str], count: int, jobs: int | None) -> None:
    tenths, briers = [], []
    for game in games:
        title = catalogue.spec(game).title
        played = kept(game, "calibration", functools.partial(_play, game), count, jobs)
        told = [(one["number"], *forecast) for one in played for forecast in one["forecasts"]]
        tenths.append((title, *(_tenth(told, tenth) for tenth in range(10))))
        briers.append((title, len(told), *(f"{score:.3f}" for score in _brier_scores(told))))
    print_table(("Game", *(f"{10 * n}% to {10 * n + 10}%" for n in range(10))), tenths)
    print_table(("Game", "Positions", "The judge", "The margin alone"), briers)


def _tenth(told: Sequence[Forecast], tenth: int) -> str:
    """The share that were won, and of how many games. A game counts once."""
    wins = {number: win for number, chance, _, win in told if min(9, int(10 * chance)) == tenth}
    if not wins:
        return ""
    share = sum(wins.values()) / len(wins)
    missed = len(wins) >= _ENOUGH and abs(share - (tenth + 0.5) / 10) > _SLACK
    return f"{share:.0%} of {len(wins)}{', a miss' * missed}"


def _brier_scores(told: Sequence[Forecast]) -> tuple[float, float]:
    """The second is of the logistic curve that best fits these very games."""

    def by_margin(slope: float, shift: float) -> float:
        chances = (0.5 + math.tanh(slope * lead + shift) / 2 for _, _, lead, _ in told)
        return sum((chance - one[3]) ** 2 for chance, one in zip(chances, told, strict=True))

    best = min(by_margin(0.005 * 1.2**n, m / 20) for n in range(30) for m in range(-8, 9))
    return sum((chance - win) ** 2 for _, chance, _, win in told) / len(told), best / len(told)


def _play(name: str, number: int) -> Record:
    spec, rng = catalogue.spec(name), stream("calibration", number)
    pack, forecaster = load_pack(spec), spec.forecaster
    assert forecaster is not None
    match = pack.deal(spec.setup(pack.components, 2, variant_of(name, 2)), rng.getrandbits(48))
    game, player, decisions = match.game, forecaster(match.game), []
    while match.result is None:
        seat, before = match.to_move[0], match.state
        plan = player.quick_plan(game.sample(game.view(before, seat), rng), rng)
        for move in plan:
            match.play(seat, move)
        if len(game.legal_moves(before, seat)) > 1:
            decisions.append((before, seat, plan))
    forecasts = []
    for state, seat, plan in rng.sample(decisions, _JUDGED):
        judge = Judge(forecaster(game), game.view(state, seat), seat, rng.getrandbits(48))
        (judged,) = judge.judge([plan], _WORLDS)
        as_it_stands = game.result(game.stop(state, 0)[0])
        assert as_it_stands is not None
        lead = outcome(as_it_stands, seat).margin
        forecasts.append((judged.chance.mean, lead, outcome(match.result, seat).chance))
    return {"forecasts": forecasts}
