"""Why a game was lost: where the gap to the winner came from."""

from hivegames.core.match import Match
from hivegames.core.text.words import count, listed
from hivegames.games.nectar.rules import events
from hivegames.teaching.feats import events_of, only


def account(match: Match, seat: int, winner: int) -> str:
    flights = only(events.Flew, events_of(match.steps))
    stings = only(events.Stung, events_of(match.steps))

    def gathered(one: int) -> int:
        stolen = sum(sum(sting.victim.load) for sting in stings if sting.seat == one)
        return stolen + sum(flight.picked or 0 for flight in flights if flight.bee.seat == one)

    stung = sum(sum(sting.victim.load) for sting in stings if sting.victim.seat == seat)
    spent, theirs = (sum(sum(f.boosts) for f in flights if f.bee.seat == n) for n in (seat, winner))
    carried = sum(sum(bee.load) for bee in match.state.board.swarm(seat))
    leaks = (
        (stung, f"lost {stung} to stings", "Keep a loaded bee out of a rival’s reach."),
        (
            spent * (spent > theirs),
            f"spent {spent} on boosts",
            "A chain carries nectar home for nothing.",
        ),
        (
            carried,
            f"still carried {carried} at the end",
            "Pass nectar to a bee that stands at home.",
        ),
    )
    # What the winner gathered by stinging is a leak already.
    short = (
        gathered(winner) - gathered(seat) - stung,
        "",
        "Wait beside the fields that the die fills.",
    )
    words = f"You gathered {count(gathered(seat), 'point')} to the winner’s {gathered(winner)}"
    words += ", stings included." if stings else "."
    if told := listed(deed for points, deed, _ in leaks if points):
        words += f" You {told}."
    return f"{words} {max((*leaks, short))[2]}"
