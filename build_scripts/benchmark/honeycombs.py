"""How often each place in the order of play wins the shared comb."""

import itertools
from collections.abc import Sequence
from statistics import fmean

from build_scripts.benchmark.playing import measured, print_table
from hivegames.core.game import highest
from hivegames.core.match import Match
from hivegames.games.honeycombs.rules.variants import early_bonuses
from hivegames.games.honeycombs.spec import SPEC
from hivegames.storage.packs.pack import load_pack

HEADS = ("Length", "Seats", "Wins with the bonus", "Gap", "Wins without", "Gap")


def scores(match: Match) -> Sequence[int]:
    assert match.result is not None
    return match.result.scores


def wins_and_gap(played: Sequence[Sequence[int]], bonuses: Sequence[int]) -> tuple[str, float]:
    """The gap is the furthest that a seat is from an even share, in percentage points."""
    winners = [highest([sum(pair) for pair in zip(one, bonuses, strict=True)]) for one in played]
    seats = range(len(bonuses))
    wins = [100 * fmean((seat in won) / len(won) for won in winners) for seat in seats]
    gap = max(abs(share - 100 / len(seats)) for share in wins)
    return ", ".join(f"{share:.1f}%" for share in wins), gap


def report(games: int) -> None:
    components, rows = load_pack(SPEC).components, []
    for length, players in itertools.product(("full", "short"), SPEC.variant("shared").players):
        # No bot looks at the score, so the same games serve with the bonus and without.
        played = measured(
            "honeycombs", players, games, scores, "shared", length=length, bonus="none", first=0
        )
        early = wins_and_gap(played, early_bonuses(components, players))
        rows.append((f"`{length}`", players, *early, *wins_and_gap(played, [0] * players)))
    print_table(HEADS, rows)
