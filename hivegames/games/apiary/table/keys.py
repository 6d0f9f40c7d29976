"""The pieces and places of the table. Lessons and tests know each by its text."""

from typing import Literal

from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.moves import Move
from hivegames.ui.input.hotspots import Key


class Unique(Key, frozen=True):
    """Something that the table has only one of."""

    name: str

    def __str__(self) -> str:
        return self.name


SHIP, FRAME, HIBERNATION_TOKEN = map(Unique, ("ship", "frame", "sleeper"))
NEW_WORKER, NEW_FRAME, DECK, PANEL = map(
    Unique, ("new-worker", "new-frame", "deck", "decision-panel")
)
POOL, LANDING, HIVE, HAND, OVERFLOW = map(Unique, ("pool", "landing", "hive", "hand", "overflow"))
PLAY, PLANT, DISCARD = map(Unique, ("play", "plant", "discard"))
RETRIEVE, DONE, END_TURN = map(Unique, ("retrieve", "done", "end-turn"))
CLOSE, NEXT_CARDS, DRAFT_PAGE = map(Unique, ("shut", "cards:page", "draft:page"))
IN_WORDS, SEED_WORDS, STANDINGS = map(Unique, ("in-words", "seed-words", "standings"))


class Worker(Key, frozen=True):
    strength: int
    index: int


class Docked(Key, frozen=True):
    """A worker in the pool or the landing area that cannot be placed now."""

    where: str
    strength: int
    index: int

    def __str__(self) -> str:
        return f"{self.where}:{self.strength}:{self.index}"


class Space(Key, frozen=True):
    space: str


class First(Key, frozen=True):
    space: str  # Where its newest worker stands.


class Site(Key, frozen=True):
    at: Cell


class Supply(Key, frozen=True):
    kind: str  # A resource to put on a planet.


class Tile(Key, frozen=True):
    name: str


class Hex(Key, frozen=True):
    at: Cell


class Card(Key, frozen=True):
    card: str


class Drawn(Key, frozen=True):
    card: str


class Secret(Key, frozen=True):
    index: int  # Of a card that lies face down.


class Cash(Key, frozen=True):
    kind: str


class Slot(Key, frozen=True):
    index: int


class Recipe(Key, frozen=True):
    name: str


class Dance(Key, frozen=True):
    dance: str


class Token(Key, frozen=True):
    token: str


class Spot(Key, frozen=True):
    number: int  # In the comb.


class Stored(Key, frozen=True):
    kind: str
    spot: int | Literal["over"]


class Store(Key, frozen=True):
    spot: int


class Stock(Key, frozen=True):
    kind: str


class Column(Key, frozen=True):
    index: int


class Row(Key, frozen=True):
    kind: str


class Seat(Key, frozen=True):
    seat: int


class Take(Key, frozen=True):
    name: str  # Of a faction or a mat.


class Do(Key, frozen=True):
    move: Move  # A button on the decision panel.


def kind_of(key: Key) -> object:
    return key if isinstance(key, Unique) else type(key)
