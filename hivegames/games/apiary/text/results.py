"""Why a game ended, and how near the end it is."""

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS
from hivegames.core.text.words import count
from hivegames.games.apiary.rules.state import COMB_FULL, LAST_TOKEN, Board

ENDINGS = {
    COMB_FULL: "The hibernation comb is full.",
    LAST_TOKEN: "A player has placed their last hibernation token.",
    STOPPED: STOPPED_IN_WORDS,
}
TIE_BREAK = "workers"


def nearness(board: Board) -> str:
    if not board.closing:
        return f"{count(board.comb.count(None), 'spot')} to the end"
    return count(board.turns_left, "more turn") if board.turns_left else "The last turn"
