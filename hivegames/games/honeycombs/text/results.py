"""How a round of the race, or the puzzle, came out."""

from collections.abc import Sequence

from hivegames.core.text.words import clock
from hivegames.games.honeycombs.rules.state import CALLED, RoundEnd
from hivegames.games.honeycombs.text.log import ENDINGS, SHOUT
from hivegames.session.seats import Seat


def summary(end: RoundEnd, seats: Sequence[Seat]) -> str:
    if end.caller is None:
        return ENDINGS[end.ending]
    if not end.took:  # A lesson has no clock.
        return f"{seats[end.caller].name} called “{SHOUT}”"
    return f"{seats[end.caller].name} called “{SHOUT}” at {clock(end.took)}."


def puzzle_verdict(end: RoundEnd, par: int | None) -> str:
    if end.ending != CALLED:
        return "Not solved this time"
    return "Solved!" if par is None or end.scores[0].total <= par else "Better than the solver!"
