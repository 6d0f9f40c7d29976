"""Nectar's awards and badges."""

from hivegames.core import hexes
from hivegames.core.match import Match
from hivegames.core.text.words import count
from hivegames.games.nectar.rules.events import Banked, Chained, Flew, Stung
from hivegames.teaching.feats import Award, Badge, Feats, Figures, events_of, only, turns_of


def _measure(match: Match, seat: int) -> Figures:
    own = [step.events for step in match.steps if step.seat == seat]
    hauls = (sum(sum(one.tokens) for one in only(Banked, turn)) for turn in turns_of(match, seat))
    stings = only(Stung, events_of(match.steps))
    flights = [flight for move in own for flight in only(Flew, move)]
    relays = (one for move in own if only(Banked, move) for one in only(Chained, move))
    boosted = ((sting, flew) for m in own for sting in only(Stung, m) for flew in only(Flew, m))
    won = match.state.board.finished[:1] == (seat,)
    return {
        "haul": max(hauls, default=0),
        "stolen": sum(sum(sting.victim.load) for sting in stings if sting.seat == seat),
        "longest flight": max(
            (len(flight.path) - 1 for flight in flights if flight.boosts), default=0
        ),
        "passes": sum(len(only(Chained, move)) for move in own),
        "picked": sum(flight.picked or 0 for flight in flights),
        "flights": len(flights),
        "relay": max((hexes.distance(one.start, one.end) for one in relays), default=0),
        "ambush": max(
            (sum(s.victim.load) - sum(f.boosts) for s, f in boosted if f.boosts), default=0
        ),
        "won unstung": won and all(sting.victim.seat != seat for sting in stings),
    }


FEATS = Feats(
    _measure,
    (
        Award("haul", "Biggest haul", "A good haul", lambda n: f"Banked {n} in one turn"),
        Award(
            "stolen", "Sharpest sting", "A sharp sting", lambda n: f"Stole {n} with stings in all"
        ),
        Award(
            "longest flight",
            "Longest flight",
            "A long flight",
            lambda n: f"Boosted {count(n, 'cell')}",
        ),
        Award("passes", "Best teamwork", "Teamwork", lambda n: f"Passed {count(n, 'token')} on"),
        Award("picked", "Best forager", "Forager", lambda n: f"Picked up {count(n, 'point')}"),
        Award("flights", "Busiest bees", "Busy bees", lambda n: f"Made {count(n, 'flight')}"),
    ),
    (
        Badge(
            "relay",
            "Relay",
            "Bank a token by passing it down a line of three bees.",
            "nectar/chain.svg",
            "relay",
            2,
        ),
        Badge(
            "ambush",
            "Ambush",
            "Boost into a sting that wins more than the boost cost.",
            "nectar/boost.svg",
            "ambush",
            1,
        ),
        Badge(
            "untouched",
            "Untouched",
            "Win without ever being stung.",
            "nectar/bank.svg",
            "won unstung",
            1,
        ),
    ),
)
