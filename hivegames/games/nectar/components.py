"""What is in the box, as read from components.yaml."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta

from hivegames.core import hexes
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.parts import InEachColour, Name, Part, Picture
from hivegames.core.words import listed

Coordinate = Annotated[int, Meta(ge=-12, le=12)]
Cells = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=200)]
Value = Annotated[int, Meta(ge=1, le=9)]
Face = Annotated[int, Meta(ge=1, le=6)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
FACES = range(1, 7)
MOST_PLAYERS = {"standard": 3, "fast": 3, "resources": 3, "multiplayer": 6}


class Ground(Part, frozen=True):
    sprite: str
    cells: Cells


class Comb(Part, frozen=True):
    faces: Name
    cells: Cells


class TokenKind(Part, frozen=True):
    sprite: str
    count: Annotated[int, Meta(ge=1, le=300)]


class Bloom(Part, frozen=True):
    """What one face of the die brings."""

    token: Value
    fields: Names


class Start(Part, frozen=True):
    die: Name
    combs: Names
    bees: Annotated[tuple[Annotated[int, Meta(ge=1)], ...], Meta(min_length=1, max_length=4)]


class Components(Part, frozen=True):
    meadow: Ground
    fields: dict[Name, Ground]
    comb: Picture
    combs: dict[Name, Comb]
    bees: InEachColour
    tokens: Annotated[dict[Value, TokenKind], Meta(min_length=1, max_length=3)]
    dice: dict[Name, Annotated[dict[Face, Bloom], Meta(min_length=1)]]
    variants: dict[Name, Start]
    target: Annotated[int, Meta(ge=1, le=99)]
    stall: Annotated[int, Meta(ge=1, le=1000)]

    def __post_init__(self) -> None:
        self._check_board()
        for die, faces in self.dice.items():
            for face, bloom in faces.items():
                _known(f"face {face} of the die {die!r}", "token", [bloom.token], self.tokens)
                _known(f"face {face} of the die {die!r}", "field", bloom.fields, self.fields)
        if set(self.variants) != set(MOST_PLAYERS):
            raise ValueError(f"`variants` must hold {listed(MOST_PLAYERS)}")
        for name, start in self.variants.items():
            _known(f"the variant {name!r}", "die", [start.die], self.dice)
            _known(f"the variant {name!r}", "field", start.combs, self.fields)
            combs = [comb for comb in self.combs.values() if comb.faces in start.combs]
            if len(combs) < MOST_PLAYERS[name]:
                raise ValueError(
                    f"the variant {name!r} needs {MOST_PLAYERS[name]} combs, not {len(combs)}"
                )
            fewest = min(len(comb.cells) for comb in combs)
            if max(start.bees) > fewest or len(set(start.bees)) < len(start.bees):
                raise ValueError(f"the bees of {name!r} need different cells, from 1 to {fewest}")

    def _check_board(self) -> None:
        meadow = set(self.meadow.cells)
        homes = [cell for comb in self.combs.values() for cell in comb.cells]
        sown = [cell for field in self.fields.values() for cell in field.cells]
        for cells in ([*self.meadow.cells, *homes], sown):
            for cell, times in Counter(cells).items():
                if times > 1:
                    raise ValueError(f"the cell {cell_text(cell)} is given twice")
        if len(hexes.pieces(self.meadow.cells)) > 1:
            raise ValueError("the meadow is in several pieces; join them up")
        for cell in (cell for cell in sown if cell not in meadow):
            raise ValueError(f"the field at {cell_text(cell)} is not on the meadow")
        for name, comb in self.combs.items():
            _known(f"the comb {name!r}", "field", [comb.faces], self.fields)
            if not meadow & set(hexes.rim(comb.cells)):
                raise ValueError(f"the comb {name!r} does not touch the meadow")

    def cells_of(self, bloom: Bloom) -> list[Cell]:
        return [cell for name in dict.fromkeys(bloom.fields) for cell in self.fields[name].cells]

    def supply(self, total: int) -> tuple[int, ...]:
        """So many tokens in the box's shares, rounded by largest remainder."""
        boxed = sum(kind.count for kind in self.tokens.values())
        shares = {value: divmod(total * kind.count, boxed) for value, kind in self.tokens.items()}
        left = total - sum(whole for whole, _ in shares.values())
        extra = sorted(shares, key=lambda value: (-shares[value][1], value))[:left]
        return tuple(v for v in sorted(shares) for _ in range(shares[v][0] + (v in extra)))


def _known(who: str, kind: str, names: Iterable[object], known: Collection[object]) -> None:
    for name in (name for name in names if name not in known):
        raise ValueError(f"{who} names the {kind} {name!r}; choose from {listed(known, 'or')}")
