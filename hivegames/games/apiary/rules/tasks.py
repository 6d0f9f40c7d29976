"""The agenda's tasks. The first on it is the pending decision; the automatic ones never wait."""

from msgspec import Struct

from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules.schema.goods import Kinds, Stock
from hivegames.games.apiary.rules.schema.language import Effect, Row, TileKind


class _Task(Struct, frozen=True, tag_field="type", gc=False):
    seat: int


class Do(_Task, frozen=True, tag="Do"):
    """Automatic: an effect. `source` is the id of what gives it."""

    effect: Effect
    source: str


class Fire(_Task, frozen=True, tag="Fire"):
    """Automatic: a lasting ability that has been set off."""

    effect: Effect
    source: str


class Lay(_Task, frozen=True, tag="Lay"):
    """Automatic: a tile that has been paid for goes into the hive."""

    tile: str
    cell: Cell


class Discover(_Task, frozen=True, tag="Discover"):
    """Automatic: the explore token under the ship has been used, and a planet takes its place."""

    four: bool


class Draft(_Task, frozen=True, tag="Draft"):
    """A faction or a mat, at the start."""


class Turn(_Task, frozen=True, tag="Turn"):
    acted: bool = False


class Bumped(_Task, frozen=True, tag="Bumped"):
    strength: int


class Hibernate(_Task, frozen=True, tag="Hibernate"):
    pass


class Recall(_Task, frozen=True, tag="Recall"):
    workers: tuple[int, ...]
    collected: tuple[str, ...] = ()


class Collect(_Task, frozen=True, tag="Collect"):
    """Incomes of different farms. In a retrieve, the rest of it waits on the agenda."""

    left: int
    collected: tuple[str, ...] = ()
    retrieving: bool = False


class Explore(_Task, frozen=True, tag="Explore"):
    reach: int
    four: bool


class Visit(_Task, frozen=True, tag="Visit"):
    """What is still to be had from the planet under the ship."""

    resources: bool
    bonus: bool


class Buy(_Task, frozen=True, tag="Buy"):
    kinds: tuple[TileKind, ...]
    total: int | None = None  # The sum at Advance, which limits the columns.
    discount: int = 0
    market: bool = True
    reserve: bool = False
    optional: bool = False


class Grow(_Task, frozen=True, tag="Grow"):
    points: int
    four: bool
    begun: bool = False


class Attach(_Task, frozen=True, tag="Attach"):
    """A frame."""

    optional: bool = False


class Upgrade(_Task, frozen=True, tag="Flip"):
    """An upgrade that an effect offers."""


class Research(_Task, frozen=True, tag="Research"):
    """Automatic: the draw."""

    draw: int
    keep: int


class KeepCard(_Task, frozen=True, tag="KeepCard"):
    left: int


class Plant(_Task, frozen=True, tag="Sow"):
    optional: bool = True


class Convert(_Task, frozen=True, tag="Convert"):
    left: int
    may_teach: bool
    begun: bool = False


class Fill(_Task, frozen=True, tag="Fill"):
    dance: str


class Pay(_Task, frozen=True, tag="Pay"):
    ways: tuple[Stock, ...]


class Discard(_Task, frozen=True, tag="Shed"):
    """A seed card, as payment."""


class Pick(_Task, frozen=True, tag="Pick"):
    kinds: Kinds
    source: str


class Offer(_Task, frozen=True, tag="Offer"):
    pay: str
    get: Effect
    times: int
    source: str


class Either(_Task, frozen=True, tag="Either"):
    options: tuple[Effect, ...]
    source: str


class Strengthen(_Task, frozen=True, tag="Train"):
    """A worker to strengthen."""


class Redeal(_Task, frozen=True, tag="Clear"):
    """A market row to redeal: this one, or else any."""

    row: Row | None = None


class Repeat(_Task, frozen=True, tag="Again"):
    """A development to repeat."""


Task = (
    Do
    | Fire
    | Lay
    | Discover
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
    | Upgrade
    | KeepCard
    | Plant
    | Convert
    | Fill
    | Pay
    | Discard
    | Pick
    | Offer
    | Either
    | Strengthen
    | Redeal
    | Repeat
)
