"""A position in Nim."""

from msgspec import Struct

LAST_COUNTER = "last-counter"  # The one ending that play can reach.


class State(Struct, frozen=True):
    heaps: tuple[int, ...]
    first: int
    moves: int = 0
    ending: str | None = None

    @property
    def turn(self) -> int:
        return (self.first + self.moves) % 2


class View(Struct, frozen=True):
    """What one seat knows. Nim hides nothing, so that is the whole state."""

    board: State
