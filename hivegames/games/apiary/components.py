"""What is in the box, as read from components.yaml."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from hivegames.core.parts import Name, Part, Picture
from hivegames.games.apiary import language
from hivegames.games.apiary.language import Effect, Points, Small
from hivegames.games.apiary.pieces import (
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
Span = Annotated[int, Meta(ge=2, le=6)]


class Size(Part, frozen=True):
    """The board for some numbers of players."""

    players: tuple[int, ...]
    grid: tuple[Span, Span]  # Rows and columns.
    advance: Annotated[int, Meta(ge=1, le=2)]
    sectors: Small
    carvings: Small
    dances: Small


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
    dances: dict[Name, Dance]
    dance_tokens: dict[Name, str]
    planets: dict[Name, Planet]
    explore_tokens: tuple[Effect, ...]
    mats: dict[Name, Mat]
    factions: dict[Name, Faction]
    farms: dict[Name, Farm]
    recruits: dict[Name, Recruit]
    developments: dict[Name, Development]
    carvings: dict[Name, Carving]
    seeds: dict[Name, Seed]
    icons: dict[Icon, Picture] = {}

    def __post_init__(self) -> None:
        for effect in (*self.explore_tokens, *self.dance_tokens.values()):
            language.check_loose(effect, "a token")
        rows = (self.farms, self.recruits, self.developments, self.carvings)
        named = (
            *rows,
            self.seeds,
            self.factions,
            self.mats,
            self.planets,
            self.dances,
            self.recipes,
        )
        for name, times in Counter(name for group in named for name in group).items():
            if times > 1:
                raise ValueError(f"two components have the id {name!r}; change one")
        if sorted(n for size in self.sizes for n in size.players) != list(PLAYERS):
            raise ValueError("`sizes` must give one board each for 2, 3, 4 and 5 players")
        for size in self.sizes:
            sites, most = size.grid[0] * size.grid[1] - 1, max(size.players, default=0)
            for what, held, needed in (
                ("planets", self.planets, sites),
                ("explore_tokens", self.explore_tokens, sites),
                ("comb", self.comb, size.sectors),
                ("mats", self.mats, most),
                ("factions", self.factions, 2 * most),
            ):
                if len(held) < needed:
                    raise ValueError(f"`{what}` has {len(held)}, and {most} players need {needed}")

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        return {**self.farms, **self.recruits, **self.developments, **self.carvings}

    @cached_property
    def comb_spots(self) -> list[tuple[int, Effect]]:
        """Every spot of the hibernation comb: its sector and its benefit."""
        return [(index, spot) for index, sector in enumerate(self.comb) for spot in sector.spots]

    def size(self, players: int) -> Size:
        return next(size for size in self.sizes if players in size.players)
