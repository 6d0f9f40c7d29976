"""Why a game was lost: where the gap to the winner came from."""

from collections.abc import Iterable

from hivegames.core.match import Match
from hivegames.games.beez.rules.comb import tokens
from hivegames.games.beez.rules.scoring import earned

_SECRET = "secret cards"
_MANY_TOKENS = 3  # To be behind by.


def account(match: Match, seat: int, winner: int) -> str:
    cards, board, hands = match.game.components.cards, match.state.board, match.state.hands

    def points(names: Iterable[str], one: int) -> int:
        return sum(earned(cards[name], board.combs[one]).points for name in names)

    gaps = [(points([n], winner), points([n], seat), cards[n].name) for n in board.public]
    gaps.append((points(hands[winner], winner), points(hands[seat], seat), _SECRET))
    theirs, ours, where = max(gaps, key=lambda gap: gap[0] - gap[1])
    stored, own = (len(tokens(board.combs[one])) for one in (winner, seat))
    advice = "Look for turns that help two cards at once."
    if where == _SECRET:
        poorest = min(hands[seat], key=lambda name: points([name], seat))
        advice = f"Build for yours from the start: {cards[poorest].name} paid least."
    if stored - own >= _MANY_TOKENS:
        advice = "Land where your next flight can reach nectar too."
    more = f"stored {stored} nectar to your {own}, and " * (stored > own)
    return f"The winner {more}scored {theirs} on {where} to your {ours}. {advice}"
