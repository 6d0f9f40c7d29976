"""Scoring a comb at the end of a round, in the rulebook's order."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell, pieces
from hivegames.core.refusal import Spot
from hivegames.core.words import count
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.building import MOST_SINGLE_MATCHES
from hivegames.games.honeycombs.rules.comb import Comb, Faces, Joint
from hivegames.games.honeycombs.rules.components import Components, Points


class Score(Struct, frozen=True):
    comb: Comb
    tray: tuple[int, ...]
    lines: tuple[ScoreLine, ...]
    total: int


def score(components: Components, comb: Comb, tray: tuple[int, ...] = ()) -> Score:
    points = components.points
    layout = combs.faces(components, comb)
    penalised = _remove_mismatches(components, layout)
    kept = _settle(points, list(layout))
    unused = [cell for cell in layout if cell not in kept]
    cores, joints = combs.cores(kept), combs.joints(kept)
    left = len(unused) + len(tray)
    lines = (
        ScoreLine(
            "mismatch-penalty",
            count(len(penalised), "mismatched tile"),
            len(penalised) * points.mismatch,
            tuple(map(Spot, penalised)),
        ),
        core_line(points, cores),
        joint_line(points, joints),
        ScoreLine(
            "unused",
            count(left, "unused tile"),
            left * points.unused,
            (*map(Spot, unused), *(Spot(piece=str(tile)) for tile in tray)),
        ),
    )
    return Score(comb, tray, lines, sum(line.points for line in lines))


def core_line(points: Points, cores: Sequence[Cell]) -> ScoreLine:
    label, spots = count(len(cores), "Core"), tuple(map(Spot, cores))
    return ScoreLine("core", label, len(cores) * points.core, spots)


def joint_line(points: Points, joints: Sequence[Joint]) -> ScoreLine:
    label, spots = count(len(joints), "matching joint"), tuple(joint.spot for joint in joints)
    return ScoreLine("match", label, len(joints) * points.match, spots)


def worth(points: Points, cells: dict[Cell, None]) -> int:
    """The Cores and joints of a faultless comb."""
    return len(combs.cores(cells)) * points.core + len(combs.joints(cells)) * points.match


def _remove_mismatches(components: Components, layout: Faces) -> list[Cell]:
    """Step 1: takes tiles out of the layout until none mismatches, and returns their cells."""
    removed = []
    while clashes := combs.mismatches(components, layout):
        wrong = Counter(cell for joint in clashes for cell in (joint.cell, joint.other))
        # Most mismatches, then fewest matches, then latest: min keeps the first of equals.
        worst = min(
            (cell for cell in reversed(layout) if cell in wrong),
            key=lambda cell: (-wrong[cell], len(combs.touching(layout, cell))),
        )
        del layout[worst]
        removed.append(worst)
    return removed


def _settle(points: Points, cells: list[Cell]) -> dict[Cell, None]:
    """Steps 2 and 3: what stands of the piece that scores most alone."""
    best: dict[Cell, None] = {}
    best_rank = None
    for piece in pieces(cells):  # Earliest tile first, which settles the last tie.
        members = set(piece)
        kept = _trim(points, [cell for cell in cells if cell in members])
        rank = (worth(points, kept) + (len(piece) - len(kept)) * points.unused, len(piece))
        if best_rank is None or rank > best_rank:
            best, best_rank = kept, rank
    return best


def _trim(points: Points, piece: list[Cell]) -> dict[Cell, None]:
    cells = dict.fromkeys(piece)
    singles = combs.single_matches(cells)
    if len(singles) <= MOST_SINGLE_MATCHES:
        return cells
    at_one = {cell for joint in singles for cell in (joint.cell, joint.other)}
    loosest = min(
        (cell for cell in reversed(piece) if cell in at_one),
        key=lambda cell: len(combs.touching(cells, cell)),
    )
    return _settle(points, [cell for cell in piece if cell != loosest])
