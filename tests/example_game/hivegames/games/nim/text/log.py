"""An event as a line of the log."""

from collections.abc import Sequence

from hivegames.games.nim.rules.events import Took

from hivegames.core.game import Event
from hivegames.core.text.sentence import fill
from hivegames.session.prompts import Prompt, telling
from hivegames.session.seats import Seat


def tell(event: Event, seats: Sequence[Seat]) -> Prompt | None:
    if not isinstance(event, Took):
        return None
    did = fill("took {took.count:counter|counters} from heap {took.heap}.", {"took": event})
    return telling(seats)(event.seat, did)
