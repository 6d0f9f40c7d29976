"""Events in plain words, for the log."""

from collections.abc import Sequence

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.words import count
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.building import explain
from hivegames.games.honeycombs.rules.race import ALL_GAVE_UP
from hivegames.games.honeycombs.rules.shared import ALL_PASSED, ALL_PLACED
from hivegames.session.prompts import Prompt, telling
from hivegames.session.seats import Seat

SHOUT = "Honeycombs!"
ENDINGS = {
    ALL_GAVE_UP: "Nobody finished a comb.",
    ALL_PLACED: "Every tile has been placed.",
    ALL_PASSED: "Every player passed in a row.",
    STOPPED: STOPPED_IN_WORDS,
}


def tell(event: Event, seats: Sequence[Seat]) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Placed(seat=seat, points=None):
            return did(seat, "placed a tile.")
        case events.Placed(seat=seat, points=int(points), cores=cores):
            made = f", completing {count(cores, 'Core')}" if cores else ""
            return did(seat, f"placed a tile for {count(points, 'point')}{made}.")
        case events.Lifted(seat=seat):
            return did(seat, "lifted a tile out of the comb.")
        case events.GaveUp(seat=seat):
            return did(seat, "gave up.")
        case events.CallFailed(seat=seat, faults=faults):
            return did(seat, f"called in vain. {explain(faults).message.partition(':')[0]}.")
        case events.Passed(seat=seat, swapped=swapped):
            return did(seat, "could not place, and swapped a tile." if swapped else "passed.")
        case events.Ended(caller=int(caller)):
            return did(caller, f"called “{SHOUT}”")
        case events.Ended(ending=ending):
            return Prompt(None, "", ENDINGS[ending])
    return None
