"""The components, as read from components.yaml."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated

from msgspec import Meta

from hivegames.core import hexes
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.parts import (
    Flaw,
    Illustrated,
    InEachColour,
    Name,
    OwnFlaw,
    Part,
    Picture,
    Sprite,
    choose_from,
)
from hivegames.core.text.words import listed

Coordinate = Annotated[int, Meta(ge=-12, le=12)]
Cells = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=200)]
Value = Annotated[int, Meta(ge=1, le=9)]
Face = Annotated[int, Meta(ge=1, le=6)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
FACES = range(1, 7)
MOST_PLAYERS = {"standard": 3, "fast": 3, "resources": 3, "multiplayer": 6}


class Ground(Part, frozen=True):
    sprite: Sprite
    cells: Cells


class Comb(Part, frozen=True):
    faces: Name
    cells: Cells


class TokenKind(Part, frozen=True):
    sprite: Sprite
    count: Annotated[int, Meta(ge=1, le=300)]


class Bloom(Illustrated, frozen=True):
    """What one face of the die brings."""

    token: Value
    fields: Names


class Start(Part, frozen=True):
    die: Name
    combs: Names
    bees: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=200)], ...], Meta(min_length=1, max_length=4)
    ]


class Components(Part, frozen=True):
    meadow: Ground
    fields: Annotated[dict[Name, Ground], Meta(max_length=20)]
    comb: Picture
    combs: Annotated[dict[Name, Comb], Meta(max_length=12)]
    bees: InEachColour
    tokens: Annotated[dict[Value, TokenKind], Meta(min_length=1, max_length=3)]
    dice: dict[Name, Annotated[dict[Face, Bloom], Meta(min_length=1)]]
    variants: dict[Name, Start]
    target: Annotated[int, Meta(ge=1, le=99)]
    stall: Annotated[int, Meta(ge=1, le=1000)]

    def flaws(self) -> Iterator[Flaw]:
        yield from self._flaws_in_board()
        for die, faces in self.dice.items():
            for face, bloom in faces.items():
                who, path = f"face {face} of the die {die!r}", ("dice", die, face)
                yield from _unknown(who, "token", [bloom.token], self.tokens, *path, "token")
                yield from _unknown(who, "field", bloom.fields, self.fields, *path, "fields")
        if set(self.variants) != set(MOST_PLAYERS):
            yield Flaw(
                f"`variants` must hold {listed(MOST_PLAYERS)}",
                "Give those four, and no other",
                "variants",
            )
            return
        for name, start in self.variants.items():
            who = f"the variant {name!r}"
            yield from _unknown(who, "die", [start.die], self.dice, "variants", name, "die")
            yield from _unknown(who, "field", start.combs, self.fields, "variants", name, "combs")
            combs = [comb for comb in self.combs.values() if comb.faces in start.combs]
            if not set(start.combs) <= set(self.fields):
                continue
            if len(combs) < MOST_PLAYERS[name]:
                yield Flaw(
                    f"the variant {name!r} needs {MOST_PLAYERS[name]} combs, not {len(combs)}",
                    "Add combs that face its fields",
                    "variants",
                    name,
                    "combs",
                )
                continue
            fewest = min(len(comb.cells) for comb in combs)
            if max(start.bees) > fewest or len(set(start.bees)) < len(start.bees):
                yield Flaw(
                    f"the bees of {name!r} need different cells, from 1 to {fewest}",
                    "Number them along the comb",
                    "variants",
                    name,
                    "bees",
                )

    def _flaws_in_board(self) -> Iterator[Flaw]:
        meadow = set(self.meadow.cells)
        homes = [one for name, comb in self.combs.items() for one in _placed(comb, "combs", name)]
        sown = [one for name, f in self.fields.items() for one in _placed(f, "fields", name)]
        for cells in ([*_placed(self.meadow, "meadow"), *homes], sown):
            first: dict[Cell, object] = {}
            for cell, path in cells:
                if first.setdefault(cell, path) != path:
                    yield Flaw(
                        f"the cell {cell_text(cell)} is given twice", "Remove one of them", *path
                    )
        if len(hexes.pieces(self.meadow.cells)) > 1:
            yield Flaw("the meadow is in several pieces", "Join them up", "meadow", "cells")
        for cell, path in (one for one in sown if one[0] not in meadow):
            yield Flaw(
                f"the field at {cell_text(cell)} is not on the meadow",
                "Move it, or add that cell to the meadow",
                *path,
            )
        for name, comb in self.combs.items():
            yield from _unknown(
                f"the comb {name!r}", "field", [comb.faces], self.fields, "combs", name, "faces"
            )
            if not meadow & set(hexes.rim(comb.cells)):
                yield Flaw(
                    f"the comb {name!r} does not touch the meadow",
                    "Move it next to the meadow",
                    "combs",
                    name,
                )

    def cells_of(self, bloom: Bloom) -> list[Cell]:
        return [cell for name in dict.fromkeys(bloom.fields) for cell in self.fields[name].cells]

    def supply(self, total: int) -> tuple[int, ...]:
        """So many tokens in the shares of the full set, rounded by largest remainder."""
        full = sum(kind.count for kind in self.tokens.values())
        shares = {value: divmod(total * kind.count, full) for value, kind in self.tokens.items()}
        left = total - sum(whole for whole, _ in shares.values())
        extra = sorted(shares, key=lambda value: (-shares[value][1], value))[:left]
        return tuple(v for v in sorted(shares) for _ in range(shares[v][0] + (v in extra)))


def _placed(part: Ground | Comb, *path: object) -> list[tuple[Cell, tuple[object, ...]]]:
    """Its cells, each with the path to it."""
    return [(cell, (*path, "cells", index)) for index, cell in enumerate(part.cells)]


def _unknown(
    who: str, kind: str, names: Iterable[object], known: Collection[object], *path: object
) -> Iterator[Flaw]:
    for name in (name for name in names if name not in known):
        yield OwnFlaw(f"{who} names the {kind} {name!r}", choose_from(name, known), *path)
