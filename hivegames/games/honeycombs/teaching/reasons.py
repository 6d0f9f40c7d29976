"""A hint's sentence: what this very move does."""

from collections.abc import Sequence

from hivegames.core.hexes import pieces
from hivegames.core.text.words import count, listed, one, signed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import MOST_SINGLE_MATCHES, Comb, Faults
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.legality import placements
from hivegames.games.honeycombs.rules.moves import Move, Place, Swap
from hivegames.games.honeycombs.rules.scoring import gain, score
from hivegames.games.honeycombs.rules.state import RaceView, SharedView

TO_GIVE_UP = "I can find no way to join all of these tiles, so you may give up."


def on_shared_comb(
    components: Components, view: SharedView, move: Move, legal: Sequence[Move]
) -> str:
    comb = view.comb
    if isinstance(move, Place):
        deeds, points = _deeds(components, comb, move)
        gains = {
            one.cell: gain(components, comb, one.cell).points
            for one in legal
            if isinstance(one, Place)
        }
        after, kept = (*comb, move), [tile for tile in view.tray if tile != move.tile]
        fitting = {one.cell for one in placements(components, after, kept)}
        new = (cell for cell in fitting if not gain(components, comb, cell).cores)
        if any(gain(components, after, cell).cores for cell in new):
            return f"This tile {listed(deeds)}: {points}. Another of yours could then make a Core."
        if gains[move.cell] < (most := max(gains.values())):
            return (
                f"This tile {listed(deeds)}: {points}. You could score {most} now, but I expect "
                "this to do better over the next turns."
            )
        return f"This tile {listed(deeds)}: {points}, the most that you can score now."
    if isinstance(move, Swap):
        return "None of your tiles fits, so swap this one for the top of the stack."
    return "None of your tiles fits and the stack is empty, so you must pass."


def to_call(components: Components, view: RaceView) -> str:
    points = count(score(components, view.comb).total, "point")
    if len(view.racers) > 1:
        return f"Your comb is whole and has no fault: call now to end the round with {points}."
    return f"Your comb is whole and has no fault: call now to finish the puzzle with {points}."


def to_place(components: Components, comb: Comb, move: Place, left: int) -> str:
    if not comb:
        return f"Start with this tile: your other {count(left, 'tile')} can be built on to it."
    before = dict.fromkeys(placed.cell for placed in comb)
    after = before | {move.cell: None}
    had, has = set(combs.single_matches(before)), set(combs.single_matches(after))
    deeds, points = _deeds(components, comb, move)
    if len(pieces(after)) < len(pieces(before)):
        deeds.append("closes a gap in your comb")
    elif had - has:
        deeds.append(
            f"props up {_some(len(had - has), 'joint that stood alone', 'joints that stood alone')}"
        )
    if has - had and len(has) > MOST_SINGLE_MATCHES:
        points += ", with a Single Match too many that a later tile can mend"
    return f"This tile {listed(deeds)}: {points}."


def to_lift_mismatch(mine: str, theirs: str) -> str:
    return f"Lift this tile: its {mine} meets {one(theirs)}, and a mismatch fails the call."


def to_lift(faults: Faults, tray: tuple[int, ...], proven: bool, enough: bool) -> str:
    if tray and proven:
        trouble = "Your comb cannot be finished as it stands"
    elif tray:
        trouble = "I can find no way to finish your comb as it stands"
    elif faults.strays:
        trouble = "Your comb is in pieces"
    else:
        trouble = "Your comb has too many Single Matches"
    if enough:
        return f"{trouble}: lift this one tile, and all the others can stay."
    return f"{trouble}: lift this tile first, though others may have to follow."


def _deeds(components: Components, comb: Comb, move: Place) -> tuple[list[str], str]:
    """The joints and Cores that a tile makes, and their points."""
    made, layout = gain(components, comb, move.cell), combs.faces(components, [*comb, move])
    pairs = [combs.symbols_at(layout, joint) for joint in made.joints]
    deeds = [f"matches {count(len(pairs), 'edge')}"]
    if len(pairs) <= 2:
        deeds[0] += f" ({', '.join(f'{mine} to {theirs}' for mine, theirs in pairs)})"
    if made.cores:
        deeds.append(f"completes {_some(len(made.cores), 'Core')}")
    return deeds, signed(made.points)


def _some(number: int, noun: str, plural: str | None = None) -> str:
    return one(noun) if number == 1 else count(number, noun, plural)
