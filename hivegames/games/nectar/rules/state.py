"""A game of Nectar at one moment. Only the rolls to come are hidden."""

from typing import Literal

from msgspec import Struct

from hivegames.core.chance import Chance
from hivegames.core.hexes import Cell

TEN, STALL, EXHAUSTED = "ten", "stall", "exhausted"
_WARN_AFTER = 10  # Rounds with nothing banked.
Tokens = tuple[int, ...]  # By value, smallest first.


class Bee(Struct, frozen=True, gc=False):
    seat: int
    number: int
    cell: Cell | None  # None while it waits to be sent home, after a sting.
    load: Tokens = ()
    stepped: bool = False


class Board(Struct, frozen=True, gc=False):
    combs: tuple[str | None, ...]
    banks: tuple[Tokens, ...]
    first: int
    turn: int
    supply: Tokens | None  # None if it cannot run out.
    spent: Tokens = ()  # Out of the game, where the supply can run out.
    bees: tuple[Bee, ...] = ()
    nectar: tuple[tuple[Cell, int], ...] = ()
    # "put" is the choice of fields for scarce tokens, and "send" that of a stung bee's cell.
    phase: Literal["comb", "roll", "put", "act", "send"] = "comb"
    die: int | None = None
    moved: bool = False
    # The paths of the latest turn in which a bee moved, and whose they were.
    trails: tuple[tuple[Cell, ...], ...] = ()
    trails_of: int = 0
    round: int = 1
    last_bank: int = 0  # The round in which a token was last banked.
    finished: tuple[int, ...] = ()  # The seats that have reached the target, in order.
    ending: str | None = None

    def bee_at(self, cell: Cell) -> Bee | None:
        for bee in self.bees:
            if bee.cell == cell:
                return bee
        return None

    def bee(self, cell: Cell) -> Bee:
        bee = self.bee_at(cell)
        assert bee is not None, "only legal moves are made"
        return bee

    def swarm(self, seat: int) -> list[Bee]:
        return [bee for bee in self.bees if bee.seat == seat]

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(len(self.banks)) if seat not in self.finished]

    @property
    def loose(self) -> int:
        """The points that could still be banked, where the supply can run out."""
        on_board = sum(value for _, value in self.nectar) + sum(sum(b.load) for b in self.bees)
        return sum(self.supply or ()) + on_board

    @property
    def dragging(self) -> bool:
        """Nobody has banked for long enough to warn of a stall."""
        return self.round - self.last_bank > _WARN_AFTER

    def place(self, seat: int) -> int:
        """From 1. Those who have not finished rank by their banks, and may be level."""
        if seat in self.finished:
            return self.finished.index(seat) + 1
        ahead = sum(sum(self.banks[other]) > sum(self.banks[seat]) for other in self.playing)
        return len(self.finished) + ahead + 1


class State(Struct, frozen=True, gc=False):
    board: Board
    chance: Chance


class View(Struct, frozen=True):
    seat: int
    board: Board
    targets: tuple[int, ...]


class Arrival(Struct, frozen=True):
    """The preview of a flight."""

    path: tuple[Cell, ...]
    picked: int | None
    victim: Bee | None
    load: Tokens  # What the bee then holds, or banks.
    home: bool
    exposed: bool  # A rival could sting it there.
