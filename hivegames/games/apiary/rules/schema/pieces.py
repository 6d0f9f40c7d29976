"""The kinds of piece that components.yaml lists."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from hivegames.core import hexes
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.parts import Flaw, Illustrated, Part, Sprite, Words
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import Goods, Spot
from hivegames.games.apiary.rules.schema.language import (
    Choose,
    Effect,
    Gain,
    Goal,
    Modifier,
    Points,
    Resource,
    Row,
    Small,
    Strength,
    TileKind,
    Trade,
    Trigger,
)

FACTION_CELLS: tuple[Cell, ...] = ((0, 0), (1, 0), (0, 1))
Spots = Annotated[tuple[Spot, ...], Meta(max_length=6)]
Coordinate = Annotated[int, Meta(ge=-9, le=9)]


class _Tile(Illustrated, frozen=True):
    kind: ClassVar[TileKind]
    name: Words
    cost: Goods

    def __post_init__(self) -> None:
        if sum(lot.number for lot in goods.lots(self.cost)) != len(goods.units(self.cost)):
            problem = f"{self.name} must cost resources alone, not {self.cost!r}"
            raise Flaw(problem, "Take out vp, favor and seed", "cost")


class Farm(_Tile, frozen=True):
    kind = "farm"
    spots: Spots
    income: Effect
    vp: Points = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_spots(self.spots)
        language.check(self.income, "income")
        # One that took incomes would never end, and one that moved workers would upset a retrieve.
        if not all(isinstance(s, str | Gain | Trade | Choose) for s in language.steps(self.income)):
            problem = f"the income of {self.name} may only gain, trade and choose"
            raise Flaw(problem, "Take out its other steps", "income")


class Recruit(_Tile, frozen=True):
    kind = "recruit"
    vp: Points
    trigger: Trigger | None = None
    modifier: Modifier | None = None


class Development(_Tile, frozen=True):
    kind = "development"
    vp: Points
    benefit: Effect

    def __post_init__(self) -> None:
        super().__post_init__()
        language.check(self.benefit, "benefit")


class Carving(_Tile, frozen=True):
    kind = "carving"
    goal: Goal


Tile = Farm | Recruit | Development | Carving


class Seed(Illustrated, frozen=True):
    name: Words
    benefit: Effect
    goal: Goal

    def __post_init__(self) -> None:
        language.check_loose(self.benefit, self.name, "benefit")
        if self.goal.per and self.goal.per.adjacent:
            problem = f"{self.name} is a card, so nothing is adjacent to it"
            raise Flaw(problem, "Remove `adjacent`", "goal", "per", "adjacent")


class FactionSide(Part, frozen=True):
    """One side of a faction."""

    trigger: Trigger | None = None
    modifier: Modifier | None = None
    goal: Goal | None = None
    counts_as: TileKind | None = None


class Reserve(Part, frozen=True):
    kind: Row
    tiles: Annotated[int, Meta(ge=1, le=4)]


class Faction(Illustrated, frozen=True):
    name: Words
    spots: Spots
    resources: Annotated[tuple[Resource, ...], Meta(max_length=9)]
    workers: Annotated[tuple[Strength, ...], Meta(min_length=1, max_length=4)]
    plain: FactionSide
    upgraded: FactionSide
    reserve: Reserve | None = None

    def __post_init__(self) -> None:
        _check_spots(self.spots)


class Hex(Part, frozen=True):
    at: tuple[Coordinate, Coordinate]
    benefit: Effect | None = None

    def __post_init__(self) -> None:
        language.check_loose(self.benefit, "a mat’s hex", "benefit")


class Mat(Illustrated, frozen=True):
    name: Words
    hexes: Annotated[tuple[Hex, ...], Meta(min_length=1, max_length=12)]

    def __post_init__(self) -> None:
        cells = [*FACTION_CELLS, *(one.at for one in self.hexes)]
        for cell in (cell for cell in cells if cells.count(cell) > 1):
            problem = f"{self.name} has {cell_text(cell)} twice, or under the faction"
            raise Flaw(problem, "Move that hex", "hexes")
        if len(hexes.pieces(cells)) > 1:
            problem = f"the hexes of {self.name} do not all join up with the faction"
            raise Flaw(problem, "Close the gap", "hexes")


class Planet(Part, frozen=True):
    name: Words
    printed: Annotated[tuple[Resource, ...], Meta(max_length=3)] = ()
    slots: Annotated[int, Meta(ge=0, le=3)] = 0
    bonus: Effect | None = None
    sprite: Sprite = "apiary/planet-teal.svg"

    def __post_init__(self) -> None:
        language.check_loose(self.bonus, self.name, "bonus")
        if not (self.printed or self.slots):
            raise Flaw(
                f"{self.name} needs a printed resource or a slot", "Give it `printed` or `slots`"
            )


class Recipe(Illustrated, frozen=True):
    pay: Goods
    get: Goods

    def __post_init__(self) -> None:
        language.check((self.pay, self.get))


class Dance(Illustrated, frozen=True):
    name: Words
    blanks: Annotated[tuple[Literal["pay", "get"], ...], Meta(min_length=1, max_length=2)]
    pay: Goods = ""
    get: Goods = ""

    def __post_init__(self) -> None:
        for side, given in (("pay", self.pay), ("get", self.get)):
            if not (goods.lots(given) or side in self.blanks):
                problem = f"{self.name} has nothing to {side}, and no blank for it"
                raise Flaw(problem, f"Give it goods to `{side}`", "blanks")

    def filled(self, tokens: Iterable[Goods]) -> Recipe:
        sides = {"pay": [self.pay], "get": [self.get]}
        for side, token in zip(self.blanks, tokens, strict=True):
            sides[side].append(token)
        return Recipe(*(" + ".join(filter(None, parts)) for parts in sides.values()))


class Sector(Illustrated, frozen=True):
    name: Words
    prizes: tuple[Points, Points]
    spots: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=9)]

    def __post_init__(self) -> None:
        for benefit in self.spots:
            language.check_loose(benefit, f"a spot of {self.name}", "spots")


class Purchase(Part, frozen=True):
    """Something that Grow sells."""

    points: Small
    cost: Goods

    def __post_init__(self) -> None:
        goods.lots(self.cost)


def _check_spots(spots: tuple[str, ...]) -> None:
    for spot in spots:
        goods.kinds_in(spot)
