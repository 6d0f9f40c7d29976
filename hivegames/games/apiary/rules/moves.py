"""The moves of Apiary. Each has a form, from which its text is both written and read."""

import functools
import re
from typing import Any, ClassVar, get_type_hints

from msgspec import Struct

from hivegames.core.hexes import Cell, cell_text, read_cell
from hivegames.core.refusal import Refusal, not_a_move
from hivegames.games.apiary.rules import goods
from hivegames.games.apiary.rules.goods import Stock


class Move(Struct, frozen=True, gc=False):
    form: ClassVar[str]

    def __str__(self) -> str:
        return self.form.format(
            *(_KINDS[kind][1](getattr(self, name)) for name, kind in _fields(type(self)))
        )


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
    stock: Stock


class Promote(Move, frozen=True):
    form = "promote"


class Land(Move, frozen=True):
    form = "land"


class Sleep(Move, frozen=True):
    form = "hibernate {}"
    spot: int


class Bring(Move, frozen=True):
    form = "recall {}"
    strength: int


class Reap(Move, frozen=True):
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


class Make(Move, frozen=True):
    form = "convert {}"
    recipe: str


class Teach(Move, frozen=True):
    form = "teach {}"
    dance: str


class Use(Move, frozen=True):
    form = "fill {}"
    token: str


class Spend(Move, frozen=True):
    form = "pay {}"
    stock: Stock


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

_LOT = rf"[1-9][0-9]? (?:{'|'.join(goods.RESOURCES)})"
# For each type of field: its pattern, how it is written, and how it is read.
_KINDS: dict[object, tuple[str, Any, Any]] = {
    int: ("[0-9]{1,3}", str, int),
    str: ("[a-z][a-z0-9-]{0,29}", str, str),
    Cell: ("-?[0-9]{1,3},-?[0-9]{1,3}", cell_text, read_cell),
    Stock: (
        rf"{_LOT}(?: \+ {_LOT}){{0,4}}",
        goods.stock_text,
        lambda text: tuple(goods.amount(text, kind) for kind in goods.RESOURCES),
    ),
}


@functools.cache
def _fields(kind: type[Move]) -> list[tuple[str, object]]:
    hints = get_type_hints(kind)
    return [(name, hints[name]) for name in kind.__struct_fields__]


@functools.cache
def _readers(verb: str) -> list[tuple[type[Move], re.Pattern[str]]]:
    return [
        (kind, re.compile(kind.form.format(*(f"({_KINDS[t][0]})" for _, t in _fields(kind)))))
        for kind in MOVES
        if kind.form.split()[0] == verb
    ]


_VERBS = sorted({kind.form.split()[0] for kind in MOVES})


def read_move(text: str) -> Move | Refusal:
    tidy = " ".join(text.lower().replace("+", " + ").split())
    verb = tidy.partition(" ")[0]
    readers = _readers(verb) if verb in _VERBS else []
    for kind, pattern in readers:
        if found := pattern.fullmatch(tidy):
            fields = zip(_fields(kind), found.groups(), strict=True)
            return kind(*(_KINDS[hint][2](part) for (_, hint), part in fields))
    forms = [kind.form.format(*(name.upper() for name, _ in _fields(kind))) for kind, _ in readers]
    advice = (
        f"write {' or '.join(map(repr, forms))}"
        if forms
        else f"begin with one of: {', '.join(_VERBS)}"
    )
    return not_a_move(text, advice)
