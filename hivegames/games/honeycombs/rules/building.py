"""The rules of building a comb, which all three variants share."""

from collections.abc import Iterable

from msgspec import Struct

from hivegames.core.hexes import ORIGIN, Cell, neighbours, opposite, pieces, rim
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.words import count, listed, one
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb, Faces, Joint
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place

MOST_SINGLE_MATCHES = 1
TURN_IT = "Turn the tile and it fits here."


class Gain(Struct, frozen=True):
    """What placing a tile earns."""

    joints: tuple[Joint, ...]
    cores: tuple[Cell, ...]
    points: int
    # True if it would leave more Single Matches than a finished comb may have.
    surplus: bool = False


class Faults(Struct, frozen=True):
    """Everything that would make a comb fail the call."""

    mismatches: tuple[Joint, ...] = ()
    single_matches: tuple[Joint, ...] = ()
    strays: tuple[Cell, ...] = ()  # The tiles that are not joined to the largest piece.

    def __bool__(self) -> bool:
        return bool(self.mismatches or self.single_matches or self.strays)


def check_place(
    components: Components, comb: Comb, move: Place, matching: bool = True
) -> Refusal | None:
    """A tile goes on a free cell beside the comb. With `matching`, its edges must agree."""
    layout = combs.faces(components, comb)
    here = (Spot(move.cell),)
    if move.cell in layout:
        return Refusal("free-cell", "That cell is taken: tiles never stack.", here)
    if not layout:
        if move.cell == ORIGIN:
            return None
        return Refusal("must-touch", "There is no comb yet: its first tile goes on 0,0.", here)
    if not combs.touching(layout, move.cell):
        return Refusal(
            "must-touch",
            "This tile stands alone: it must touch the comb.",
            here,
            _elsewhere(components, comb, move.tile, matching),
        )
    return _check_edges(components, comb, layout, move) if matching else None


def _check_edges(components: Components, comb: Comb, layout: Faces, move: Place) -> Refusal | None:
    after = layout | combs.faces(components, [move])
    clashes = [
        (joint, *combs.symbols_at(after, joint))
        for joint in combs.touching(layout, move.cell)
        if not components.agree(*combs.symbols_at(after, joint))
    ]
    if not clashes:
        return None
    spots = tuple(
        spot
        for joint, mine, theirs in clashes
        for spot in (
            Spot(move.cell, joint.edge, mine),
            Spot(joint.other, opposite(joint.edge), theirs),
        )
    )
    meetings = dict.fromkeys(f"{one(mine)} meets {one(theirs)}" for _, mine, theirs in clashes)
    message = f"These edges differ: {listed(meetings)}."
    if any(other.cell == move.cell for other in placements(components, comb, [move.tile])):
        return Refusal("edges-match", message, spots, TURN_IT)
    return Refusal("edges-match", message, spots, _elsewhere(components, comb, move.tile, True))


def _elsewhere(components: Components, comb: Comb, tile: int, matching: bool) -> str | None:
    cells = {move.cell for move in placements(components, comb, [tile], matching)}
    if not cells:
        return None
    return (
        f"This tile fits on {count(len(cells), 'other cell')}."
        if matching
        else "Set it against another tile."
    )


def placements(
    components: Components, comb: Comb, tiles: Iterable[int], matching: bool = True
) -> list[Place]:
    """Every way to place one of these tiles."""
    layout = combs.faces(components, comb)
    turned = [(tile, turn, components.edges(tile, turn)) for tile in tiles for turn in range(6)]
    wild = {name for name, symbol in components.symbols.items() if symbol.wild}
    found: list[Place] = []
    for cell in rim(layout) or [ORIGIN]:
        fitting = turned
        for edge, near in enumerate(neighbours(cell)):
            if matching and near in layout and (met := layout[near][opposite(edge)]) not in wild:
                fitting = [t for t in fitting if t[2][edge] == met or t[2][edge] in wild]
        found += [Place(tile, cell, turn) for tile, turn, _ in fitting]
    return found


def gain(components: Components, comb: Comb, cell: Cell, singles_count: bool = False) -> Gain:
    """What a tile that fits on this cell earns."""
    cells = dict.fromkeys([*(placed.cell for placed in comb), cell])
    made = combs.touching(cells, cell)
    completed = combs.cores(cells, among=(cell, *neighbours(cell)))
    points = len(made) * components.points.match + len(completed) * components.points.core
    surplus = singles_count and len(combs.single_matches(cells)) > MOST_SINGLE_MATCHES
    return Gain(tuple(made), tuple(completed), points, surplus)


def faults(components: Components, comb: Comb) -> Faults:
    layout = combs.faces(components, comb)
    singles = combs.single_matches(layout)
    by_size = sorted(pieces(layout), key=len, reverse=True)
    return Faults(
        tuple(combs.mismatches(components, layout)),
        tuple(singles) if len(singles) > MOST_SINGLE_MATCHES else (),
        tuple(cell for piece in by_size[1:] for cell in piece),
    )


def explain(found: Faults) -> Refusal:
    """Why a comb with these faults fails the call, worst fault first."""
    if found.mismatches:
        pairs = count(len(found.mismatches), "pair")
        return Refusal(
            "edges-match",
            f"The comb has a flaw: {pairs} of touching edges "
            f"{'differs' if len(found.mismatches) == 1 else 'differ'}.",
            tuple(joint.spot for joint in found.mismatches),
        )
    if found.strays:
        return Refusal(
            "call",
            f"The comb is in pieces: {count(len(found.strays), 'tile is', 'tiles are')} "
            "not joined to the rest.",
            tuple(Spot(cell) for cell in found.strays),
        )
    return Refusal(
        "single-match",
        f"Too many Single Matches: {len(found.single_matches)} joints have no tile beside them, "
        "and only one may.",
        tuple(joint.spot for joint in found.single_matches),
        "Move tiles until each marked joint has a tile beside it.",
    )
