"""Whose decision it is, and what they can do."""

from collections.abc import Sequence

from hivegames.games.nim.rules.state import LAST_COUNTER, State

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS
from hivegames.core.text.sentence import Sentence
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

ENDINGS = {LAST_COUNTER: "The last counter has been taken.", STOPPED: STOPPED_IN_WORDS}
_HOW = Sentence("{Drag} a counter to the bowl. Those above it go too.")


def prompt(board: State, seats: Sequence[Seat]) -> Prompt:
    if board.ending:
        return game_over(ENDINGS[board.ending])
    seat = seats[board.turn]
    return Prompt(board.turn, f"{seat.possessive} turn.", _HOW if seat.is_person else "")
