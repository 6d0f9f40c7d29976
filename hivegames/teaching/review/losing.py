"""Whether a game was lost and why, which no three turns can tell."""

from hivegames.core.match import Match
from hivegames.teaching.review.commentary import AnyCommentary


def was_lost_by(match: Match, seat: int) -> bool:
    result = match.result
    return result is not None and result.is_decided and seat not in result.winners


def why_lost(match: Match, commentary: AnyCommentary | None, seat: int) -> str:
    """Blank unless it was lost."""
    winners = match.result.winners if match.result else ()
    if not (commentary and winners and was_lost_by(match, seat)) or match.sealed:
        return ""
    return commentary.account(match, seat, winners[0])
