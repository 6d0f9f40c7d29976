"""A finished review as plain data, which docs/coach.md describes."""

from collections.abc import Sequence
from typing import Any

from hivegames.teaching.review.chances import chances_for
from hivegames.teaching.review.losing import why_lost
from hivegames.teaching.review.race import Lap, Use
from hivegames.teaching.review.review import Moment, Review


def of_seat(review: Review, seat: int) -> dict[str, Any]:
    best = review.best_turn(seat)
    return {
        "turning_points": [_turning_point(review, one) for one in review.turning_points(seat)],
        "best_turn": best and _turn(review, best) | {"why": review.praise_for(best)},
        "why_lost": why_lost(review.match, review.commentary, seat),
        "luck": round(review.luck_of(seat), 1),
        "chances": [round(row[seat], 3) for row in chances_for(review, seat)],
    }


def of_racer(laps: Sequence[Lap], lost: str) -> dict[str, Any]:
    rounds = [
        {
            "seconds": {use.name.lower(): round(lap.spent_on(use) / 1000, 1) for use in Use},
            "remarks": [*lap.remarks],
        }
        for lap in laps
    ]
    return {"turning_points": [], "why_lost": lost, "rounds": rounds}


def _turn(review: Review, moment: Moment) -> dict[str, Any]:
    run, steps = moment.run, review.match.steps
    return {
        "move": run.turn,
        "round": review.round_of(run.turn),
        "played": [str(step.move) for step in steps[run.turn : run.end]],
        "why": moment.verdict.why.words,
        "lesson": moment.verdict.why.lesson,
    }


def _turning_point(review: Review, moment: Moment) -> dict[str, Any]:
    run = moment.run
    lead_in = (step.move for step in review.match.steps[run.turn : run.start])
    better = [*map(str, (*lead_in, *review.better_moves(moment)))]
    return _turn(review, moment) | {"better": better, "loss": round(moment.verdict.loss, 1)}
