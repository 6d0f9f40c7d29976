"""The tiles, their symbols and the points, as read from components.yaml."""

from typing import Annotated

from msgspec import Meta

from hivegames.core.parts import Flaw, Part, Picture, Sprite, choose_from

SymbolName = Annotated[str, Meta(min_length=1, max_length=30)]
Edges = tuple[SymbolName, ...]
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

    def __post_init__(self) -> None:
        seen: dict[Edges, int] = {}
        for tile, edges in enumerate(self.tiles, 1):
            if len(edges) != 6:
                raise Flaw(
                    f"tile {tile} has {len(edges)} symbols",
                    "Give it one for each of its 6 edges",
                    "tiles",
                    tile - 1,
                )
            for symbol in edges:
                if symbol not in self.symbols:
                    raise Flaw(
                        f"tile {tile} has the symbol {symbol!r}, which is not among `symbols`",
                        choose_from(symbol, self.symbols),
                        "tiles",
                        tile - 1,
                    )
            twin = seen.setdefault(min(self.edges(tile, turn) for turn in range(6)), tile)
            if twin != tile:
                raise Flaw(
                    f"tiles {twin} and {tile} are alike when turned",
                    "Change one of them",
                    "tiles",
                    tile - 1,
                )

    @property
    def numbers(self) -> range:
        return range(1, len(self.tiles) + 1)

    def edges(self, tile: int, turn: int) -> Edges:
        """A tile's symbols by direction, once turned clockwise by `turn` sixths."""
        edges = self.tiles[tile - 1]
        return edges[-turn:] + edges[:-turn] if turn else edges

    def agree(self, a: str, b: str) -> bool:
        return a == b or self.symbols[a].wild or self.symbols[b].wild
