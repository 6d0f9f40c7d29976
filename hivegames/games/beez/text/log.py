"""An event as a sentence."""

from collections.abc import Sequence

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.hexes import COMPASS
from hivegames.core.text.words import count
from hivegames.games.beez.rules import events
from hivegames.games.beez.rules.state import NO_NECTAR, STALL, TWELVE
from hivegames.games.beez.text.components import nectar
from hivegames.session.prompts import Prompt, game_over, telling
from hivegames.session.seats import Seat

ENDINGS = {
    TWELVE: "A comb had enough nectar, and the last round was played out.",
    NO_NECTAR: "The meadow ran out of nectar.",
    STALL: "Nobody has stored nectar for a very long time.",
    STOPPED: STOPPED_IN_WORDS,
}


def tell(event: Event, seats: Sequence[Seat], goal: int) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Discarded(seat=seat):
            return did(seat, "kept two secret cards.")
        case events.Started(seat=seat):
            return did(seat, "put a bee beside the hive.")
        case events.Flew(seat=seat, way=way, distance=distance, to_drop=True):
            return did(seat, f"flew {distance} {COMPASS[way]}, to a water drop.")
        case events.Flew(seat=seat, way=way, distance=distance):
            return did(seat, f"flew {distance} {COMPASS[way]}.")
        case events.Faced(seat=seat, way=way):
            return did(seat, f"had no flight, and turned to face {COMPASS[way]}.")
        case events.Stayed(seat=seat):
            return did(seat, "stayed on the drop.")
        case events.Stored(seat=seat, token=token):
            return did(seat, f"stored {nectar(token)}.")
        case events.NoRoom(seat=seat, distance=distance):
            return did(seat, f"left nectar behind: the rows marked {distance} are full.")
        case events.LastRound(seat=seat, ending=ending) if ending == TWELVE:
            return did(seat, f"reached {count(goal, 'token')}: this is the last round.")
        case events.LastRound(seat=seat):
            return did(seat, "took the last nectar: this is the last round.")
        case events.Ended(ending=ending):
            return game_over(ENDINGS[ending])
    return None
