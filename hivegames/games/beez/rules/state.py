"""A game of Beez at one moment, and what one seat sees of it."""

from typing import Literal

from msgspec import Struct

from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.comb import Comb, Token
from hivegames.games.beez.rules.flight import Bee, Offer
from hivegames.games.beez.rules.meadow import Tile

TWELVE, NO_NECTAR, STALL = "twelve", "no-nectar", "stall"
Hand = tuple[str, ...]


class Board(Struct, frozen=True, gc=False):
    """What everyone can see."""

    tiles: tuple[Tile, ...]
    nectar: tuple[Token, ...]
    public: Hand
    bees: tuple[Bee | None, ...]
    combs: tuple[Comb, ...]
    # For each seat, the cells that its bee stood on in its latest turn.
    trails: tuple[tuple[Cell, ...], ...]
    first: int
    turn: int
    # "drop" is the choice of flying on from a water drop.
    phase: Literal["discard", "start", "fly", "drop", "store"] = "discard"
    round: int = 1
    last_store: int = 0  # The round in which a token was last stored.
    offer: Offer = ()
    flown: int = 0
    closing: str | None = None  # The ending that will come when this round is played out.
    ending: str | None = None

    @property
    def offered(self) -> list[Token]:
        return [token for pile in self.offer for token in pile]

    def bee(self, seat: int) -> Bee:
        bee = self.bees[seat]
        assert bee is not None, "every bee is placed before any flies"
        return bee

    def token_at(self, cell: Cell) -> Token:
        return next(token for token in self.nectar if token.cell == cell)

    def others(self, seat: int) -> list[Cell]:
        return [bee.cell for owner, bee in enumerate(self.bees) if bee and owner != seat]


class State(Struct, frozen=True, gc=False):
    board: Board
    hands: tuple[Hand, ...]


class View(Struct, frozen=True):
    seat: int
    board: Board
    hand: Hand
    in_hands: tuple[int, ...]
    shown: tuple[Hand, ...] | None  # Every seat's secret cards, once the game is over.
    head_starts: tuple[int, ...]  # In points.


class Landing(Struct, frozen=True):
    """The preview of a flight."""

    bee: Bee
    distance: int
    offer: Offer
    slots: tuple[int, ...]  # The free ones that would take nectar.
    flies_again: bool
    onward: tuple[Bee, ...]  # The flights that would be open from there, as the bees stand now.
