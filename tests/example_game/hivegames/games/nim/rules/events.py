"""What can happen in Nim."""

from hivegames.core.game import Event


class Took(Event, frozen=True, tag="Took"):
    seat: int
    count: int
    heap: int
