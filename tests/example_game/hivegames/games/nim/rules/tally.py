"""What `simulate` counts: only who started, since no piece favours a seat."""

from hivegames.core.game import from_first
from hivegames.core.match import Match
from hivegames.core.tally import Tally


def tally(match: Match) -> Tally:
    return Tally(from_first(match.state.first, match.players), {})
