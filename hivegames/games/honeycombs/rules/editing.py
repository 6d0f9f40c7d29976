"""Changes to a position. Each raises Impossible, unless play could reach the result."""

import random
from collections.abc import Iterable

from msgspec.structs import replace

from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.positions import Impossible, require
from hivegames.core.tuples import changed, swapped
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import scoring
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.solver import QUICK, THOROUGH, Solver
from hivegames.games.honeycombs.rules.state import Builder, Earned, RaceState, SharedState, State

_MISFIT = "That tile does not match its neighbours there, however it is turned."


def things_of(state: State, seat: int) -> Builder:
    """The tiles that a seat holds, and the comb that it builds on."""
    if isinstance(state, RaceState):
        return state.builders[seat]
    return Builder(state.hands[seat], state.board.comb)


def with_first_in_hand(tile: int, dealt: SharedState) -> SharedState:
    """In a shared comb that has just been dealt, it changes places with the first seat's first."""
    other, (starter,) = dealt.hands[0][0], dealt.board.comb
    board = (
        replace(dealt.board, comb=(replace(starter, tile=other),))
        if starter.tile == tile
        else dealt.board
    )
    hands = tuple(swapped(hand, tile, other) for hand in dealt.hands)
    return SharedState(board, hands, swapped(dealt.stack, tile, other))


def placed(
    components: Components, state: State, seat: int, tile: int, cell: Cell, turn: int = 0
) -> State:
    """In the first turn that fits, from this one on. A tile in the comb is moved."""
    held = things_of(state, seat)
    others = tuple(one for one in held.comb if one.tile != tile)
    require(all(one.cell != cell for one in others), "That cell has a tile on it already.")
    alone = not others and cell == ORIGIN
    require(
        alone or combs.touching({one.cell for one in others}, cell), "A tile must touch the comb."
    )
    place = _fitted(components, others, Place(tile, cell, turn))
    tray, was = tuple(one for one in held.tray if one != tile), combs.find(held.comb, tile)
    comb = swapped(held.comb, was, place) if was and was.cell == cell else (*others, place)
    return _with(components, state, seat, Builder(tray, comb))


def lifted(components: Components, state: State, seat: int, tile: int) -> State:
    """A racer's goes back to the tray, and one of the shared comb's under the stack."""
    held = things_of(state, seat)
    comb = tuple(one for one in held.comb if one.tile != tile)
    if isinstance(state, RaceState):
        return _with(components, state, seat, Builder((*held.tray, tile), comb))
    return _with(
        components, replace(state, stack=(*state.stack, tile)), seat, Builder(held.tray, comb)
    )


def exchanged(components: Components, state: State, old: int, new: int) -> State:
    """The two change places, wherever each is."""

    def in_comb(comb: Comb) -> Comb:
        for was in [one for one in comb if one.tile in (old, new)]:
            (tile,), others = swapped((was.tile,), old, new), tuple(p for p in comb if p is not was)
            comb = swapped(comb, was, _fitted(components, others, replace(was, tile=tile)))
        return comb

    if isinstance(state, SharedState):
        hands = tuple(swapped(hand, old, new) for hand in state.hands)
        board = replace(state.board, comb=in_comb(state.board.comb))
        return SharedState(board, hands, swapped(state.stack, old, new))
    builders = tuple(Builder(swapped(b.tray, old, new), in_comb(b.comb)) for b in state.builders)
    par = state.par
    for builder in set(builders) - set(state.builders):
        solver = Solver(components, [*builder.tray, *(one.tile for one in builder.comb)])
        best = solver.solve(QUICK if par is None else THOROUGH, random.Random(0))
        require(best, "No whole comb was found for that hand, so it would never be dealt.")
        par = None if par is None else scoring.score(components, best or ()).total
    return replace(state, builders=builders, par=par)


def with_mover(state: State, seat: int) -> State:
    if isinstance(state, RaceState):
        return state
    board = state.board
    require(state.hands[seat], "The seat that is to move must have a tile.")
    taken = board.turns_taken - board.order_of(board.turn) + board.order_of(seat)
    return replace(state, board=replace(board, turn=seat, turns_taken=taken, passes=0))


def _fitted(components: Components, others: Comb, place: Place) -> Place:
    layout = combs.faces(components, others)
    for turned in (replace(place, turn=(place.turn + more) % 6) for more in range(6)):
        if not combs.clashes(components, layout | combs.faces(components, [turned]), place.cell):
            return turned
    raise Impossible(_MISFIT)


def _with(components: Components, state: State, seat: int, held: Builder) -> State:
    if isinstance(state, RaceState):
        return replace(state, builders=changed(state.builders, seat, held))
    require(
        state.board.comb[0].tile in [p.tile for p in held.comb[:1]], "The first tile stays put."
    )
    drawn = components.shared.hand - len(held.tray)
    hands = changed(state.hands, seat, (*held.tray, *state.stack[:drawn]))
    # A tile scores for whoever placed it, and a new one for this seat.
    cells = {joint.cell: n for n, one in enumerate(state.board.earned) for joint in one.joints}
    owners = {one.tile: cells.get(one.cell, seat) for one in state.board.comb}
    comb, earned = held.comb[:1], [Earned()] * len(hands)
    for place in _in_order_of_placing(held.comb):
        gain, owner = scoring.gain(components, comb, place.cell), owners.get(place.tile, seat)
        earned[owner] = Earned(earned[owner].joints + gain.joints, earned[owner].cores + gain.cores)
        comb += (place,)
    board = replace(state.board, comb=comb, earned=tuple(earned))
    return with_mover(SharedState(board, hands, state.stack[drawn:]), board.turn)


def _in_order_of_placing(comb: Comb) -> Iterable[Place]:
    """All but the first, each touching one before it."""
    cells, waiting = {comb[0].cell}, list(comb[1:])
    while waiting:
        place = next((one for one in waiting if combs.touching(cells, one.cell)), None)
        if place is None:
            raise Impossible("The shared comb is always in one piece.")
        waiting.remove(place)
        cells.add(place.cell)
        yield place
