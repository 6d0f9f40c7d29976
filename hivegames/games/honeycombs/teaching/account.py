"""Why a game was lost: where the gap to the winner came from."""

from hivegames.core.match import Match
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules import events
from hivegames.teaching.feats import events_of, only


def account(match: Match, seat: int, winner: int) -> str:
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
    return (
        f"The winner scored {joints} for joints to your {own}. "
        "Look for the cells that touch the most tiles."
    )
