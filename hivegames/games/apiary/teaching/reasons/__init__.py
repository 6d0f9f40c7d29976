"""One sentence on what a move does. Each reason is a list of clauses, the main one first."""

from collections.abc import Sequence

from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.reasons.outcome import Outcome
from hivegames.games.apiary.teaching.reasons.places import of_exploring, of_hive
from hivegames.games.apiary.teaching.reasons.trades import of_cards, of_trades
from hivegames.games.apiary.teaching.reasons.workers import of_turn, of_workers

_LONGEST = 165  # Characters. A clause that would run past this is left out.


def explain(seat_view: ApiarySeatView, move: Move, later: Sequence[Move] = ()) -> str:
    """`later` is the rest of the plan."""
    outcome = Outcome(seat_view, move, later)
    reasons = (of_turn, of_workers, of_exploring, of_hive, of_cards, of_trades)
    words, *clauses = next(filter(None, (reason(outcome, move) for reason in reasons)))
    for clause in clauses:
        words += clause * (len(words + clause) <= _LONGEST)
    return f"{words}."
