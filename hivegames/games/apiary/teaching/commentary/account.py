"""Why a game was lost: where the gap to the winner came from."""

from collections import Counter

from hivegames.core.match import Match
from hivegames.core.text.words import listed
from hivegames.games.apiary.rules import events, scoring
from hivegames.games.apiary.rules.schema.pieces import Faction
from hivegames.teaching.feats import events_of, only

_MOST_LINES, _MANY_RETRIEVES = 2, 5
_ADVICE = {
    "play": "Dances, incomes and abilities pay VP as you go.",
    "seeds": "A 4 at Research plants a card.",
    "farms": "Every tile has VP of its own.",
    "recruits": "Every tile has VP of its own.",
    "developments": "Developments cost wax, which Convert makes.",
    "carvings": "Save honey and a 4 for Carve.",
    "favor": "What you cannot store becomes favor.",
    "mat": "Cover every hex of your mat.",
    "frames": "Fill every frame that you add.",
    "faction": "Build what your faction counts, and upgrade it.",
    "majority": "Hibernate where you can have the most tokens.",
}


def account(match: Match, seat: int, winner: int) -> str:
    ours, theirs = (
        scoring.lines(match.game.components, match.state.board, one) for one in (seat, winner)
    )
    behind = [
        (own, other) for own, other in zip(ours, theirs, strict=True) if own.points < other.points
    ]
    behind.sort(key=lambda pair: pair[0].points - pair[1].points)
    if not behind:
        return "The winner beat you on no line of the score."
    gaps = (
        f"“{own.label}” ({other.points} VP to your {own.points})"
        for own, other in behind[:_MOST_LINES]
    )
    rule, faction = behind[0][0].rule, match.state.board.players[seat].faction
    advice = _ADVICE[rule]
    if rule == "faction" and not _counts_anything(match.game.components.factions[faction]):
        advice = "Your own faction counts nothing at the end, so make the most of its ability."
    turns = Counter(event.seat for event in only(events.Retrieved, events_of(match.steps)))
    if turns[seat] >= turns[winner] + _MANY_RETRIEVES:
        advice = f"You retrieved {turns[seat]} times to their {turns[winner]}: get more workers."
    return f"The winner gained most on {listed(gaps)}. {advice}"


def _counts_anything(faction: Faction) -> bool:
    return any(side.goal and side.goal.per for side in (faction.plain, faction.upgraded))
