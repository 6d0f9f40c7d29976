"""Events in plain words, for the log."""

from collections.abc import Sequence

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.legality import failed_call
from hivegames.games.honeycombs.rules.state import ALL_GAVE_UP, ALL_PASSED, ALL_PLACED
from hivegames.session.prompts import Prompt, telling
from hivegames.session.seats import Seat

SHOUT = "Honeycombs!"
ENDINGS = {
    ALL_GAVE_UP: "Nobody finished a comb.",
    ALL_PLACED: "Every tile has been placed.",
    ALL_PASSED: "Every player passed in a row.",
    STOPPED: STOPPED_IN_WORDS,
}
_FAILED_CALLS = {  # By the rule that the comb breaks.
    "edges-match": "called in vain. The comb has a flaw.",
    "call": "called in vain. The comb is in pieces.",
    "single-match": "called in vain. Too many Single Matches.",
}


def tell(event: Event, seats: Sequence[Seat]) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Placed(seat=seat, points=None):
            return did(seat, "placed a tile.")
        case events.Placed(seat=seat, points=int(points), cores=cores):
            scored, made = count(points, "point"), count(cores, "Core")
            if cores:
                return did(seat, f"placed a tile for {scored}, completing {made}.")
            return did(seat, f"placed a tile for {scored}.")
        case events.Lifted(seat=seat):
            return did(seat, "lifted a tile out of the comb.")
        case events.GaveUp(seat=seat):
            return did(seat, "gave up.")
        case events.CallFailed(seat=seat, faults=faults):
            return did(seat, _FAILED_CALLS[failed_call(faults).rule])
        case events.Passed(seat=seat, swapped=swapped):
            return did(seat, "could not place, and swapped a tile." if swapped else "passed.")
        case events.Ended(caller=int(caller)):
            return did(caller, f"called “{SHOUT}”")
        case events.Ended(ending=ending):
            return Prompt(None, "", ENDINGS[ending])
    return None
