"""The rules of building a comb, and the remedies that their refusals offer."""

import random
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hivegames.core.hexes import disc, rim
from hivegames.core.refusal import Spot
from hivegames.games.honeycombs.rules.moves import GiveUp, Place
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import (
    BUILT_IN,
    TRIANGLE,
    built,
    cut_to_fit,
    dealt,
    line,
    plain,
    race_of,
    with_tiles,
)
from tests.quick import quick

REFEREES = pytest.mark.parametrize("referee", ["guided", "table"])
TILES = with_tiles(
    [
        "crown leaf leaf leaf leaf leaf",
        "drop drop drop crown drop drop",
        "hive hive hive hive hive hive",
        "hive hive hive bee hive hive",
        "flower flower flower flower flower flower",
    ]
)


def begun(first=1, turn=0, referee="guided"):
    match = race_of(TILES, [1, 2, 3, 4], [5], referee=referee)
    match.play(0, Place(first, (0, 0), turn))
    return match


@REFEREES
def test_free_cell_refuses_a_taken_cell(referee):
    refusal = begun(referee=referee).refusal(0, "place 2 at 0,0 turn 0")
    assert (refusal.rule, refusal.spots) == ("free-cell", (Spot((0, 0)),))


def test_free_cell_allows_any_of_six_rotations():
    match = race_of(TILES, [1], [5])
    assert match.seat_view(0).legal_moves == [
        *(Place(1, (0, 0), turn) for turn in range(6)),
        GiveUp(),
    ]


def test_free_cell_is_free_again_once_its_tile_is_lifted():
    match = built(TRIANGLE)
    match.play(0, "lift 1")
    assert match.refusal(0, "place 1 at 0,0 turn 0") is None


@REFEREES
@pytest.mark.parametrize("cell", [(2, 0), (1, 1), (-1, -1)])
def test_must_touch_refuses_a_tile_that_stands_alone(referee, cell):
    refusal = begun(referee=referee).refusal(0, Place(2, cell, 0))
    assert (refusal.rule, refusal.spots) == ("must-touch", (Spot(cell),))


def test_must_touch_puts_the_first_tile_on_the_origin():
    refusal = race_of(TILES, [1], [5]).refusal(0, "place 1 at 1,0 turn 0")
    assert refusal.rule == "must-touch"
    assert "0,0" in refusal.message


def test_must_touch_means_ones_own_comb():
    assert begun().refusal(1, "place 5 at 1,0 turn 0").rule == "must-touch"


def test_edges_match_accepts_the_same_symbol():
    assert begun().refusal(0, "place 2 at 1,0 turn 0") is None


def test_edges_match_names_both_symbols_and_both_edges():
    refusal = begun().refusal(0, "place 2 at 1,0 turn 1")
    assert refusal.rule == "edges-match"
    assert "a drop meets a crown" in refusal.message
    assert refusal.spots == (Spot((1, 0), 3, "drop"), Spot((0, 0), 0, "crown"))


def test_edges_match_accepts_a_bee_on_either_side():
    assert begun().refusal(0, "place 4 at 1,0 turn 0") is None
    assert begun(first=4).refusal(0, "place 2 at -1,0 turn 0") is None


def test_edges_match_follows_the_turn_of_the_tile_already_placed():
    match = begun(turn=1)
    assert match.refusal(0, "place 2 at 0,1 turn 1") is None
    assert match.refusal(0, "place 2 at 1,0 turn 0").rule == "edges-match"


@pytest.mark.parametrize("others", [[(0, 0)], [(1, 0)], [(0, 0), (1, 0)]])
def test_edges_match_holds_at_every_edge_that_touches(others):
    components, comb = cut_to_fit(TRIANGLE, [((0, 1), other) for other in others], spares=1)
    match = race_of(components, [1, 2, 3], [4])
    match.play(0, comb[0])
    match.play(0, comb[1])
    refusal = match.refusal(0, comb[2])
    assert refusal.rule == "edges-match"
    assert {spot.cell for spot in refusal.spots} == {(0, 1), *others}


@pytest.mark.parametrize(
    ("cells", "singles"),
    [
        pytest.param(TRIANGLE, 0, id="none"),
        pytest.param(line(2), 1, id="two tiles make one"),
        pytest.param([*TRIANGLE, (2, 0)], 1, id="a lone tile"),
        pytest.param([*TRIANGLE, (2, 0), (3, 0), (3, -1)], 1, id="between clusters"),
    ],
)
def test_single_match_one_passes_the_call(cells, singles):
    assert len(recount.single_matches(plain(*cut_to_fit(cells)))) == singles
    assert built(cells).refusal(0, "call") is None


