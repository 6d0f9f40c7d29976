"""How a bee flies, and what it finds where it lands."""

import functools
from collections.abc import Collection, Iterable

from msgspec import Struct

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.meadow import CENTRES

# What a landing offers: one token may be taken from each pile.
Offer = tuple[tuple[Token, ...], ...]


class Bee(Struct, frozen=True, cache_hash=True, gc=False):
    cell: Cell
    facing: int


def landings(flights: Flights, bee: Bee, others: Collection[Cell]) -> list[Bee]:
    """The bee as it would stand after each of its legal flights."""
    return [to for to in _on_empty_meadow(flights, bee) if to.cell not in others]


@functools.lru_cache(maxsize=2048)
def _on_empty_meadow(flights: Flights, bee: Bee) -> tuple[Bee, ...]:
    return tuple(
        Bee(cell, way)
        for way in range(6)
        for far in sorted(set(flights.after(way - bee.facing)))
        if (cell := hexes.step(bee.cell, way, far)) in CENTRES
    )


def offer_at(nectar: Iterable[Token], cell: Cell) -> Offer:
    if cell != CENTRES[cell]:
        for token in nectar:
            if token.cell == cell:
                return ((token,),)
        return ()
    reached = {cell, *hexes.neighbours(cell)}
    in_reach = [token for token in nectar if token.cell in reached]
    if not in_reach:
        return ()
    here = tuple(token for token in in_reach if token.cell == cell)
    petals = tuple(token for token in in_reach if token.cell != cell)
    return tuple(pile for pile in (here, petals) if pile)
