"""The words with which the coach offers a turn back."""

from hivegames.core.text.words import count
from hivegames.session.prompts import Prompt
from hivegames.session.take_backs import HeldTurn
from hivegames.session.turns import TurnSession
from hivegames.ui.coaching.speech import Reply, Saying


def prompt(held: HeldTurn) -> Prompt:
    if held.loss is None:
        return Prompt(held.run.seat, "The coach is looking at that turn.")
    return Prompt(held.run.seat, "Second thoughts?", "Take that turn back, or keep it.")


def offer(session: TurnSession) -> Saying | None:
    """It does not say what is better, which might name a secret card."""
    if session.held_turn is None or session.held_turn.loss is None:
        return None
    points = count(round(session.held_turn.loss), "point")
    words = f"Another turn here is worth about {points} more, by the end. Have another go?"
    replies = (
        Reply("keep", "Keep it", session.keep_turn),
        Reply("next", "Take it back", session.take_turn_back, "undo", main=True),
    )
    return Saying("Second thoughts?", words, replies, may_shorten=True)
