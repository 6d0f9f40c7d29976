"""A rematch, in which the start passes on."""

from msgspec.structs import replace

from hivegames.core.setup import FIRST, Setup
from hivegames.storage.settings import Choices


def passed_on(choices: Choices, setup: Setup, starter: int | None) -> tuple[Choices, Setup]:
    """With no `starter` it is a race, where the next person races first."""
    if starter is not None:
        return choices, replace(
            setup, options=setup.options | {FIRST: (starter + 1) % setup.players}
        )
    people = [seat for seat, choice in enumerate(choices.seats) if choice.is_person] or [0]
    last = people.index(choices.races_first) if choices.races_first in people else 0
    return replace(choices, races_first=people[(last + 1) % len(people)]), setup
