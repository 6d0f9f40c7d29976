"""The tiles, their symbols and the points, as read from components.yaml."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from hivegames.core.parts import Flaw, Illustrated, OwnFlaw, Part, Picture, Sprite, choose_from
from hivegames.core.text.words import count

SymbolName = Annotated[str, Meta(min_length=1, max_length=30)]
Edges = tuple[Annotated[str, Meta(max_length=200)], ...]  # Long enough for six with no commas.
Count = Annotated[int, Meta(ge=1, le=200)]
Seconds = Annotated[float, Meta(ge=0.1, le=600)]
Amount = Annotated[int, Meta(ge=-1000, le=1000)]


class Symbol(Part, frozen=True):
    sprite: Sprite
    wild: bool = False


class Points(Part, frozen=True):
    match: Amount
    core: Amount
    unused: Amount
    mismatch: Amount


class Pace(Part, frozen=True):
    """Seconds that a racing bot takes over a tile."""

    easy: Seconds
    normal: Seconds
    hard: Seconds
    slowed: Seconds


class RaceParts(Part, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=9)]
    short_hands: Annotated[tuple[Count, ...], Meta(max_length=4)]
    head_starts: Annotated[tuple[Count, ...], Meta(max_length=4)]
    pace: Pace


class SharedParts(Part, frozen=True):
    hand: Annotated[int, Meta(ge=1, le=6)]


class PuzzleParts(Part, frozen=True):
    short_hands: Annotated[tuple[Count, ...], Meta(max_length=4)]


class Components(Part, frozen=True):
    front: Picture
    back: Picture
    symbols: Annotated[dict[SymbolName, Symbol], Meta(min_length=1, max_length=200)]
    points: Points
    race: RaceParts
    shared: SharedParts
    puzzle: PuzzleParts
    # Tile number n is tiles[n - 1]. Its symbols run clockwise from the east edge.
    tiles: Annotated[tuple[Edges, ...], Meta(min_length=4, max_length=120)]
    faces: dict[Count, Illustrated] | UnsetType = UNSET  # By a tile's number, under its symbols.

    def flaws(self) -> Iterator[Flaw]:
        seen: dict[Edges, int] = {}
        for tile, edges in enumerate(self.tiles, 1):
            faults = [*self._faults_of(edges)]
            yield from (
                OwnFlaw(f"tile {tile} {what}", how, "tiles", tile - 1) for what, how in faults
            )
            if faults:
                continue
            twin = seen.setdefault(min(self.edges(tile, turn) for turn in range(6)), tile)
            if twin != tile:
                what = f"tiles {twin} and {tile} are alike when turned"
                yield OwnFlaw(what, "Change one of them", "tiles", tile - 1)

    def _faults_of(self, edges: Edges) -> Iterator[tuple[str, str]]:
        names: list[str] = []
        for edge in edges:
            words = re.findall(r"[^\s;.]+", edge)
            run_on = edge not in self.symbols and words[1:] and self.symbols.keys() & words
            names += words if run_on else [edge]
        if len(names) > len(edges):
            yield "has commas missing", "Put one between each two symbols"
        if len(names) != 6:
            yield f"has {count(len(names), 'symbol')}", "Give it one for each of its 6 edges"
        for name in dict.fromkeys(name for name in names[:12] if name not in self.symbols):
            what = f"has the symbol {name!r}, which is not among `symbols`"
            yield what, choose_from(name, self.symbols)

    @property
    def numbers(self) -> range:
        return range(1, len(self.tiles) + 1)

    def edges(self, tile: int, turn: int) -> Edges:
        """A tile's symbols by direction, once turned clockwise by `turn` sixths."""
        edges = self.tiles[tile - 1]
        return edges[-turn:] + edges[:-turn] if turn else edges

    def agree(self, a: str, b: str) -> bool:
        return a == b or self.symbols[a].wild or self.symbols[b].wild
