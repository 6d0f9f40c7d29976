"""How a bee flies, and what it finds where it lands."""

import functools
from collections.abc import Collection, Iterable

from msgspec import Struct

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.words import listed
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.meadow import CENTRES

# What a landing offers: one token may be taken from each pile.
Offer = tuple[tuple[Token, ...], ...]

TURNS = ("", "a gentle turn", "a sharp turn", "turning back", "a sharp turn", "a gentle turn")


class Bee(Struct, frozen=True):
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


def check_flight(
    flights: Flights, bee: Bee, others: Collection[Cell], target: Cell
) -> Refusal | None:
    spots = (Spot(target),)
    if target == bee.cell:
        return Refusal("distance", "The bee must fly: it cannot stay where it is.", spots)
    way = hexes.bearing(bee.cell, target)
    if way is None:
        message = "Not a straight line: a bee flies along one row of cells, and cannot swerve."
        return Refusal("straight-line", message, spots)
    if way == bee.facing:
        message = "That is straight ahead: a bee always turns before it flies."
        return Refusal("no-straight", message, spots)
    turn, far = (way - bee.facing) % 6, hexes.distance(bee.cell, target)
    open_to_it = [b.cell for b in landings(flights, bee, others) if b.facing == way]
    reach = listed((hexes.distance(bee.cell, cell) for cell in open_to_it), "or")
    remedy = f"On this line, land {reach} away." if open_to_it else None
    if far not in flights.after(turn):
        allowed = listed(flights.after(turn), "or")
        message = f"Wrong distance: {TURNS[turn]} flies {allowed}, and that cell is {far} away."
        return Refusal("distance", message, spots, remedy)
    if target not in CENTRES:
        message = f"Nowhere to land: {far} cells that way is off the meadow."
        return Refusal("landing", message, spots, remedy)
    if target in others:
        return Refusal("landing", "That cell is taken: another bee is on it.", spots, remedy)
    return None


def offer_at(nectar: Iterable[Token], cell: Cell) -> Offer:
    reached = {cell, *hexes.neighbours(cell)} if cell == CENTRES[cell] else {cell}
    in_reach = [token for token in nectar if token.cell in reached]
    if not in_reach:
        return ()
    here = tuple(token for token in in_reach if token.cell == cell)
    petals = tuple(token for token in in_reach if token.cell != cell)
    return tuple(pile for pile in (here, petals) if pile)
