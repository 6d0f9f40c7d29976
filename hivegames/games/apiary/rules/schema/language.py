"""The effect language: all that a tile, card, faction or planet can do. docs/apiary-effects.md
is its reference."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from hivegames.core.parts import Flaw, Part
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import Goods

MOST_STEPS, MOST_TRADES = 20, 4  # In one effect, however deep they lie.

Small = Annotated[int, Meta(ge=1, le=9)]
Points = Annotated[int, Meta(ge=0, le=99)]
Strength = Annotated[int, Meta(ge=1, le=4)]

TileKind = Literal["farm", "recruit", "development", "carving"]
Row = Literal["farm", "recruit", "development"]
Action = Literal["explore", "advance", "grow", "research", "convert", "carve"]
Resource = Literal["fiber", "pollen", "water", "wax", "honey"]
Thing = Literal[
    TileKind,
    Resource,
    "tile",
    "frame",
    "full-frame",
    "worker",
    "planted",
    "card",
    "explore-token",
    "hibernation",
    "sector",
    "resource",
    "spot",
    "favor",
]
Moment = Literal[Action, TileKind, "bumped", "bump", "retrieve", "hibernate", "frame", "plant"]

TILE_KINDS: tuple[TileKind, ...] = ("farm", "recruit", "development", "carving")
ROWS = TILE_KINDS[:3]
ACTIONS: tuple[Action, ...] = ("explore", "advance", "grow", "research", "convert", "carve")


class Count(Part, frozen=True):
    """A number that is read off its owner's things."""

    of: Thing | Annotated[tuple[Thing, ...], Meta(min_length=2, max_length=5)]  # Several make sets.
    adjacent: bool = False
    every: Small = 1
    absent: bool = False  # 1 if there are none, and otherwise 0.
    most: Annotated[int, Meta(ge=1, le=99)] | None = None

    def __post_init__(self) -> None:
        if self.adjacent and not set(self.things) <= {*TILE_KINDS, "tile"}:
            problem = "only tiles can be counted as `adjacent`"
            raise Flaw(problem, "Remove `adjacent`, or count tiles", "adjacent")
        if self.absent and (self.every > 1 or self.most):
            problem = "`absent` is 1 or 0, so it takes no `every` or `most`"
            raise Flaw(problem, "Remove one or the other", "absent")

    @property
    def things(self) -> tuple[Thing, ...]:
        return (self.of,) if isinstance(self.of, str) else self.of


class Goal(Part, frozen=True):
    """VP at the end."""

    vp: Points
    per: Count | None = None
    plus: Points = 0


class _Step(Part, frozen=True, tag_field="do"):
    pass


class Gain(_Step, frozen=True, tag="gain"):
    goods: Goods
    per: Count

    def __post_init__(self) -> None:
        check(self.goods, "goods")


class Trade(_Step, frozen=True, tag="trade"):
    pay: Goods
    get: "Effect"
    times: Small = 1

    def __post_init__(self) -> None:
        check(self.pay, "pay")
        check(self.get, "get")


class Choose(_Step, frozen=True, tag="choose"):
    options: "Annotated[tuple[Effect, ...], Meta(min_length=2, max_length=4)]"

    def __post_init__(self) -> None:
        for option in self.options:
            check(option, "options")


class Build(_Step, frozen=True, tag="build"):
    kinds: Annotated[tuple[TileKind, ...], Meta(min_length=1, max_length=4)] = ROWS
    discount: Annotated[int, Meta(ge=0, le=9)] = 0
    free: bool = False
    reserve: bool = False  # From one's reserve, and not from the market.


class Plant(_Step, frozen=True, tag="plant"):
    pass


class Worker(_Step, frozen=True, tag="worker"):
    strength: Strength = 1


class Strengthen(_Step, frozen=True, tag="strengthen"):
    pass


class Income(_Step, frozen=True, tag="income"):
    farms: Small = 1


class Frame(_Step, frozen=True, tag="frame"):
    pass


class Upgrade(_Step, frozen=True, tag="upgrade"):
    pass


class Redeal(_Step, frozen=True, tag="redeal"):
    row: Row | None = None  # Without one, the player picks.


class Repeat(_Step, frozen=True, tag="repeat"):
    pass


# Text alone is goods to gain, and a list is several steps in a row.
Step = (
    Goods
    | Gain
    | Trade
    | Choose
    | Build
    | Plant
    | Worker
    | Strengthen
    | Income
    | Frame
    | Upgrade
    | Redeal
    | Repeat
)
Effect = Step | Annotated[tuple[Step, ...], Meta(max_length=20)]


class Trigger(Part, frozen=True):
    when: Moment
    then: Effect
    rival: bool = False  # On a rival's action, and not on one's own.
    least: Strength = 1  # For an action, the strength of the worker that is placed.

    def __post_init__(self) -> None:
        check(self.then, "then")
        if (self.rival or self.least > 1) and self.when not in ACTIONS:
            problem = f"`rival` and `least` are for actions, and {self.when!r} is none"
            raise Flaw(problem, "Remove them, or name an action", "when")


class _Modifier(Part, frozen=True, tag_field="change"):
    pass


class Cost(_Modifier, frozen=True, tag="cost"):
    of: Literal[TileKind, "frame", "worker"]
    less: Small = 1


class Might(_Modifier, frozen=True, tag="strength"):
    at: Literal["explore", "advance", "grow", "research", "convert"]
    more: Small = 1


class Draw(_Modifier, frozen=True, tag="draw"):
    more: Small = 1


class Keep(_Modifier, frozen=True, tag="keep"):
    more: Small = 1


class Conversions(_Modifier, frozen=True, tag="conversions"):
    more: Small = 1


class StandIn(_Modifier, frozen=True, tag="stand-in"):
    spend: Resource
    like: Resource


Modifier = Cost | Might | Draw | Keep | Conversions | StandIn


def steps(effect: Effect | None) -> Iterator[Step]:
    """Every step of an effect, however deep it lies."""
    for step in () if effect is None else effect if isinstance(effect, tuple) else (effect,):
        yield step
        if isinstance(step, Trade):
            yield from steps(step.get)
        elif isinstance(step, Choose):
            for option in step.options:
                yield from steps(option)


def check(effect: Effect | None, *path: object) -> None:
    """Raises Flaw for goods that cannot be read, and for an effect that is too long."""
    held = list(steps(effect))
    if len(held) > MOST_STEPS or sum(isinstance(step, Trade) for step in held) > MOST_TRADES:
        remedy = f"Keep it to {MOST_STEPS} steps in all, and {MOST_TRADES} trades"
        raise Flaw("this effect is too long", remedy, *path)
    for step in held:
        if isinstance(step, str) and not goods.lots(step):
            raise Flaw("goods cannot be blank", "Write them like '2 fiber + 1 vp'", *path)


def check_loose(effect: Effect | None, what: str, *path: object) -> None:
    """As `check`, for the effect of something that is neither a tile nor a faction."""
    check(effect, *path)
    if any(isinstance(step, Gain) and step.per.adjacent for step in steps(effect)):
        problem = f"{what} is no tile or faction, so nothing is adjacent to it"
        raise Flaw(problem, "Remove `adjacent`", *path)


def repeats(effect: Effect | None) -> bool:
    return any(isinstance(step, Repeat) for step in steps(effect))