@pytest.mark.parametrize(
    "cells",
    [
        pytest.param(line(3), id="a line"),
        pytest.param([*TRIANGLE, (2, 0), (3, 0), (3, -1), (-1, 0)], id="clusters and a lone tile"),
    ],
)
def test_single_match_two_refuse_the_call_and_are_pointed_out(cells):
    refusal = built(cells).refusal(0, "call")
    assert (refusal.rule, len(refusal.spots)) == ("single-match", 2)


def test_single_match_remedy_is_not_one_that_the_comb_already_meets():
    # Three triangles in a row: every tile already sits in a corner between two others.
    cells = [*TRIANGLE, (2, 0), (3, 0), (3, -1), (4, 0), (5, 0), (4, 1)]
    match = built(cells)
    remedy = match.refusal(0, "call").remedy
    assert remedy == "Put a tile beside all but one of the marked joints."
    assert built([*cells, (1, 1), (4, -1)]).refusal(0, "call") is None


def test_remedy_is_to_turn_the_tile_if_that_would_do():
    assert begun().refusal(0, "place 2 at 1,0 turn 1").remedy.startswith("Turn the tile")


def test_remedy_is_another_cell_if_no_turn_would_do():
    assert begun().refusal(0, "place 2 at 0,1 turn 0").remedy == "This tile fits on 1 other cell."


@pytest.mark.parametrize("cell", [(1, 0), (5, 5)])
def test_remedy_is_not_given_for_a_tile_that_fits_nowhere(cell):
    assert begun().refusal(0, Place(3, cell, 0)).remedy is None


def test_remedy_under_the_table_referee_does_not_tell_where_a_tile_fits():
    refusal = begun(referee="table").refusal(0, "place 3 at 5,5 turn 0")
    assert refusal.remedy == "Set it against another tile."


def wander(match, rng, moves):
    for _ in range(moves):
        own = [move for move in match.seat_view(0).legal_moves if str(move)[:4] in ("plac", "lift")]
        match.play(0, rng.choice(own))
    return match.seat_view(0).view


def test_remedies_for_a_drop_are_given_only_if_they_would_work():
    seen = Counter()
    for seed in range(12):
        rng = random.Random(seed)
        match = dealt(seed=seed, tiles=13, rounds=1)
        view = wander(match, rng, 1 + seed % 6)
        cells = disc(7)
        for tile in view.tray[:3]:
            turns = [Place(tile, cell, turn) for cell in cells for turn in range(6)]
            fits = {move.cell for move in turns if is_allowed(view.racers[0].comb, move)}
            for cell in [*rim(p.cell for p in view.racers[0].comb), (20, 20)]:
                refusal = match.refusal(0, Place(tile, cell, rng.randrange(6)))
                if refusal is None:
                    continue
                remedy = refusal.remedy or ""
                assert remedy.startswith("Turn") == (cell in fits)
                if fits and cell not in fits:
                    assert re.findall(r"\d+", remedy) == [str(len(fits))]
                seen[refusal.rule, remedy[:4]] += 1
    assert {("edges-match", "Turn"), ("edges-match", "This"), ("must-touch", "This")} <= set(seen)


def is_allowed(comb, move, matching=True):
    """The three rules of a drop, from the rulebook."""
    if not comb:
        return move.cell == (0, 0)
    cells = [placed.cell for placed in comb]
    q, r = move.cell
    if move.cell in cells or not any((q + dq, r + dr) in cells for dq, dr in recount.AROUND):
        return False
    *tiles, tile = plain(BUILT_IN, [*comb, move])
    return not (matching and recount.mismatches_of(tile, tiles))


@quick
@given(st.integers(0, 10**6), st.integers(0, 12), st.sampled_from(["guided", "table"]))
def test_the_drops_listed_are_exactly_those_that_the_rulebook_allows(seed, moves, referee):
    match = dealt(seed=seed, tiles=7, rounds=1, referee=referee)
    view = wander(match, random.Random(seed), moves)
    comb = view.racers[0].comb
    cells = {near for placed in comb for near in disc(2, placed.cell)} | {(0, 0), (1, 0)}
    drops = [Place(tile, cell, turn) for tile in view.tray for cell in cells for turn in range(6)]
    allowed = {move for move in drops if is_allowed(comb, move, referee == "guided")}
    assert {move for move in match.seat_view(0).legal_moves if isinstance(move, Place)} == allowed
