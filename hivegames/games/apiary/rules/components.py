"""The components, as read from components.yaml."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from hivegames.core.parts import Flaw, Illustrated, Name, OwnFlaw, Part, Picture
from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.schema.goods import Goods
from hivegames.games.apiary.rules.schema.language import Effect, Points, Small
from hivegames.games.apiary.rules.schema.pieces import (
    Carving,
    Dance,
    Development,
    Faction,
    Farm,
    Mat,
    Planet,
    Purchase,
    Recipe,
    Recruit,
    Sector,
    Seed,
    Tile,
)

PLAYERS = range(2, 6)
Icon = Literal[
    "fiber",
    "pollen",
    "water",
    "wax",
    "honey",
    "basic",
    "valuable",
    "any",
    "vp",
    "favor",
    "seed",
    "explore",
    "advance",
    "grow",
    "research",
    "convert",
    "carve",
    "farm",
    "recruit",
    "faction",
    "frame",
    "hibernate",
    "mat",
    "ship",
]
_NAMED = (
    *("recipes", "dances", "planets", "mats", "factions"),
    *("farms", "recruits", "developments", "carvings", "seeds"),
)
_MANY = Meta(max_length=200)
Span = Annotated[int, Meta(ge=2, le=6)]


class Size(Part, frozen=True):
    """The board for some numbers of players."""

    players: tuple[int, ...]
    grid: tuple[Span, Span]  # Rows and columns.
    advance: Annotated[int, Meta(ge=1, le=2)]
    sectors: Annotated[int, Meta(ge=1, le=5)]
    carvings: Small
    dances: Annotated[int, Meta(ge=1, le=4)]


class Numbers(Part, frozen=True):
    columns: tuple[Small, Small, Small]
    advance_vp: Points
    hatch: Purchase
    frame: Purchase
    frames: Annotated[int, Meta(ge=0, le=40)]
    seed_slots: Small
    frame_slots: Annotated[int, Meta(ge=0, le=9)]
    hibernation_tokens: Small
    full_mat: Points
    full_frame: Points
    favor: Annotated[tuple[Points, ...], Meta(min_length=2, max_length=99)]


class Components(Part, frozen=True, dict=True):
    numbers: Numbers
    sizes: tuple[Size, ...]
    comb: Annotated[tuple[Sector, ...], Meta(max_length=9)]
    recipes: Annotated[dict[Name, Recipe], Meta(max_length=4)]
    dances: Annotated[dict[Name, Dance], _MANY]
    dance_tokens: Annotated[dict[Name, Goods], Meta(max_length=16)]
    planets: Annotated[dict[Name, Planet], _MANY]
    explore_tokens: Annotated[tuple[Effect, ...], _MANY]
    mats: Annotated[dict[Name, Mat], _MANY]
    factions: Annotated[dict[Name, Faction], _MANY]
    farms: Annotated[dict[Name, Farm], _MANY]
    recruits: Annotated[dict[Name, Recruit], _MANY]
    developments: Annotated[dict[Name, Development], _MANY]
    carvings: Annotated[dict[Name, Carving], _MANY]
    seeds: Annotated[dict[Name, Seed], _MANY]
    icons: dict[Icon, Picture] = {}
    explore_face: Illustrated | UnsetType = UNSET  # Of every explore token, behind its icons.
    dance_face: Illustrated | UnsetType = UNSET  # Of every dance token.

    def flaws(self) -> Iterator[Flaw]:
        for index, effect in enumerate(self.explore_tokens):
            try:
                language.check_loose(effect, "a token", "explore_tokens", index)
            except Flaw as flaw:
                yield flaw
        for name, effect in self.dance_tokens.items():
            try:
                language.check(effect, "dance_tokens", name)
            except Flaw as flaw:
                yield flaw
        owners: dict[str, str] = {}
        for group, name in ((key, name) for key in _NAMED for name in getattr(self, key)):
            if owners.setdefault(name, group) != group:
                yield OwnFlaw(
                    f"two components have the id {name!r}", "Change one of them", group, name
                )
        if sorted(n for size in self.sizes for n in size.players) != list(PLAYERS):
            problem = "`sizes` must give one board each for 2, 3, 4 and 5 players"
            yield Flaw(problem, "Name each of those numbers once", "sizes")
        needs = [self._needs(size) for size in self.sizes]
        for what in needs[0] if needs else ():
            needed, most = max(need[what] for need in needs)
            if (held := len(getattr(self, what))) < needed:
                yield Flaw(
                    f"`{what}` has {held}, and {most} players need {needed}", "Add more", what
                )

    @staticmethod
    def _needs(size: Size) -> dict[str, tuple[int, int]]:
        """How many of each it takes, and for how many players."""
        sites, most = size.grid[0] * size.grid[1] - 1, max(size.players, default=0)
        needed = {"planets": sites, "explore_tokens": sites, "comb": size.sectors}
        needed |= {"mats": most, "factions": 2 * most}
        return {what: (number, most) for what, number in needed.items()}

    # By identity, so that what is worked out from them can be cached at little cost.
    __hash__ = object.__hash__

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        return {**self.farms, **self.recruits, **self.developments, **self.carvings}

    @cached_property
    def comb_spots(self) -> list[tuple[int, Effect]]:
        """Every spot of the hibernation comb: its sector and its benefit."""
        return [(index, spot) for index, sector in enumerate(self.comb) for spot in sector.spots]

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, tile in self.tiles.items() if tile.kind == kind]

    def size(self, players: int) -> Size:
        return self._sizes[players]

    @cached_property
    def _sizes(self) -> dict[int, Size]:
        return {players: size for size in self.sizes for players in size.players}
