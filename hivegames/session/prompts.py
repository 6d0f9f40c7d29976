"""A line for the top bar."""

from typing import NamedTuple


class Prompt(NamedTuple):
    seat: int | None
    lead: str
    text: str = ""


def game_over(why: str) -> Prompt:
    return Prompt(None, "The game is over.", why)
