"""A game of Apiary at one moment, and what one seat sees of it.

These structs are not frozen, so that a move can be written as plain changes. It changes only its
own copy (see `Transaction`), and everything inside them is a tuple, so a shallow copy is enough.
They hold no cycles, so the garbage collector is spared the many that a match or a search keeps.
"""

from typing import Literal

from msgspec import Struct

from hivegames.core.chance import Chance
from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.schema.goods import NOTHING, Stock
from hivegames.games.apiary.rules.tasks import Task

Ids = tuple[str, ...]
Space = Literal["explore", "advance", "advance-2", "grow", "research", "convert", "carve"]
SPACES: tuple[Space, ...] = (
    "explore",
    "advance",
    "advance-2",
    "grow",
    "research",
    "convert",
    "carve",
)
COMB_FULL, LAST_TOKEN = "comb-full", "last-token"
MOST_WORKERS = STRONGEST = 4


class Worker(Struct, frozen=True):
    seat: int
    strength: int


class Site(Struct, frozen=True):
    """A planet spot: first an explore token, by its index in the components, and then a planet."""

    at: Cell
    token: int | None
    planet: str | None = None
    placed: Ids = ()


class Teaching(Struct, frozen=True):
    dance: str
    teacher: int | None = None
    tokens: Ids = ()


class Player(Struct, gc=False):
    vp: int
    offered: Ids = ()  # The factions to choose from.
    mat: str | None = None
    faction: str | None = None
    upgraded: bool = False
    favor: int = 0
    stock: Stock = NOTHING
    pool: tuple[int, ...] = ()
    landing: tuple[int, ...] = ()
    tiles: tuple[tuple[Cell, str], ...] = ()
    frames: tuple[tuple[Cell, ...], ...] = ()
    reserve: Ids = ()
    planted: Ids = ()
    cards: int = 0  # In hand.
    explored: int = 0
    turns: int = 0


class Board(Struct, gc=False):
    """What everyone can see."""

    players: tuple[Player, ...]
    first: int
    turn: int
    agenda: tuple[Task, ...]
    spaces: tuple[tuple[Worker, ...], ...]  # In the order of SPACES, the newest worker first.
    sites: tuple[Site, ...]
    carvings: tuple[str | None, ...]
    dances: tuple[Teaching, ...]
    comb: tuple[int | None, ...]  # Whose token is on each spot.
    market: tuple[tuple[str | None, ...], ...]
    scrapped: Ids = ()  # Tiles that were redealt away.
    played: Ids = ()  # Seed cards played in this turn.
    fired: Ids = ()  # Abilities set off in this turn.
    laid_out: Ids = ()  # The factions and mats of the draft.
    ship: Cell = (0, 0)
    closing: str | None = None
    turns_left: int = 0  # After this one, once the game is closing.
    ending: str | None = None


class Secrets(Struct, gc=False):
    chance: Chance
    hands: tuple[Ids, ...]
    deck: Ids  # Every pile has its top first.
    stacks: tuple[Ids, ...]  # One for each market row.
    planets: Ids
    discards: Ids = ()
    drawn: Ids = ()  # At Research, for the seat that is choosing.


class State(Struct, frozen=True, gc=False):
    board: Board
    secrets: Secrets


class View(Struct, frozen=True):
    seat: int
    board: Board
    hand: Ids
    drawn: Ids  # Empty unless they are this seat's.
    in_drawn: int
    in_deck: int
    in_discards: int
