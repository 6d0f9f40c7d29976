"""The moves of Apiary. Each has a form, from which its text is both written and read."""

from typing import Annotated

from hivegames.core.hexes import Cell
from hivegames.core.notation import Notated, Notation, Written
from hivegames.games.apiary.rules.schema.goods import RESOURCES, Stock, amount, stock_text

_LOT = rf"[1-9][0-9]? (?:{'|'.join(RESOURCES)})"
_STOCK = Written(
    rf"{_LOT}(?:\+{_LOT}){{0,4}}",
    lambda text: tuple(amount(text, kind) for kind in RESOURCES),
    stock_text,
)


class Move(Notated, frozen=True):
    pass


class Take(Move, frozen=True):
    """A faction or a mat, or a resource where there is a choice."""

    form = "take {}"
    name: str


class Place(Move, frozen=True):
    form = "place {} on {}"
    strength: int
    space: str


class Retrieve(Move, frozen=True):
    form = "retrieve"


class Play(Move, frozen=True):
    form = "play {}"
    card: str


class Cash(Move, frozen=True):
    form = "cash {} for {}"
    card: str
    resource: str


class End(Move, frozen=True):
    form = "end"


class Overflow(Move, frozen=True):
    form = "end discarding {}"
    stock: Annotated[Stock, _STOCK]


class Promote(Move, frozen=True):
    form = "promote"


class Land(Move, frozen=True):
    form = "land"


class Hibernate(Move, frozen=True):
    form = "hibernate {}"
    spot: int


class Recall(Move, frozen=True):
    form = "recall {}"
    strength: int


class Collect(Move, frozen=True):
    form = "collect {}"
    farm: str


class Fly(Move, frozen=True):
    form = "fly {}"
    site: Cell


class Put(Move, frozen=True):
    form = "put {}"
    resource: str


class Harvest(Move, frozen=True):
    form = "harvest"


class Bonus(Move, frozen=True):
    form = "bonus"


class Build(Move, frozen=True):
    form = "build {} at {}"
    tile: str
    cell: Cell


class Hatch(Move, frozen=True):
    form = "hatch"


class Expand(Move, frozen=True):
    form = "expand"


class Frame(Move, frozen=True):
    form = "frame {} turn {}"
    cell: Cell
    turn: int


class Upgrade(Move, frozen=True):
    form = "upgrade"


class Keep(Move, frozen=True):
    form = "keep {}"
    card: str


class Plant(Move, frozen=True):
    form = "plant {}"
    card: str


class Discard(Move, frozen=True):
    form = "discard {}"
    card: str


class Swap(Move, frozen=True):
    form = "swap {} for {}"
    give: str
    take: str


class Convert(Move, frozen=True):
    form = "convert {}"
    recipe: str


class Teach(Move, frozen=True):
    form = "teach {}"
    dance: str


class Fill(Move, frozen=True):
    form = "fill {}"
    token: str


class Pay(Move, frozen=True):
    form = "pay {}"
    stock: Annotated[Stock, _STOCK]


class Accept(Move, frozen=True):
    form = "accept"


class Choose(Move, frozen=True):
    form = "choose {}"
    option: int


class Strengthen(Move, frozen=True):
    form = "strengthen {} in {}"
    strength: int
    where: str


class Redeal(Move, frozen=True):
    form = "redeal {}"
    row: str


class Repeat(Move, frozen=True):
    form = "repeat {}"
    tile: str


class Done(Move, frozen=True):
    form = "done"


MOVES = tuple(Move.__subclasses__())
NOTATION = Notation(MOVES)
