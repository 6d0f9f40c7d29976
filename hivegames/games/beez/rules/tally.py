"""Who kept which secret cards. The public ones favour nobody."""

from hivegames.core.game import from_first
from hivegames.core.match import Match
from hivegames.core.tally import Tally


def tally(match: Match) -> Tally:
    hands = match.state.hands
    cards = {
        name: [seat for seat, hand in enumerate(hands) if name in hand]
        for name in match.game.components.cards
    }
    return Tally(from_first(match.state.board.first, match.players), {"card": cards})
