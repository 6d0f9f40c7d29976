"""Honeycombs' awards and badges."""

from collections.abc import Iterable

from hivegames.core.match import Match
from hivegames.core.setup import Setup
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules.events import CallFailed, Ended, Lifted, Placed
from hivegames.games.honeycombs.rules.game import Race
from hivegames.games.honeycombs.rules.state import RaceState, RoundEnd
from hivegames.teaching.feats import TOOK, Award, Badge, Feats, Figures, events_of, only


def _measure(match: Match, seat: int) -> Figures:
    placed = [one for one in only(Placed, events_of(match.steps)) if one.seat == seat]
    lifted = sum(one.seat == seat for one in only(Lifted, events_of(match.steps)))
    figures = {"placed": len(placed) - lifted}
    if isinstance(match.state, RaceState):
        return figures | _of_race(match, match.state, seat)
    earned = match.state.board.earned[seat]
    return figures | {
        "cores": len(earned.cores),
        "joints": len(earned.joints),
        "best tile": max((one.points or 0 for one in placed), default=0),
        "cores at once": max((one.cores for one in placed), default=0),
    }


def _of_race(match: Match, state: RaceState, seat: int) -> dict[str, int]:
    def counted(rule: str, ends: Iterable[RoundEnd]) -> int:
        lines = (line for end in ends for line in end.scores[seat].lines)
        return sum(len(line.spots) for line in lines if line.rule == rule)

    called = [end for end in state.finished if end.caller == seat]
    clean, slipped = 0, False
    for event in events_of(match.steps):
        slipped |= isinstance(event, Lifted | CallFailed) and event.seat == seat
        if isinstance(event, Ended):
            clean, slipped = clean + (event.caller == seat and not slipped), False
    assert isinstance(match.game, Race)
    from_nothing = not match.game.head_starts[seat]  # Or two tiles would earn a badge.
    return {
        "cores": counted("core", state.finished),
        "joints": counted("match", state.finished),
        "calls": len(called),
        "called cores": counted("core", called) * from_nothing,
        "clean calls": clean * from_nothing,
        **({TOOK: min(end.took for end in called)} if called else {}),
    }


def _size(setup: Setup) -> str:
    options = setup.options
    if "length" in options:
        return "short" if options["length"] == "short" else ""
    rounds = options.get("rounds", 1)
    return count(options["tiles"], "tile") + (f", {rounds} rounds" if rounds > 1 else "")


FEATS = Feats(
    _measure,
    (
        Award("cores", "Most Cores", "Core maker", lambda n: f"Made {count(n, 'Core')}"),
        Award(
            "calls",
            "Quickest hands",
            "Quick hands",
            lambda n: "Called first" + f" in {n} rounds" * (n > 1),
        ),
        Award(
            "best tile", "Best tile", "A fine tile", lambda n: f"{count(n, 'point')} with one tile"
        ),
        Award("joints", "Most joints", "Joint maker", lambda n: f"Matched {count(n, 'joint')}"),
        Award("placed", "Busiest builder", "Builder", lambda n: f"Placed {count(n, 'tile')}"),
    ),
    (
        Badge(
            "in-bloom",
            "In bloom",
            "In a race or the puzzle, call with a Core in your comb.",
            "honeycombs/flower.svg",
            "called cores",
            1,
        ),
        Badge(
            "sure-hand",
            "Sure hand",
            "Call first, without lifting a tile or calling in vain.",
            "honeycombs/leaf.svg",
            "clean calls",
            1,
        ),
        Badge(
            "twin-cores",
            "Twin Cores",
            "On the shared comb, make two Cores with one tile.",
            "honeycombs/crown.svg",
            "cores at once",
            2,
        ),
    ),
    _size,
)
