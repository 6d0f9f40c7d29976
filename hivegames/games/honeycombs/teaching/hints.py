"""Hints: a good move, and what it does."""

import random
from typing import Any

from hivegames.core.hexes import pieces
from hivegames.core.seat_view import AnySeatView
from hivegames.core.words import count, listed, one, signed
from hivegames.games.honeycombs.bots import levels
from hivegames.games.honeycombs.rules import building
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.building import MOST_SINGLE_MATCHES
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Place, Swap
from hivegames.games.honeycombs.rules.race import RaceView
from hivegames.games.honeycombs.rules.scoring import score
from hivegames.games.honeycombs.rules.shared import SharedView
from hivegames.games.honeycombs.rules.solver import Effort, Solver
from hivegames.games.honeycombs.teaching.finishing import Finish, last_resort
from hivegames.games.honeycombs.teaching.measures import comb_and_tray
from hivegames.teaching.teacher import Advice

_EFFORT, _PATIENCE = Effort(steps=800, choices=6), 40
_SUSPECTS, _GLANCE = 8, 40  # Tiles whose lifting is tried, and the wrong turnings allowed each.


def advise(seat_view: AnySeatView, rng: random.Random) -> Advice[Any]:
    """In a race, hints lift tiles only until the comb can be finished, and then only place."""
    if isinstance(seat_view.view, SharedView):
        return _take_turn(seat_view, rng)
    components = seat_view.game.components
    comb, tray = comb_and_tray(seat_view.view)
    faults = building.faults(components, comb)
    if faults.mismatches:
        return _lift_mismatch(components, comb)
    if not (tray or faults):
        return _call(components, seat_view.view)
    search = Finish(components, comb, tray)
    way = None if search.impossible else search.way or last_resort(components, comb, tray)
    if way:
        move = _for_points(components, comb, tray, rng) or way[0]
        return Advice(move, _why_place(components, comb, move, len(tray) - 1))
    if comb:
        return _lift_obstacle(components, comb, tray, search.impossible)
    return Advice(GiveUp(), "I can find no way to join all of these tiles, so you may give up.")


def _take_turn(seat_view: AnySeatView, rng: random.Random) -> Advice[Any]:
    (move,) = levels.plan(seat_view, "normal", rng)
    if isinstance(move, Place):
        deeds = listed(_deeds(seat_view.game.components, seat_view.view.board.comb, move))
        points = signed(seat_view.preview(move).points)
        return Advice(move, f"This tile {deeds}: {points}, the most that you can score now.")
    if isinstance(move, Swap):
        return Advice(move, "None of your tiles fits, so swap this one for the top of the stack.")
    return Advice(move, "None of your tiles fits and the stack is empty, so you must pass.")


def _call(components: Components, view: RaceView) -> Advice[Any]:
    points = count(score(components, view.racers[view.seat].comb).total, "point")
    ends = "end the round" if len(view.racers) > 1 else "finish the puzzle"
    return Advice(Call(), f"Your comb is whole and has no fault: call now to {ends} with {points}.")


def _for_points(
    components: Components, comb: Comb, tray: tuple[int, ...], rng: random.Random
) -> Place | None:
    """The solver's next tile, if the comb can surely be finished after it."""
    hand = sorted([*tray, *(placed.tile for placed in comb)])
    best = Solver(components, hand).solve(_EFFORT, rng, comb, _PATIENCE)
    if best and not building.faults(components, best):
        move = best[len(comb)]
        if not comb:
            move = Place(move.tile, move.cell, 0)  # The whole comb can turn with its first tile.
        rest = [tile for tile in tray if tile != move.tile]
        if Finish(components, (*comb, move), rest).way is not None:
            return move
    return None


def _deeds(components: Components, comb: Comb, move: Place) -> list[str]:
    """The joints and Cores that a tile makes."""
    gain, layout = (
        building.gain(components, comb, move.cell),
        combs.faces(components, [*comb, move]),
    )
    pairs = [combs.symbols_at(layout, joint) for joint in gain.joints]
    deeds = [f"matches {count(len(pairs), 'edge')}"]
    if len(pairs) <= 2:
        deeds[0] += f" ({', '.join(f'{mine} to {theirs}' for mine, theirs in pairs)})"
    if gain.cores:
        deeds.append(f"completes {_some(len(gain.cores), 'Core')}")
    return deeds


def _why_place(components: Components, comb: Comb, move: Place, left: int) -> str:
    if not comb:
        return f"Start with this tile: your other {count(left, 'tile')} can be built on to it."
    before = dict.fromkeys(placed.cell for placed in comb)
    after = before | {move.cell: None}
    had, has = set(combs.single_matches(before)), set(combs.single_matches(after))
    deeds = _deeds(components, comb, move)
    if len(pieces(after)) < len(pieces(before)):
        deeds.append("closes a gap in your comb")
    elif had - has:
        deeds.append(f"mends {_some(len(had - has), 'Single Match', 'Single Matches')}")
    points = signed(building.gain(components, comb, move.cell).points)
    if has - had and len(has) > MOST_SINGLE_MATCHES:
        points += ", with a Single Match too many that a later tile can mend"
    return f"This tile {listed(deeds)}: {points}."


def _lift_mismatch(components: Components, comb: Comb) -> Advice[Any]:
    layout = combs.faces(components, comb)

    def clashes(placed: Place) -> list[tuple[str, str]]:
        pairs = (combs.symbols_at(layout, joint) for joint in combs.touching(layout, placed.cell))
        return [pair for pair in pairs if not components.agree(*pair)]

    worst = max(_loosest_first(comb), key=lambda placed: len(clashes(placed)))
    mine, theirs = clashes(worst)[0]
    why = f"Lift this tile: its {mine} meets {one(theirs)}, and a mismatch fails the call."
    return Advice(Lift(worst.tile), why)


def _lift_obstacle(
    components: Components, comb: Comb, tray: tuple[int, ...], proven: bool
) -> Advice[Any]:
    faults = building.faults(components, comb)
    loose = {cell for joint in faults.single_matches for cell in (joint.cell, joint.other)}
    at_fault = loose | set(faults.strays)
    suspects = sorted(_loosest_first(comb), key=lambda placed: placed.cell not in at_fault)
    if not tray:
        trouble = "is in pieces" if faults.strays else "has too many Single Matches"
        trouble = f"Your comb {trouble}"
    elif proven:
        trouble = "Your comb cannot be finished as it stands"
    else:
        trouble = "I can find no way to finish your comb as it stands"
    for placed in suspects[:_SUSPECTS]:
        rest = tuple(other for other in comb if other != placed)
        if Finish(components, rest, [*tray, placed.tile], _GLANCE).way is not None:
            why = f"{trouble}: lift this one tile, and all the others can stay."
            return Advice(Lift(placed.tile), why)
    why = f"{trouble}: lift this tile first, though others may have to follow."
    return Advice(Lift(suspects[0].tile), why)


def _loosest_first(comb: Comb) -> list[Place]:
    """By fewest neighbours, and then the latest placed."""
    age = {placed.cell: -order for order, placed in enumerate(comb)}
    return sorted(
        comb, key=lambda placed: (len(combs.touching(age, placed.cell)), age[placed.cell])
    )


def _some(number: int, noun: str, plural: str | None = None) -> str:
    return one(noun) if number == 1 else count(number, noun, plural)
