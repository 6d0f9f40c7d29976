"""The seats' chances over a game, as one seat's review tells it.

That seat's line is the judge's, so in its own turns it moves only by a mistake or by luck. The
network fills in the turns between, and shares out the rest among the rivals.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from hivegames.teaching.review.review import Review


class Midway(NamedTuple):
    """Between the good luck and the mistake of one turn, which would otherwise cancel out."""

    chances: list[float]
    luck_first: bool


def chances_for(review: Review, seat: int) -> list[list[float]]:
    """By seat: at the start, and after each turn. It is empty until the network has answered."""
    if not (guesses := review.guesses):
        return []
    known, last = _judged(review, seat), len(guesses) - 1
    if not review.match.stopped:
        known[last] = guesses[last][seat].chance
    gaps = {0: 0.0, last: 0.0} | {at: own - guesses[at][seat].chance for at, own in known.items()}
    for start, end in itertools.pairwise(sorted(gaps)):
        slope = (gaps[end] - gaps[start]) / (end - start)
        gaps |= {at: gaps[start] + slope * (at - start) for at in range(start + 1, end)}
    rows = [
        _shared_out([one.chance for one in row], seat, _share(row[seat].chance + gaps[at]))
        for at, row in enumerate(guesses)
    ]
    # Choices before play are not judged, so they must not look like mistakes.
    setting_up = sum(not review.round_of(turn.start) for turn in review.turns)
    return [rows[max(at, setting_up)] for at in range(len(rows))]


def midways(review: Review, seat: int, chances: Sequence[Sequence[float]]) -> dict[int, Midway]:
    """By the turn's number."""
    found = {}
    for run, verdict in review.mistakes(seat):
        if review.luck_in(number := review.number_of(run)).chance > 0:
            row = chances[number + (luck_first := run.start > run.turn)]
            own = _share(row[seat] + (verdict.chance if luck_first else -verdict.chance))
            found[number] = Midway(_shared_out(row, seat, own), luck_first)
    return found


def _judged(review: Review, seat: int) -> dict[int, float]:
    """Before and after each of the seat's turns that has been judged."""
    lost = {one.run.turn: one.verdict.chance for one in review.mistakes(seat)}
    known: dict[int, float] = {}
    for number, turn in enumerate(review.turns):
        if own := [one for one in review.moments_in(number) if one.run.seat == seat]:
            (run, verdict), luck = own[0], review.luck_in(number).chance
            rolled = luck * (run.start > turn.start)  # The verdict knew of it.
            before = known.setdefault(number, _share(verdict.prospect - rolled))
            known[number + 1] = _share(before + luck - lost.get(turn.start, 0))
    return known


def _shared_out(guess: Sequence[float], seat: int, own: float) -> list[float]:
    others = sum(guess) - guess[seat]
    parts = (chance / others if others > 1e-9 else 1 / (len(guess) - 1) for chance in guess)
    return [own if other == seat else (1 - own) * part for other, part in enumerate(parts)]


def _share(chance: float) -> float:
    return max(0, min(1, chance))
