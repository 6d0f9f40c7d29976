"""Which saved games can be reviewed, and how each review begins."""

from collections.abc import Collection

from hivegames.bots.forecaster import AnyForecaster
from hivegames.storage.saves.record import Record, stand_in_moves
from hivegames.teaching.review.race import Lap
from hivegames.teaching.review.review import Review
from hivegames.teaching.teacher import AnyTeacher


def why_not_review(record: Record, teacher: AnyTeacher) -> str | None:
    if record.match.result is None:
        return "the game is not finished, and a review would show what is still hidden"
    if (teacher.review_race if record.is_race else teacher.commentary) is None:
        return "this game has no coach"
    return None


def review_of(
    record: Record,
    forecaster: type[AnyForecaster] | None,
    teacher: AnyTeacher,
    seats: Collection[int],
) -> Review:
    assert forecaster is not None and teacher.commentary is not None
    left_out = stand_in_moves(record.metadata.hand_overs, record.match)
    return Review(record.match, forecaster, teacher.commentary, seats, left_out)


def laps_of(record: Record, teacher: AnyTeacher, seat: int) -> list[Lap]:
    assert teacher.review_race is not None
    return teacher.review_race(record.match, seat)
