"""A line for the top bar."""

from collections.abc import Sequence
from typing import NamedTuple

from hivegames.core.game import from_first
from hivegames.core.setup import Variant
from hivegames.core.text.words import listed
from hivegames.session.seats import Seat


class Prompt(NamedTuple):
    seat: int | None
    lead: str
    text: str = ""


def game_over(why: str) -> Prompt:
    return Prompt(None, "The game is over.", why)


def order_of_play(variant: Variant, seats: Sequence[Seat], first: int | None) -> str:
    """`first` is None while lots have yet to be drawn."""
    if first is None:
        return f"Lots are drawn to start. Then play goes {variant.order or 'down the list'}."
    starts = seats[first].does("start")
    if variant.order and seats[2:]:
        return f"{starts}, and play goes {variant.order}."
    return (
        f"{starts}, then {listed(seats[seat].whom for seat in from_first(first, len(seats))[1:])}."
    )
