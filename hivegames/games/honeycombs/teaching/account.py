"""Why a game was lost: where the gap to the winner came from."""

from collections import Counter

from hivegames.core.match import Match
from hivegames.core.text.words import count, number
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.state import RaceState, Score
from hivegames.teaching.feats import events_of, only

_SLOW = 0.8  # Of the winner's tiles. With fewer laid, that explains every line of the score.
_SPEED = "Speed counts too: if a tile will not fit, try another."
_TAKEN_OUT = "Your tiles that did not match were taken out, and scored {penalty}. Check every edge."
_ELSEWHERE = "You matched the winner for joints and Cores. The other lines of the score decided it."
_OF_RACE = {
    "core": ("Cores", "Build round one tile at a time, and close its ring before you move on."),
    "match": ("joints", "Keep the comb round, so that each new tile touches two or three."),
    "unused": ("unused tiles", _SPEED),
    "mismatch-penalty": ("mismatches", "Check every edge of a tile before you let it go."),
}


def account(match: Match, seat: int, winner: int) -> str:
    if isinstance(match.state, RaceState):
        return _of_race(match.state, seat, winner)
    placed = only(events.Placed, events_of(match.steps))
    each = match.game.components.points.core
    theirs, ours = (sum(p.cores for p in placed if p.seat == one) for one in (winner, seat))
    joints, own = (
        sum((p.points or 0) - p.cores * each for p in placed if p.seat == one)
        for one in (winner, seat)
    )
    if theirs > ours and (theirs - ours) * each >= joints - own:
        return (
            f"The winner made {count(theirs, 'Core')} to your {ours}, at {each} points each. "
            "Look for a tile with five neighbours: fill its gap, or spoil it with a tile beside it."
        )
    if joints <= own:
        return _ELSEWHERE
    return (
        f"The winner scored {joints} for joints to your {own}. "
        "Look for the cells that touch the most tiles."
    )


def is_finished(score: Score) -> bool:
    """Every tile was placed and counted, so a call would have stood."""
    return not any(
        line.spots for line in score.lines if line.rule in ("mismatch-penalty", "unused")
    )


def _of_race(state: RaceState, seat: int, winner: int) -> str:
    most, laid = (
        sum(len(end.scores[one].comb) for end in state.finished) for one in (winner, seat)
    )
    if laid < _SLOW * most:
        return f"The winner laid {count(most, 'tile')} to your {laid}. {_SPEED}"
    theirs, ours = Counter[str](), Counter[str]()
    for end in state.finished:
        for points, one in ((theirs, winner), (ours, seat)):
            points.update({line.rule: line.points for line in end.scores[one].lines})
    rule = max(_OF_RACE, key=lambda rule: theirs[rule] - ours[rule])
    if theirs[rule] <= ours[rule]:
        return _ELSEWHERE
    what, advice = _OF_RACE[rule]
    if laid < most and rule == "match":
        advice = "You had tiles left to lay, so speed counts too."
    if ours["mismatch-penalty"] < theirs["mismatch-penalty"] and rule != "mismatch-penalty":
        advice = _TAKEN_OUT.format(penalty=number(ours["mismatch-penalty"]))
    if any(end.caller != seat and is_finished(end.scores[seat]) for end in state.finished):
        advice = "Your comb was finished too: call at once."
    won, own = number(theirs[rule]), number(ours[rule])
    return f"The winner scored {won} for {what} to your {own}. {advice}"
