"""How a lesson or a picture writes a position. Whatever it leaves out comes from the box."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.language import Resource, Strength
from hivegames.games.apiary.rules.state import Ids, Space

Who = Literal["you", "rival", "third"]
SEATS: tuple[Who, ...] = get_args(Who)
Natural = Annotated[int, Meta(ge=0)]


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Holding(_Written, frozen=True):
    """One seat's things."""

    faction: str | None = None  # By default one whose plain side changes nothing in play.
    mat: str | None = None
    vp: Natural | None = None  # By default the seat's starting score.
    favor: Natural = 0
    stock: tuple[Resource, ...] = ()
    pool: tuple[Strength, ...] = (1, 2)
    landing: tuple[Strength, ...] = ()
    frames: tuple[tuple[Cell, int], ...] = ()  # Each by its corner and its turn.
    # Built in this order, each on the first open hex. A kind, such as `farm`, stands for any.
    tiles: Ids = ()
    hand: Ids = ()  # Here and in `planted`, `seed` stands for any card.
    planted: Ids = ()


class Found(_Written, frozen=True):
    """A planet that has been discovered."""

    at: Cell
    planet: str
    placed: tuple[Literal["fiber", "pollen", "water"], ...] = ()
    by: Who = "rival"


class Danced(_Written, frozen=True):
    dance: str
    by: Who | None = None
    tokens: Ids = ()


class Position(Holding, frozen=True):
    """The learner's own things, and then the rest. It is the learner's turn."""

    rival: Holding = Holding()
    third: Holding = Holding()
    round: Annotated[int, Meta(ge=1)] = 1
    acted: bool = False
    spaces: dict[Space, tuple[tuple[Who, Strength], ...]] = {}  # The newest worker first.
    market: Ids = ()  # Tiles at the left of their rows, or among the carvings.
    deck: Ids = ()  # The cards on top.
    planets: tuple[Found, ...] = ()
    next_planet: str | None = None
    ship: Cell = (0, 0)
    dances: tuple[Danced, ...] = ()
    # Each sector's tokens, from its first spot. If they set off the end, this is the last turn.
    comb: tuple[tuple[Who | None, ...], ...] = ()
    full_comb: bool = False  # Every spot is taken, by turns, but for those numbered in `gaps`.
    gaps: tuple[int, ...] = ()
    behind: int | None = None  # Sets the scores so that the learner trails the rival by this.
