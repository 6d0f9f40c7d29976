"""Which moves may be made, and why the others may not."""

from collections.abc import Iterable

from hivegames.core.hexes import ORIGIN, neighbours, opposite, rim
from hivegames.core.refusal import OUT_OF_TURN, Breach, Spot, refuse
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb, Faults
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Pass, Place, Swap
from hivegames.games.honeycombs.rules.state import Builder, SharedState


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


def check_place(
    components: Components, comb: Comb, move: Place, matching: bool = True
) -> Breach | None:
    """A tile goes on a free cell beside the comb. With `matching`, its edges must agree."""
    layout, here = combs.faces(components, comb), [Spot(move.cell)]
    if move.cell in layout:
        return refuse("free-cell", "cell-taken", here)
    if not layout:
        return None if move.cell == ORIGIN else refuse("must-touch", "no-comb", here)
    if not matching:
        alone = not combs.touching(layout, move.cell)
        return refuse("must-touch", "stands-alone", here, "touch-another") if alone else None
    clashes = combs.clashes(components, layout | combs.faces(components, [move]), move.cell)
    if not clashes and combs.touching(layout, move.cell):
        return None
    fits = {other.cell for other in placements(components, comb, [move.tile])}
    if not clashes:
        return refuse(
            "must-touch", "stands-alone", here, "fits-elsewhere" if fits else None, cells=len(fits)
        )
    spots = []
    for joint, (mine, theirs) in clashes.items():
        spots += [Spot(*joint, mine), Spot(joint.other, opposite(joint.edge), theirs)]
    return refuse(
        "edges-match",
        "edges-differ",
        spots,
        "turn-it" if move.cell in fits else "fits-elsewhere" if fits else None,
        pairs=list(clashes.values()),
        cells=len(fits),
    )


def race_moves(components: Components, builder: Builder, guided: bool) -> list[Move]:
    return [
        *placements(components, builder.comb, builder.tray, guided),
        *(Lift(placed.tile) for placed in builder.comb),
        *([] if _check_call(components, builder, guided) else [Call()]),
        GiveUp(),
    ]


def check_race(components: Components, builder: Builder, move: Move, guided: bool) -> Breach | None:
    """A racer builds with their own tiles, in any order, until they call or give up."""
    if builder.gave_up:
        return refuse("go", "gave-up")
    match move:
        case Place(tile) if tile in builder.tray:
            return check_place(components, builder.comb, move, guided)
        case Place(tile) if placed := combs.find(builder.comb, tile):
            return refuse("go", "in-comb", [Spot(placed.cell, piece=str(tile))], tile=tile)
        case Place(tile):
            return refuse("deal", "not-dealt", combs.tile_spots([tile]), tile=tile)
        case Lift(tile) if not combs.find(builder.comb, tile):
            return refuse("go", "not-in-comb", combs.tile_spots([tile]), tile=tile)
        case Call():
            return _check_call(components, builder, guided)
        case Lift() | GiveUp():
            return None
    return refuse("go", "no-turns")


def _check_call(components: Components, builder: Builder, guided: bool) -> Breach | None:
    if builder.tray:
        return refuse("call", "too-soon", combs.tile_spots(builder.tray), left=len(builder.tray))
    if guided and (faults := combs.faults(components, builder.comb)):
        return failed_call(faults)
    return None


def failed_call(faults: Faults) -> Breach:
    """Why a comb with these faults fails the call, worst fault first."""
    if faults.mismatches:
        spots, pairs = [joint.spot for joint in faults.mismatches], len(faults.mismatches)
        return refuse("edges-match", "mismatches" if pairs > 1 else "mismatch", spots, pairs=pairs)
    if faults.strays:
        return refuse("call", "in-pieces", map(Spot, faults.strays), strays=len(faults.strays))
    spots = [joint.spot for joint in faults.single_matches]
    return refuse("single-match", "single-matches", spots, "mend-joints", joints=len(spots))


def shared_moves(components: Components, state: SharedState, seat: int) -> list[Move]:
    hand = state.hands[seat]
    if places := placements(components, state.board.comb, hand):
        return [*places]
    return [Swap(tile) for tile in hand] if state.stack else [Pass()]


def check_shared(
    components: Components, state: SharedState, seat: int, move: Move
) -> Breach | None:
    """In turn, a seat places a tile from its hand, where it stays."""
    if seat != state.board.turn:
        return OUT_OF_TURN
    hand, comb = state.hands[seat], state.board.comb
    match move:
        case Place(tile) | Swap(tile) if tile not in hand:
            return refuse("shared", "not-in-hand", combs.tile_spots([tile]), tile=tile)
        case Place():
            return check_place(components, comb, move)
        case Swap() | Pass():
            return _check_pass(components, state, hand, isinstance(move, Swap))
        case Lift(tile):
            return refuse("shared", "no-lifting", [Spot(p.cell) for p in comb if p.tile == tile])
    return refuse("shared", "no-race")


def _check_pass(
    components: Components, state: SharedState, hand: tuple[int, ...], swap: bool
) -> Breach | None:
    """Only a seat that cannot place may pass, and it swaps a tile while the stack lasts."""
    fitting = {move.tile for move in placements(components, state.board.comb, hand)}
    if spots := combs.tile_spots(tile for tile in hand if tile in fitting):
        return refuse("shared", "some-fit" if spots[1:] else "one-fits", spots, tiles=len(spots))
    if swap and not state.stack:
        return refuse("shared", "stack-empty", remedy="pass")
    if not swap and state.stack:
        return refuse("shared", "must-swap", remedy="swap")
    return None
