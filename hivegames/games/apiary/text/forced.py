"""Notices a decision that the rules made because it had one option, which no event says."""

from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.decisions.placing import action_of

# The moves that carry out an action, once it has been chosen, and the events that do.
_FOLLOWING = ("pay", "fill", "frame")
_ACTING = (
    events.Paid,
    events.Shed,
    events.Built,
    events.Hatched,
    events.Framed,
    events.Upgraded,
    events.Flew,
    events.Converted,
    events.Taught,
)


class ForcedMoves:
    """What happens without the move that would choose it was forced."""

    def __init__(self) -> None:
        self._verb = ""  # Of the move being told, until its first event.
        self._undecided: events.Placed | None = None  # Its action has yet to be chosen.

    def hear_move(self, seat: int, verb: str) -> None:
        self._verb = verb
        placed = self._undecided
        if placed and placed.seat == seat and verb not in ("promote", "land", *_FOLLOWING):
            self._undecided = None

    def hear(self, event: events.Act) -> str | None:
        """Returns the sentence that tells of it, if this is the first sign of a forced move."""
        verb, self._verb, placed = self._verb, "", self._undecided
        match event:
            case events.Placed(space=space):
                self._undecided = None if space == "research" else event
            case events.Hibernated(spot=int()) if verb != "hibernate":
                return "A hibernating worker had only one spot to take."
            case events.Planted() if verb != "plant":
                return "There was only one card to plant."
            case _ if placed and placed.seat == event.seat and isinstance(event, _ACTING):
                self._undecided = None
                return f"There was only one way to use {action_of(placed.space).title()}."
        return None
