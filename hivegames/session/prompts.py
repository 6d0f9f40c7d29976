"""A line for the top bar or the log."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hivegames.session.seats import Seat


class Prompt(NamedTuple):
    seat: int | None
    lead: str
    text: str = ""


def game_over(why: str) -> Prompt:
    return Prompt(None, "The game is over.", why)


def telling(seats: Sequence[Seat]) -> Callable[[int, str], Prompt]:
    """Makes lines for the log, each from a seat and what it did."""
    return lambda seat, did: Prompt(seat, seats[seat].name, did)
