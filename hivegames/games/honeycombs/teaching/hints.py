"""Hints: a good move, with its reason."""

import random

from hivegames.games.honeycombs.bots import levels
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Place
from hivegames.games.honeycombs.rules.solver import Effort, Solver
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, SharedView
from hivegames.games.honeycombs.teaching import reasons
from hivegames.games.honeycombs.teaching.finishing import Finish, last_resort
from hivegames.teaching.teacher import Advice

_EFFORT, _PATIENCE = Effort(steps=800, choices=6), 40
_SUSPECTS, _STEPS_EACH = 8, 40  # Tiles whose lifting is tried, and the wrong turnings allowed.


def advise(seat_view: HoneycombsSeatView, rng: random.Random) -> Advice[Move]:
    """In a race, hints lift tiles only until the comb can be finished, and then only place."""
    components, view = seat_view.components, seat_view.view
    comb, tray = view.comb, view.tray
    if isinstance(view, SharedView):
        (move,) = levels.plan(seat_view, "expert", rng)
        return Advice(move, reasons.on_shared_comb(components, view, move, seat_view.legal_moves))
    faults = combs.faults(components, comb)
    if faults.mismatches:
        return _lift_mismatch(components, comb)
    if not (tray or faults):
        return Advice(Call(), reasons.to_call(components, view))
    search = Finish(components, comb, tray)
    way = None if search.impossible else search.way or last_resort(components, comb, tray)
    if way:
        move = _for_points(components, comb, tray, rng) or way[0]
        return Advice(move, reasons.to_place(components, comb, move, len(tray) - 1))
    if comb:
        return _lift_obstacle(components, comb, tray, search.impossible)
    return Advice(GiveUp(), reasons.TO_GIVE_UP)


def _for_points(
    components: Components, comb: Comb, tray: tuple[int, ...], rng: random.Random
) -> Place | None:
    """The solver's next tile, if the comb can surely be finished after it."""
    hand = sorted([*tray, *(placed.tile for placed in comb)])
    best = Solver(components, hand).solve(_EFFORT, rng, comb, _PATIENCE)
    if best and not combs.faults(components, best):
        move = best[len(comb)]
        if not comb:
            move = Place(move.tile, move.cell, 0)  # The whole comb can turn with its first tile.
        rest = [tile for tile in tray if tile != move.tile]
        if Finish(components, (*comb, move), rest).way is not None:
            return move
    return None


def _lift_mismatch(components: Components, comb: Comb) -> Advice[Move]:
    layout = combs.faces(components, comb)
    clashes = {cell: [*combs.clashes(components, layout, cell).values()] for cell in layout}
    worst = max(_loosest_first(comb), key=lambda placed: len(clashes[placed.cell]))
    return Advice(Lift(worst.tile), reasons.to_lift_mismatch(*clashes[worst.cell][0]))


def _lift_obstacle(
    components: Components, comb: Comb, tray: tuple[int, ...], proven: bool
) -> Advice[Move]:
    faults = combs.faults(components, comb)
    at_fault = {*combs.cells_at(faults.single_matches), *faults.strays}
    suspects = sorted(_loosest_first(comb), key=lambda placed: placed.cell not in at_fault)
    for placed in suspects[:_SUSPECTS]:
        rest = tuple(other for other in comb if other != placed)
        if Finish(components, rest, [*tray, placed.tile], _STEPS_EACH).way is not None:
            return Advice(Lift(placed.tile), reasons.to_lift(faults, tray, proven, enough=True))
    return Advice(Lift(suspects[0].tile), reasons.to_lift(faults, tray, proven, enough=False))


def _loosest_first(comb: Comb) -> list[Place]:
    """By fewest neighbours, and then the latest placed."""
    age = {placed.cell: -order for order, placed in enumerate(comb)}
    return sorted(comb, key=lambda p: (len(combs.touching(age, p.cell)), age[p.cell]))
