"""The review of a race: where the time went, the Cores that were near, and the best comb."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hivegames.core.chance import stream
from hivegames.core.hexes import Cell, neighbours
from hivegames.core.match import Match, Step
from hivegames.core.text.words import clock, count, number
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import events, scoring
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.solver import THOROUGH, Solver
from hivegames.games.honeycombs.rules.state import RaceState, RoundEnd, Score
from hivegames.games.honeycombs.teaching.account import is_finished
from hivegames.teaching.review.race import Exhibit, Lap, Spell, Use

_LOOSE = "lay apart, or in too thin a line"  # Why a tile that matched did not count.
_LONG = 2.5  # A search is long at so many times the usual,
_LEAST_LONG, _ALWAYS_LONG = 8000, 20_000  # within these milliseconds.


class CombPicture(NamedTuple):
    score: Score
    near_cores: dict[Cell, Cell]  # Each with the one cell that it lacks.


def review_race(match: Match, seat: int) -> list[Lap]:
    state = match.state
    assert isinstance(state, RaceState)
    rounds, components = [*_rounds(match.steps)], match.game.components
    rounds += [[]] * (len(state.finished) - len(rounds))
    pairs = zip(state.finished, rounds, strict=False)
    return [
        _lap(components, end, seat, [s for s in steps if s.seat == seat]) for end, steps in pairs
    ]


def _rounds(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    ends = [n for n, step in enumerate(steps, 1) if isinstance(step.events[-1], events.Ended)]
    for start, end in itertools.pairwise([0, *ends, len(steps)]):
        yield steps[start:end]


def _lap(components: Components, end: RoundEnd, seat: int, steps: Sequence[Step]) -> Lap:
    score, spells = end.scores[seat], _spells(end, steps)
    out = uncounted(score, "mismatch-penalty", "unused")
    counted = tuple(placed for placed in score.comb if placed.cell not in out)
    near = {core: gap for core, gap in near_cores(counted).items() if gap not in out}
    exhibits = [Exhibit(f"As it was built: {number(score.total)}", CombPicture(score, near))]
    lap = Lap(spells, exhibits, [])
    remarks = [
        *_of_faults(components, score),
        _of_time(lap, steps, score),
        _of_cores(components, score.comb, counted, near),
    ]
    hand = sorted([*score.tray, *(placed.tile for placed in score.comb)])
    if comb := Solver(components, hand).solve(THOROUGH, stream("review")):
        best = max(score, scoring.score(components, comb), key=lambda one: one.total)
        title = f"The best found for these tiles: {number(best.total)}"
        exhibits.append(Exhibit(title, CombPicture(best, {})))
        remarks.append(_of_best(score, best))
    return lap._replace(remarks=remarks)


def near_cores(comb: Comb) -> dict[Cell, Cell]:
    cells = {placed.cell for placed in comb}
    around = dict.fromkeys(near for placed in comb for near in neighbours(placed.cell))
    gaps = {one: [c for c in (one, *neighbours(one)) if c not in cells] for one in around}
    return {cell: lacking[0] for cell, lacking in gaps.items() if len(lacking) == 1}


def _spells(end: RoundEnd, steps: Sequence[Step]) -> list[Spell]:
    """The time before each move is put down to that move. A failed call stops no clock."""
    steps = [step for step in steps if not isinstance(step.events[0], events.CallFailed)]
    times = [end.at - end.took, *(step.at for step in steps)]
    took = [later - earlier for earlier, later in itertools.pairwise(times)]
    usual = statistics.median_low(took or [0])
    long = min(_ALWAYS_LONG, max(_LEAST_LONG, _LONG * usual))
    spells, lifted = [], set[int]()
    for step, milliseconds in reversed([*zip(steps, took, strict=True)]):
        match step.events[0]:
            case events.Lifted(place=place):
                lifted.add(place.tile)
                use = Use.REDOING
            case events.Placed(place=Place(tile)) if tile in lifted:
                use = Use.REDOING
            case events.Ended() | events.GaveUp():
                use = Use.WAITING
            case _:
                use = Use.SEARCHING if milliseconds > long else Use.BUILDING
        spells.append(Spell(use, milliseconds))
    rest = 0 if _gave_up(steps) else end.at - times[-1]
    return [*reversed(spells), Spell(Use.WAITING, rest)]


def _gave_up(steps: Sequence[Step]) -> bool:
    return any(isinstance(step.events[0], events.GaveUp) for step in steps)


def uncounted(score: Score, *rules: str) -> set[Cell | None]:
    """The tiles of the comb that these lines of its score took out."""
    lines = (line for line in score.lines if line.rule in rules)
    return {spot.cell for line in lines for spot in line.spots} - {None}


def _of_faults(components: Components, score: Score) -> Iterator[str]:
    if tiles := len(uncounted(score, "mismatch-penalty")):
        others = len(uncounted(score, "unused"))
        crosses = "crosses" if tiles > 1 else "cross"
        loose = f" And {count(others, 'faded tile')} {_LOOSE}." * bool(others)
        yield f"{count(tiles, 'tile')} did not match: see the {crosses}.{loose}"
        return
    faded, left = len(uncounted(score, "unused")), len(score.tray)
    cost = number((faded + left) * components.points.unused)
    if faded and left:
        yield f"{count(left, 'tile')} stayed in the tray, and {faded} (faded) {_LOOSE}: {cost}."
    elif faded:
        yield f"{count(faded, 'faded tile')} {_LOOSE}. Lay each tile against two or more."
    elif left:
        yield f"{count(left, 'tile')} stayed in the tray, and scored {cost}."


def _of_time(lap: Lap, steps: Sequence[Step], score: Score) -> str:
    whole = sum(spell.milliseconds for spell in lap.spells)
    use = max((Use.REDOING, Use.SEARCHING, Use.WAITING), key=lap.spent_on)
    if not steps:
        return "No tile was placed in this round."
    if _gave_up(steps):
        return "You gave up. When no tile fits, lift one from the edge and try another there."
    if lap.spent_on(use) <= whole / 6:
        return "A steady pace: little time was lost anywhere."
    lifts = sum(isinstance(step.events[0], events.Lifted) for step in steps)
    lost = clock(1000 * lap.seconds()[use])
    idle = "If stuck, lift a tile and try another."
    if is_finished(score):
        idle = "Call as soon as your tray is empty."
    elif isinstance(steps[-1].events[0], events.CallFailed):
        idle = "If a call fails, move the ringed tiles."
    return {
        Use.REDOING: "{lost} of {whole} went on tiles that were taken up again, in {lifts}. "
        "Leave gaps that many tiles fit.",
        Use.SEARCHING: "{lost} of {whole} went on long searches. If stuck, try another tile.",
        Use.WAITING: "No tile was placed in the last {lost} of {whole}. {idle}",
    }[use].format(lost=lost, whole=clock(whole), lifts=count(lifts, "lift"), idle=idle)


def _of_cores(components: Components, comb: Comb, counted: Comb, near: dict[Cell, Cell]) -> str:
    if near:
        cells = "cells" if len({*near.values()}) > 1 else "cell"
        cores, points = count(len(near), "Core"), count(len(near) * components.points.core, "point")
        advice = "Close a gap early, while you have many tiles to try."
        return f"{cores}, worth {points}, lacked only the gold {cells}. {advice}"
    built, scored = (len(combs.cores({one.cell for one in tiles})) for tiles in (comb, counted))
    if built > scored:
        lost = count(built - scored, "Core")
        return f"The faded tiles cost you {lost}. Check each edge as you build."
    if scored:
        return "You closed every Core that you could: none was left one tile short."
    worth = count(components.points.core, "point")
    return f"A tile with all six neighbours is a Core, worth {worth}. Build around one tile."


def _of_best(score: Score, best: Score) -> str:
    if best.total == score.total:
        return "No better comb was found for these tiles. Well built!"
    cores = count(len(combs.cores({placed.cell for placed in best.comb})), "Core")
    return f"The same tiles can make {cores}, and {count(best.total - score.total, 'point')} more."
