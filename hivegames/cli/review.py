"""`hivegames review`: the coach's review of a finished game, with no window."""

import argparse
import functools
import json
import time
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm

from hivegames import catalogue
from hivegames.core.text.words import signed
from hivegames.session.reviews import laps_of, review_of, why_not_review
from hivegames.session.seats import choices_for, seats_in_retrospect
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves.library import open_save
from hivegames.storage.saves.record import Record
from hivegames.teaching.review import report
from hivegames.teaching.review.losing import why_lost
from hivegames.teaching.review.reviewing import Reviewing

_BETWEEN_POLLS = 0.004  # Seconds.


def review(call: argparse.Namespace) -> None:
    record = open_save(call.file, catalogue.spec).record
    spec, match = catalogue.spec(record.pack.spec.name), record.match
    if why_not := why_not_review(record, spec.load_teacher()):
        raise FileProblem(call.file, f"cannot be reviewed: {why_not}")
    choices = choices_for(record.setup, record.metadata.choices)
    seats = seats_in_retrospect(choices.seats, record.metadata.hand_overs)
    assert match.result is not None
    parts = zip(seats, match.result.scores, _of_seats(record), strict=True)
    whole = {
        "game": spec.name,
        "reviewed_from": match.sealed,
        "seats": [{"name": seat.name, "score": score, **part} for seat, score, part in parts],
    }
    print(json.dumps(whole) if call.json else "\n".join(_in_words(whole)))


def _of_seats(record: Record) -> list[dict[str, Any]]:
    spec, seats = catalogue.spec(record.pack.spec.name), range(record.match.players)
    teacher = spec.load_teacher()
    if record.is_race:
        bar = tqdm(seats, unit="seat", disable=None, leave=False)
        lost = functools.partial(why_lost, record.match, teacher.commentary)
        return [report.of_racer(laps_of(record, teacher, seat), lost(seat)) for seat in bar]
    found = review_of(record, spec.forecaster, teacher, seats)
    reviewing = Reviewing(found)
    try:
        with tqdm(total=found.size, unit="turn", disable=None, leave=False) as progress:
            while found.progress < 1:
                if reviewing.poll():
                    progress.update(round(found.progress * found.size) - progress.n)
                time.sleep(_BETWEEN_POLLS)
    finally:
        reviewing.close()
    return [report.of_seat(found, seat) for seat in seats]


def _in_words(whole: dict[str, Any]) -> Iterator[str]:
    if whole["reviewed_from"]:
        yield f"The first {whole['reviewed_from']} moves do not replay, and are left out."
    for seat in whole["seats"]:
        yield f"{seat['name']}: {seat['score']}"
        for number, lap in enumerate(seat.get("rounds", ()), 1):
            yield from (f"  Round {number}: {remark}" for remark in lap["remarks"])
        if seat.get("why_lost"):
            yield f"  {seat['why_lost']}"
        for point in seat["turning_points"]:
            yield f"  Round {point['round']}, about {point['loss']:g} points: {point['why']}"
            yield f"    played: {'; '.join(point['played'])}"
            yield f"    better: {'; '.join(point['better'])}"
            yield from [f"    to remember: {point['lesson']}"] * bool(point["lesson"])
        if best := seat.get("best_turn"):
            yield from ["  A clean game: no turn threw much away."] * (not seat["turning_points"])
            yield f"  Best turn, in round {best['round']}: {best['why']}"
        if seat.get("luck"):
            yield f"  Luck, apart from all that: about {signed(round(seat['luck']))} points."
