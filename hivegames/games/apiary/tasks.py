"""The agenda's tasks. The first on it is the pending decision; the automatic ones never wait."""

from msgspec import Struct

from hivegames.core.hexes import Cell
from hivegames.games.apiary.goods import Kinds, Stock
from hivegames.games.apiary.language import Effect, TileKind


class _Task(Struct, frozen=True, tag=True, gc=False):
    seat: int


class Do(_Task, frozen=True):
    """Automatic: an effect. `source` is the id of what gives it."""

    effect: Effect
    source: str


class Fire(_Task, frozen=True):
    """Automatic: a lasting ability that has been set off."""

    effect: Effect
    source: str


class Lay(_Task, frozen=True):
    """Automatic: a tile that has been paid for goes into the hive."""

    tile: str
    cell: Cell


class Draft(_Task, frozen=True):
    """A faction or a mat, at the start."""


class Turn(_Task, frozen=True):
    acted: bool = False


class Bumped(_Task, frozen=True):
    strength: int


class Hibernate(_Task, frozen=True):
    pass


class Recall(_Task, frozen=True):
    workers: tuple[int, ...]
    collected: tuple[str, ...] = ()


class Collect(_Task, frozen=True):
    """Incomes of different farms. In a retrieve, the rest of it waits on the agenda."""

    left: int
    collected: tuple[str, ...] = ()
    retrieving: bool = False


class Explore(_Task, frozen=True):
    reach: int
    four: bool


class Visit(_Task, frozen=True):
    """What is still to be had from the planet under the ship."""

    resources: bool
    bonus: bool


class Buy(_Task, frozen=True):
    kinds: tuple[TileKind, ...]
    total: int | None = None  # The sum at Advance, which limits the columns.
    discount: int = 0
    market: bool = True
    reserve: bool = False
    optional: bool = False


class Grow(_Task, frozen=True):
    points: int
    four: bool
    begun: bool = False


class Attach(_Task, frozen=True):
    """A frame."""

    optional: bool = False


class Flip(_Task, frozen=True):
    """An upgrade that an effect offers."""


class Research(_Task, frozen=True):
    """Automatic: the draw."""

    draw: int
    keep: int


class KeepCard(_Task, frozen=True):
    left: int


class Sow(_Task, frozen=True):
    optional: bool = True


class Convert(_Task, frozen=True):
    left: int
    may_teach: bool
    begun: bool = False


class Fill(_Task, frozen=True):
    dance: str


class Pay(_Task, frozen=True):
    ways: tuple[Stock, ...]


class Shed(_Task, frozen=True):
    """A seed card, as payment."""


class Pick(_Task, frozen=True):
    kinds: Kinds
    source: str


class Offer(_Task, frozen=True):
    pay: str
    get: Effect
    times: int
    source: str


class Either(_Task, frozen=True):
    options: tuple[Effect, ...]
    source: str


class Train(_Task, frozen=True):
    """A worker to strengthen."""


class Clear(_Task, frozen=True):
    """A market row to redeal."""


class Again(_Task, frozen=True):
    """A development to repeat."""


Task = (
    Do
    | Fire
    | Lay
    | Research
    | Draft
    | Turn
    | Bumped
    | Hibernate
    | Recall
    | Collect
    | Explore
    | Visit
    | Buy
    | Grow
    | Attach
    | Flip
    | KeepCard
    | Sow
    | Convert
    | Fill
    | Pay
    | Shed
    | Pick
    | Offer
    | Either
    | Train
    | Clear
    | Again
)
