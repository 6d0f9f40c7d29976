"""What a tile earns, and what a comb scores at the end, in the rulebook's order."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell, pieces
from hivegames.core.refusal import Spot
from hivegames.core.setup import HEAD_START
from hivegames.core.text.words import count, ordinal
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import MOST_SINGLE_MATCHES, Comb, Faces, Joint
from hivegames.games.honeycombs.rules.components import Components, Points
from hivegames.games.honeycombs.rules.state import Score, SharedState


class Gain(Struct, frozen=True):
    """What placing a tile earns."""

    joints: tuple[Joint, ...]
    cores: tuple[Cell, ...]
    points: int
    # True if it would leave more Single Matches than a finished comb may have.
    surplus: bool


def gain(components: Components, comb: Comb, cell: Cell, singles_count: bool = False) -> Gain:
    """What a tile that fits on this cell earns."""
    cells = dict.fromkeys([*(placed.cell for placed in comb), cell])
    made, completed = combs.touching(cells, cell), combs.cores(cells, around=cell)
    points = len(made) * components.points.match + len(completed) * components.points.core
    surplus = singles_count and len(combs.single_matches(cells)) > MOST_SINGLE_MATCHES
    return Gain(tuple(made), tuple(completed), points, surplus)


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
        _core_line(points, cores),
        _joint_line(points, joints),
        ScoreLine(
            "unused",
            count(left, "unused tile"),
            left * points.unused,
            (*map(Spot, unused), *combs.tile_spots(tray)),
        ),
    )
    return Score(comb, tray, lines, sum(line.points for line in lines))


def shared_lines(
    points: Points,
    state: SharedState,
    seat: int,
    bonuses: Sequence[int],
    head_starts: Sequence[int],
) -> tuple[ScoreLine, ...]:
    """The `bonuses` are by order of play, if the game has any."""
    earned, held = state.board.earned[seat], len(state.hands[seat]) if state.board.ending else 0
    in_hand = ScoreLine("unused", f"{count(held, 'tile')} in hand", held * points.unused)
    lines = [_joint_line(points, earned.joints), _core_line(points, earned.cores), in_hand]
    if bonuses:
        order = state.board.order_of(seat)
        lines.append(ScoreLine("shared", f"Moved {ordinal(order + 1)}", bonuses[order]))
    if any(head_starts):
        lines.append(ScoreLine(HEAD_START, "Head start", head_starts[seat]))
    return tuple(lines)


def _core_line(points: Points, cores: Sequence[Cell]) -> ScoreLine:
    label, spots = count(len(cores), "Core"), tuple(map(Spot, cores))
    return ScoreLine("core", label, len(cores) * points.core, spots)


def _joint_line(points: Points, joints: Sequence[Joint]) -> ScoreLine:
    label, spots = count(len(joints), "matching joint"), tuple(joint.spot for joint in joints)
    return ScoreLine("match", label, len(joints) * points.match, spots)


def faultless_score(points: Points, cells: dict[Cell, None]) -> int:
    return len(combs.cores(cells)) * points.core + len(combs.joints(cells)) * points.match


def _remove_mismatches(components: Components, layout: Faces) -> list[Cell]:
    """Step 1: takes tiles out of the layout until none mismatches, and returns their cells."""
    removed = []
    while clashes := combs.mismatches(components, layout):
        wrong = Counter(combs.cells_at(clashes))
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
        trimmed = len(piece) - len(kept)
        rank = (faultless_score(points, kept) + trimmed * points.unused, len(piece))
        if best_rank is None or rank > best_rank:
            best, best_rank = kept, rank
    return best


def _trim(points: Points, piece: list[Cell]) -> dict[Cell, None]:
    cells = dict.fromkeys(piece)
    singles = combs.single_matches(cells)
    if len(singles) <= MOST_SINGLE_MATCHES:
        return cells
    at_one = set(combs.cells_at(singles))
    loosest = min(
        (cell for cell in reversed(piece) if cell in at_one),
        key=lambda cell: len(combs.touching(cells, cell)),
    )
    return _settle(points, [cell for cell in piece if cell != loosest])
