"""The meadow: 19 tiles of seven cells, and the nectar that starts on them."""

import functools
import random
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from hivegames.core import hexes
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.games.beez.rules.comb import Token

_INNER = [place for place in hexes.disc(2) if hexes.distance(place) == 1]
_OUTER = [place for place in hexes.disc(2) if hexes.distance(place) == 2]
_OUTER_LEAVES = 2
_PLACES = [*_INNER, *_OUTER]
# Each outer place with each place that it touches, by their numbers in _PLACES.
_TOUCHING = [
    (_PLACES.index(place), _PLACES.index(near))
    for place in _OUTER
    for near in hexes.neighbours(place)
    if near in _PLACES[: _PLACES.index(place)]
]


class Tile(Struct, frozen=True, cache_hash=True, gc=False):
    centre: Cell
    kind: Literal["start", "leaf", "flower"]
    colour: str | None = None


def centre_of(place: Cell) -> Cell:
    a, b = place
    return (2 * a - b, a + 3 * b)


# For each cell of the meadow, the centre of its tile.
CENTRES: dict[Cell, Cell] = {
    cell: centre for centre in map(centre_of, hexes.disc(2)) for cell in hexes.disc(1, centre)
}
START_PETALS = hexes.neighbours(ORIGIN)


def lay(colours: Sequence[str], rng: random.Random) -> tuple[tuple[Tile, ...], tuple[Token, ...]]:
    """A fair draw among all the meadows that obey the layout rule."""
    faces = _faces(colours, rng)
    tiles = [Tile(ORIGIN, "start")]
    tiles += [Tile(centre_of(at), "flower" if c else "leaf", c) for at, c in faces.items()]
    nectar = [
        Token(petal, tile.colour)
        for tile in tiles
        if tile.colour
        for petal in hexes.neighbours(tile.centre)[rng.randrange(2) :: 2]
    ]
    outer = [place for place in _OUTER if faces[place]]
    large = [*colours, *colours]
    rng.shuffle(large)
    while any(faces[place] == colour for place, colour in zip(outer, large, strict=True)):
        rng.shuffle(large)
    nectar += [Token(centre_of(at), c, large=True) for at, c in zip(outer, large, strict=True)]
    return tuple(tiles), tuple(nectar)


def _faces(colours: Sequence[str], rng: random.Random) -> dict[Cell, str | None]:
    """A flower's colour, or None for a leaf, at each place round the start."""
    inner: list[str | None] = [*colours, None]
    outer: list[str | None] = [*colours, *colours, *[None] * _OUTER_LEAVES]
    while True:
        rng.shuffle(inner)
        rng.shuffle(outer)
        faces = inner + outer
        for one, other in _TOUCHING:
            if faces[one] == faces[other]:
                break
        else:
            return dict(zip(_PLACES, faces, strict=True))


@functools.lru_cache(maxsize=8)
def drops(tiles: tuple[Tile, ...]) -> frozenset[Cell]:
    return frozenset(tile.centre for tile in tiles if tile.kind == "leaf")
