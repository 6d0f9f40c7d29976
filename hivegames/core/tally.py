"""What `simulate` counts in a finished game, to show how well its components are balanced."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class Tally(NamedTuple):
    order: Sequence[int]  # The seats, as they took turns. Empty in a race.
    # By kind of piece, and then by each one's id: the seats that took it, if any did.
    taken: Mapping[str, Mapping[str, Collection[int]]]
