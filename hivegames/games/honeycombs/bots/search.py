"""Finds a racing bot's whole comb, and a bot's next tile on the shared comb."""

import random

from hivegames.core.hexes import pieces
from hivegames.games.honeycombs.bots.evaluate import prospects
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Place
from hivegames.games.honeycombs.rules.scoring import gain
from hivegames.games.honeycombs.rules.solver import PATIENCE, Effort, Solver
from hivegames.games.honeycombs.rules.state import RaceView, SharedView


def finish_comb(
    components: Components, view: RaceView, effort: Effort, rng: random.Random
) -> list[Move]:
    """It first lifts as much as it must of a comb that a person left."""
    comb = view.comb
    solver = Solver(components, [*view.tray, *(placed.tile for placed in comb)])
    for kept in range(len(comb), -1, -1):
        layout = combs.faces(components, comb[:kept])
        if len(pieces(layout)) > 1 or combs.mismatches(components, layout):
            continue
        if solved := solver.solve(effort, rng, comb[:kept], PATIENCE if kept else 20 * PATIENCE):
            lifts = [Lift(placed.tile) for placed in reversed(comb[kept:])]
            return [*lifts, *solved[kept:], Call()]
    return [GiveUp()]


def best_place(
    components: Components, view: SharedView, places: list[Place], weighs: int | None
) -> Place:
    """The one that scores most now, unless it `weighs` what follows from the best few."""
    points = {cell: gain(components, view.comb, cell).points for cell in {p.cell for p in places}}
    ranked = sorted(places, key=lambda move: -points[move.cell])
    if not weighs:
        return ranked[0]
    return max(ranked[:weighs], key=lambda p: points[p.cell] + prospects(components, view, p))
