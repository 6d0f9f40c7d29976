"""The rulebook's scoring examples, and each step and tie-break of its count."""

import pytest

from hivegames.core.hexes import disc, distance
from hivegames.games.honeycombs.rules.scoring import score
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import (
    BUILT_IN,
    FLOWER,
    TRIANGLE,
    built,
    cut_to_fit,
    give_up_all,
    line,
    plain,
)

HEXAGON = sorted(disc(2), key=distance)
TRAPEZOID = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)]
DUMBBELL = [*TRIANGLE, (2, 0), (3, 0), (3, -1)]


def apart(cells):
    return [(q, r + 10) for q, r in cells]


def scored(cells, clashes=()):
    return score(*cut_to_fit(cells, clashes))


def points(result):
    return {line.rule: line.points for line in result.lines if line.points}


def cells_of(result, rule):
    (found,) = (line for line in result.lines if line.rule == rule)
    return [spot.cell for spot in found.spots]


EXAMPLES = {
    "three tiles that all touch": (TRIANGLE, [], 0, {"match": 3}, 3),
    "a fourth held by one joint, two in the tray": (
        [*TRIANGLE, (2, 0)],
        [],
        2,
        {"match": 4, "unused": -2},
        2,
    ),
    "four in a straight line": (line(4), [], 0, {"match": 1, "unused": -2}, -1),
    "a centre and six petals": (FLOWER, [], 0, {"match": 12, "core": 5}, 17),
    "one petal mismatching the centre": (
        FLOWER,
        [((0, 0), (0, 1))],
        0,
        {"match": 9, "mismatch-penalty": -2},
        7,
    ),
    "a full hexagon of 19": (HEXAGON, [], 0, {"match": 42, "core": 35}, 77),
}


@pytest.mark.parametrize("example", EXAMPLES)
def test_scoring_example_when_played(example):
    cells, clashes, in_tray, lines, total = EXAMPLES[example]
    match = built(cells, clashes, in_tray, referee="table")
    give_up_all(match)
    assert points(match.seat_view(0).view.finished[0].scores[0]) == lines
    assert match.result.scores[0] == total


@pytest.mark.parametrize("example", EXAMPLES)
def test_scoring_example_by_the_recount(example):
    cells, clashes, in_tray, _, total = EXAMPLES[example]
    assert recount.recount(plain(*cut_to_fit(cells, clashes)), in_tray).total == total


def test_lines_come_in_the_rulebooks_order():
    rules = [line.rule for line in scored(TRIANGLE).lines]
    assert rules == ["mismatch-penalty", "core", "match", "unused"]


def test_mismatch_penalty_takes_first_the_tile_with_most_mismatched_edges():
    # The centre has the most matches too, and was placed first.
    result = scored(FLOWER, [((0, 0), (1, 0)), ((0, 0), (-1, 0))])
    assert cells_of(result, "mismatch-penalty") == [(0, 0)]


def test_mismatch_penalty_then_takes_the_tile_with_fewest_matches():
    result = scored(FLOWER[::-1], [((0, 0), (1, 0))])
    assert cells_of(result, "mismatch-penalty") == [(1, 0)]


@pytest.mark.parametrize(("cells", "taken"), [(TRIANGLE, (1, 0)), (TRIANGLE[::-1], (0, 0))])
def test_mismatch_penalty_then_takes_the_latest_placed(cells, taken):
    assert cells_of(scored(cells, [((0, 0), (1, 0))]), "mismatch-penalty") == [taken]


def test_mismatch_penalty_repeats_and_its_tiles_are_not_also_unused():
    result = scored(FLOWER, [((0, 0), (1, 0)), ((0, 1), (-1, 1))])
    # Three petals tie, so the latest goes; then the other petal has fewer matches than the centre.
    assert cells_of(result, "mismatch-penalty") == [(-1, 1), (1, 0)]
    assert points(result) == {"mismatch-penalty": -4, "match": 6}


def test_a_tile_that_was_moved_counts_as_the_latest_placed():
    match = built(TRIANGLE, [((0, 0), (1, 0))], referee="table")
    match.play(0, "lift 1")
    match.play(0, "place 1 at 0,0 turn 0")
    give_up_all(match)
    assert cells_of(match.seat_view(0).view.finished[0].scores[0], "mismatch-penalty") == [(0, 0)]


def test_pieces_that_a_mismatch_leaves_are_unused():
    result = scored([*TRIANGLE, (2, 0), (3, 0)], [((1, 0), (2, 0))])
    assert points(result) == {"mismatch-penalty": -2, "match": 3, "unused": -1}


def test_pieces_the_best_is_kept_though_it_is_smaller_and_later():
    result = scored([*line(5), *apart(TRIANGLE)])
    assert cells_of(result, "unused") == line(5)
    assert points(result) == {"match": 3, "unused": -5}


def test_pieces_alone_pay_for_their_own_unused_tiles():
    # Both keep one joint, but the line of three loses a tile on the way.
    assert cells_of(scored([*line(3), *apart(line(2))]), "unused") == line(3)


def test_pieces_that_tie_keep_the_one_with_more_tiles():
    assert cells_of(scored([(9, 9), *line(3)]), "unused") == [(9, 9), (2, 0)]


def test_pieces_that_tie_count_their_tiles_before_single_matches_are_trimmed():
    # Each scores 7 and keeps 6 tiles, but the tailed one has 7 to begin with.
    tailed = [*TRAPEZOID, (3, 0), (4, 0)]
    assert scored(tailed).total == scored(DUMBBELL).total == 7
    assert cells_of(scored([*apart(DUMBBELL), *tailed]), "unused") == [*apart(DUMBBELL), (4, 0)]


def test_pieces_that_tie_again_keep_the_one_with_the_earliest_tile():
    first, *rest = apart(TRIANGLE)
    assert cells_of(scored([first, *TRIANGLE, *rest]), "unused") == TRIANGLE


def test_single_match_one_may_stay_even_between_clusters():
    assert points(scored(DUMBBELL)) == {"match": 7}


def test_single_match_surplus_takes_the_tile_with_fewest_neighbours():
    assert cells_of(scored([(3, 0), (2, 0), *TRIANGLE]), "unused") == [(3, 0)]


@pytest.mark.parametrize(("cells", "taken"), [(line(3), (2, 0)), (line(3)[::-1], (0, 0))])
def test_single_match_surplus_then_takes_the_latest_placed(cells, taken):
    assert cells_of(scored(cells), "unused") == [taken]


def test_single_match_surplus_that_splits_the_comb_keeps_the_best_piece():
    bridge, rhombus = (2, 0), [(3, 0), (4, 0), (4, -1), (5, -1)]
    result = scored([*TRIANGLE, bridge, *rhombus])
    assert cells_of(result, "unused") == [*TRIANGLE, bridge]
    assert points(result) == {"match": 5, "unused": -4}


def test_core_needs_all_six_edges():
    assert cells_of(scored(FLOWER), "core") == [(0, 0)]
    assert cells_of(scored(FLOWER[:-1]), "core") == []


def test_core_may_overlap_another():
    result = scored([*FLOWER, (2, 0), (1, 1), (2, -1)])
    assert cells_of(result, "core") == [(0, 0), (1, 0)]
    assert points(result)["core"] == 10


def test_match_counts_each_joint_once():
    assert points(scored(line(2))) == {"match": 1}


def test_unused_counts_each_tile_in_the_tray():
    assert points(score(BUILT_IN, (), (1, 2, 3))) == {"unused": -3}


def test_unused_spares_a_comb_of_one_tile():
    assert points(scored([(0, 0)])) == {}
