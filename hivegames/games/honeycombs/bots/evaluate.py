"""What a tile on the shared comb is worth, beyond the points that it scores."""

from collections import defaultdict

from hivegames.core.hexes import Cell
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.deal import unseen
from hivegames.games.honeycombs.rules.legality import placements
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.scoring import gain
from hivegames.games.honeycombs.rules.state import SharedView


def prospects(components: Components, view: SharedView, move: Place) -> float:
    """What this move leaves for our other tiles, less what the next seat can expect from it."""
    comb = (*view.comb, move)
    hidden = unseen(components, view.hand, view.comb)
    kept = [tile for tile in view.hand if tile != move.tile]
    points: dict[Cell, int] = {}
    best: dict[int, int] = defaultdict(int)
    for reply in placements(components, comb, [*hidden, *kept]):
        if reply.cell not in points:
            points[reply.cell] = gain(components, comb, reply.cell).points
        best[reply.tile] = max(best[reply.tile], points[reply.cell])
    held = view.in_hands[(view.seat + 1) % len(view.in_hands)]
    theirs = _expected_best([best[tile] for tile in hidden], held)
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
