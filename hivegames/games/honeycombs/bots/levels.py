"""How the bots play Honeycombs."""

import random
from collections import defaultdict
from typing import Any

from hivegames.core.hexes import Cell, pieces
from hivegames.core.seat_view import AnySeatView, SeatView
from hivegames.games.honeycombs.rules import building
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Place
from hivegames.games.honeycombs.rules.race import RaceView
from hivegames.games.honeycombs.rules.shared import Shared, SharedView
from hivegames.games.honeycombs.rules.solver import PATIENCE, THOROUGH, Effort, Solver

LEVELS = ("easy", "normal", "hard")

_EFFORT = {
    "easy": Effort(steps=0, choices=1, tidy=False),
    "normal": Effort(steps=40, choices=2),
    "hard": THOROUGH,
}
_GLANCES = 8  # Placements that an easy bot looks at on the shared comb.
_SHORTLIST = 14  # Placements whose consequences a hard bot weighs there.
_SPOKEN_SECONDS = 1.0  # Lifting, calling and giving up are quick.


def pace(components: Components, move: Move, level: str, slowed: bool) -> float:
    if not isinstance(move, Place):
        return _SPOKEN_SECONDS
    seconds = components.race.pace
    if slowed:
        return seconds.slowed
    return {"normal": seconds.normal, "hard": seconds.hard}.get(level, seconds.easy)


def plan(seat_view: AnySeatView, level: str, rng: random.Random) -> list[Move]:
    game: object = seat_view.game
    if isinstance(game, Shared):
        return [_take_turn(game, seat_view, level, rng)]
    return _build_comb(seat_view.game.components, seat_view.view, _EFFORT[level], rng)


def _build_comb(
    components: Components, view: RaceView, effort: Effort, rng: random.Random
) -> list[Move]:
    """Finishes the comb, first lifting as much as it must of one that a person left."""
    comb = view.racers[view.seat].comb
    solver = Solver(components, [*view.tray, *(placed.tile for placed in comb)])
    for kept in range(len(comb), -1, -1):
        if _is_sound(components, comb[:kept]) and (
            solved := solver.solve(effort, rng, comb[:kept], PATIENCE if kept else 20 * PATIENCE)
        ):
            lifts = [Lift(placed.tile) for placed in reversed(comb[kept:])]
            return [*lifts, *solved[kept:], Call()]
    return [GiveUp()]


def _is_sound(components: Components, comb: Comb) -> bool:
    layout = combs.faces(components, comb)
    return len(pieces(layout)) <= 1 and not combs.mismatches(components, layout)


def _take_turn(
    game: Shared, seat_view: SeatView[Any, Any, Move, SharedView], level: str, rng: random.Random
) -> Move:
    placements = [move for move in seat_view.legal_moves if isinstance(move, Place)]
    if not placements:
        return rng.choice(seat_view.legal_moves)
    rng.shuffle(placements)
    if level == "easy":
        placements = placements[:_GLANCES]
    points = {
        cell: seat_view.preview(move).points
        for cell, move in {m.cell: m for m in placements}.items()
    }
    placements.sort(key=lambda move: -points[move.cell])
    if level != "hard":
        return placements[0]
    return max(
        placements[:_SHORTLIST],
        key=lambda move: points[move.cell] + _prospects(game, seat_view.view, move),
    )


def _prospects(game: Shared, view: SharedView, move: Place) -> float:
    """What this move leaves for our other tiles, less what the next seat can expect from it."""
    components = game.components
    comb = (*view.board.comb, move)
    unseen = game.unseen(view)
    kept = [tile for tile in view.hand if tile != move.tile]
    points: dict[Cell, int] = {}
    best: dict[int, int] = defaultdict(int)
    for reply in building.placements(components, comb, [*unseen, *kept]):
        if reply.cell not in points:
            points[reply.cell] = building.gain(components, comb, reply.cell).points
        best[reply.tile] = max(best[reply.tile], points[reply.cell])
    held = view.in_hands[(view.seat + 1) % len(view.in_hands)]
    theirs = _expected_best([best[tile] for tile in unseen], held)
    # Our own follow-up counts for less: the rivals move first, and may take or spoil it.
    ours = max((best[tile] for tile in kept), default=0)
    return 0.4 * ours - theirs / (len(view.in_hands) - 1)


def _expected_best(values: list[int], drawn: int) -> float:
    """The mean of the highest among `drawn` values picked at random."""
    expected, none_yet = 0.0, 1.0
    for passed, value in enumerate(sorted(values, reverse=True)):
        chance = min(1.0, drawn / (len(values) - passed))
        expected += none_yet * chance * value
        none_yet *= 1 - chance
    return expected
