"""The engine's scores against a second count that shares no code with it."""

import random
from collections import Counter

import pytest

from hivegames.games.honeycombs.rules.comb import faults
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.scoring import score
from hivegames.games.honeycombs.rules.solver import QUICK, Solver
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import BUILT_IN, cut_to_fit, dealt, plain, with_tiles
from tests.games.honeycombs.rare import AWKWARD
from tests.quick import amount

COMBS, OF_EACH_KIND = amount((320, 4), (1600, 25))
KINDS = [
    "faultless",
    "mismatches",
    "several pieces",
    "surplus Single Matches",
    "cores",
    "a bee in a joint",
    "tiles in the tray",
    "1: most mismatches",
    "1: fewest matches",
    "1: latest placed",
    "2: best alone",
    "2: more tiles",
    "2: earliest tile",
    "3: fewest neighbours",
    "3: latest placed",
    "3: split again",
]


def beside(cells):
    """Each empty cell by these, once for every one of them that it touches."""
    near = [(q + dq, r + dr) for q, r in cells for dq, dr in recount.AROUND]
    return [cell for cell in near if cell not in cells]


def spoilt_solution(rng):
    """The built-in tiles, built well and then knocked about."""
    hand = rng.sample(BUILT_IN.numbers, rng.randint(7, 22))
    comb = list(Solver(BUILT_IN, hand).solve(QUICK, rng))
    for _ in range(rng.choice([0, 0, 1, 2, 4, 6])):
        index = rng.randrange(len(comb))
        old = comb.pop(index)
        cell = rng.choice([old.cell, rng.choice(beside([p.cell for p in comb])), None])
        if cell:
            comb.insert(index, Place(old.tile, cell, rng.randrange(6)))
    placed = {p.tile for p in comb}
    return BUILT_IN, tuple(comb), tuple(tile for tile in hand if tile not in placed)


def odd_shape(rng):
    """Clumps and strings of made-to-measure tiles. Small pieces make ties common."""
    cells = []
    pieces = rng.choice([1, 1, 2, 3])
    for number in range(pieces):
        piece = [(30 * number, 0)]
        for _ in range(rng.randint(0, 16 if pieces == 1 else 5)):
            onward = [cell for cell in beside(piece[-1:]) if cell not in piece]
            piece.append(rng.choice(rng.choice([onward or beside(piece), beside(piece)])))
        cells += piece
    rng.shuffle(cells)
    odds = rng.choice([0, 0, 0.1, 0.3])
    clashes = [(a, b) for a in cells for b in beside([a]) if a < b and rng.random() < odds]
    return (*cut_to_fit(cells, clashes), ())


def kinds_of(comb, tray, count):
    edges = [(a, b, recount.AROUND.index(recount.offset(a, b))) for a, b in recount.joints(comb)]
    kinds = {
        "faultless": recount.would_pass_the_call(comb),
        "mismatches": count.mismatched,
        "several pieces": len(recount.pieces(comb)) > 1,
        "surplus Single Matches": len(recount.single_matches(comb)) > 1,
        "cores": count.cores,
        "a bee in a joint": any(a[1][edge] == "bee" for a, _, edge in edges),
        "tiles in the tray": tray,
    }
    return {kind for kind, occurred in kinds.items() if occurred} | count.met


def test_race_scores_agree_with_the_recount_line_by_line_on_random_combs():
    seen = Counter()
    for seed in range(COMBS):
        components, comb, tray = (odd_shape if seed % 3 else spoilt_solution)(random.Random(seed))
        tiles = plain(components, comb)
        count = recount.recount(tiles, len(tray))
        scored = score(components, comb, tray)

        assert {line.rule: line.points for line in scored.lines} == count.lines, seed
        assert scored.total == count.total, seed
        # Tie-breaks often leave the points alone, so the tiles are compared too.
        cells = {line.rule: [s.cell for s in line.spots if s.cell] for line in scored.lines}
        assert cells["mismatch-penalty"] == count.mismatched, seed
        assert set(cells["unused"]) == {p.cell for p in comb} - {*count.kept, *count.mismatched}
        kinds = kinds_of(tiles, tray, count)
        assert (not faults(components, comb)) == ("faultless" in kinds), seed
        seen.update(kinds)

    # Agreement proves little about a step of the count that the combs seldom reach.
    assert {kind: seen[kind] for kind in KINDS if seen[kind] < OF_EACH_KIND} == {}


# At random, the built-in tiles seldom make a Core.
GENEROUS = with_tiles([f"bee bee bee bee bee own{n}" for n in range(40)])


@pytest.mark.parametrize("players", amount([3], [2, 3, 4]))
def test_shared_scores_agree_with_the_recount_after_random_games(players):
    cores = left_in_hand = 0
    for seed, components in enumerate([BUILT_IN, GENEROUS, AWKWARD, AWKWARD] * 2):
        rng = random.Random(seed)
        match = dealt("shared", players, seed, components)
        (first,) = plain(components, match.state.board.comb)
        while match.result is None:
            (seat,) = match.to_move
            match.play(seat, rng.choice(match.seat_view(seat).legal_moves))
        placed = [
            (step.seat, *plain(components, [step.move]))
            for step in match.steps
            if isinstance(step.move, Place)
        ]
        held = [len(hand) for hand in match.state.hands]

        assert list(match.result.scores) == recount.recount_shared(first, placed, held), seed
        cores += recount.cores([first, *(tile for _, tile in placed)])
        left_in_hand += sum(held)
    assert cores and left_in_hand
