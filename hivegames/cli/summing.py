"""Sums up simulated games, for `hivegames simulate` and the benchmarks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivegames.core.match import Match
from hivegames.core.spec import AnyRulesSpec
from hivegames.core.tally import Tally


class Outcome(NamedTuple):
    """One game. `scores` and `wins` are by seat."""

    moves: int
    scores: Sequence[int]
    wins: Sequence[float]  # A shared win counts as its share.
    seats: Sequence[int]  # Where each of the bots sat, in the order that they were given.
    tally: Tally

    @classmethod
    def of(cls, spec: AnyRulesSpec, match: Match, seats: Sequence[int]) -> "Outcome":
        result = match.result
        assert result is not None
        wins = [(s in result.winners) / max(1, len(result.winners)) for s in range(match.players)]
        return cls(len(match.steps), result.scores, wins, seats, spec.tally(match))


def summarise(kinds: Sequence[str], outcomes: Sequence[Outcome]) -> dict[str, Any]:
    def over(sittings: Sequence[tuple[Outcome, int]]) -> dict[str, Any]:
        scores = [game.scores[seat] for game, seat in sittings]
        return {
            "wins": round(float(sum(game.wins[seat] for game, seat in sittings)), 9),
            "mean_score": sum(scores) / len(scores) if scores else None,
        }

    def of_piece(kind: str, name: str) -> dict[str, Any]:
        takers = [
            (game, seat) for game in outcomes for seat in sorted(game.tally.taken[kind][name])
        ]
        return {"kind": kind, "id": name, "taken": len(takers), **over(takers)}

    places, first = range(len(kinds)), outcomes[0].tally
    return {
        "games": len(outcomes),
        "mean_moves": sum(outcome.moves for outcome in outcomes) / len(outcomes),
        "seats": [
            {"kind": kinds[n], **over([(game, game.seats[n]) for game in outcomes])} for n in places
        ],
        "turn_order": [
            over([(game, game.tally.order[n]) for game in outcomes]) for n in places if first.order
        ],
        "pieces": [of_piece(kind, name) for kind, names in first.taken.items() for name in names],
    }
