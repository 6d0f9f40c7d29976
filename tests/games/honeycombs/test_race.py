"""The race and the puzzle, rule by rule."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hivegames.core.game import STOPPED
from hivegames.core.refusal import Spot
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.moves import Call, Place
from hivegames.games.honeycombs.spec import SPEC
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import (
    BUILT_IN,
    FLOWER,
    TRIANGLE,
    built,
    cut_to_fit,
    dealt,
    give_up_all,
    line,
    plain,
    race_of,
    with_tiles,
)
from tests.quick import amount, quick

CLASH = [((0, 0), (0, 1))]


def finish(match, seat, at=None, level="normal"):
    for move in SPEC.plan(match.seat_view(seat), level, random.Random(0)):
        match.play(seat, move, at)


def seen_of(match, seat=0):
    """A seat as its rival sees it."""
    return match.seat_view(1 - seat).view.racers[seat]


@pytest.mark.parametrize("players", [1, 5])
def test_race_takes_two_to_four_seats(players):
    with pytest.raises(ValueError, match="to 4 players"):
        dealt("race", players)


def test_race_is_the_usual_variant_unless_people_share_a_mouse():
    assert [SPEC.usual_variant(2, people) for people in (0, 1, 2)] == ["race", "race", "shared"]
    assert SPEC.usual_variant(1, 1) == "puzzle"


def test_race_is_three_guided_rounds_by_default_but_first_offered_short():
    assert SPEC.setup(BUILT_IN, 2).options == {
        "tiles": 26,
        "rounds": 3,
        "referee": "guided",
        "head_start": [0, 0],
    }
    offers = {option.name: option.first_offer for option in SPEC.options(BUILT_IN, "race", 2)}
    assert (offers["tiles"], offers["rounds"]) == (7, 1)


def test_go_lets_all_seats_build_at_once_in_any_order():
    match = dealt(players=3, tiles=7)
    for seat in (2, 2, 0, 1, 2):
        assert match.to_move == (0, 1, 2)
        match.play(seat, match.seat_view(seat).legal_moves[0])
    assert [len(racer.comb) for racer in match.seat_view(0).view.racers] == [1, 1, 3]


def test_go_lets_a_tile_be_lifted_turned_and_placed_again():
    match = built(line(2), referee="table")
    match.play(0, "lift 2")
    assert match.seat_view(0).view.tray == (2,)
    match.play(0, "place 2 at 0,1 turn 4")
    assert seen_of(match).comb == (Place(1, (0, 0), 0), Place(2, (0, 1), 4))


def test_go_moves_a_placed_tile_only_by_lifting_it_first():
    refusal = built(line(2), referee="table").refusal(0, "place 2 at 0,1 turn 0")
    assert (refusal.rule, refusal.spots) == ("go", (Spot((1, 0), piece="2"),))


@pytest.mark.parametrize(
    ("seat", "move"), [(1, "lift 1"), (0, "lift 3"), (0, "pass"), (0, "swap 3")]
)
def test_go_refuses_lifts_from_elsewhere_and_the_moves_of_the_shared_comb(seat, move):
    assert built(line(2), in_tray=1).refusal(seat, move).rule == "go"


@pytest.mark.parametrize("referee", ["guided", "table"])
def test_call_needs_every_tile_placed(referee):
    refusal = built(TRIANGLE, in_tray=2, referee=referee).refusal(0, "call")
    assert (refusal.rule, refusal.spots) == ("call", (Spot(piece="4"), Spot(piece="5")))


@pytest.mark.parametrize("referee", ["guided", "table"])
def test_call_needs_one_piece(referee):
    components = with_tiles([f"bee bee bee bee bee own{n}" for n in range(4)])
    match = race_of(components, [1, 2, 3], [4], referee=referee)
    for move in [*(Place(q + 1, (q, 0), 0) for q in range(3)), "lift 2", Place(2, (3, 0), 0)]:
        match.play(0, move)
    if referee == "guided":
        refusal = match.refusal(0, "call")
        assert (refusal.rule, refusal.spots) == ("call", (Spot((0, 0)),))
    else:
        match.play(0, "call")
        assert (match.result, seen_of(match).faults.strays) == (None, ((0, 0),))


@pytest.mark.parametrize("referee", ["guided", "table"])
def test_call_that_passes_ends_the_round_for_everyone(referee):
    match = built(TRIANGLE, referee=referee)
    step = match.play(0, "call", at=9000)
    assert step.events == [events.Ended("call", caller=0)]
    assert match.to_move == ()
    assert (match.result.scores, match.result.winners) == ((3, -1), (0,))


def test_call_earns_nothing_so_the_caller_can_lose():
    components, comb = cut_to_fit(TRIANGLE, spares=2)
    match = race_of(components, [4], [1, 2, 3, 5])
    for move in comb:
        match.play(1, move)
    match.play(0, "place 4 at 0,0 turn 0")
    match.play(0, "call")
    assert (match.result.scores, match.result.winners) == ((0, 2), (1,))


def test_give_up_leaves_the_comb_as_it_is_while_the_others_race_on():
    match = built(TRIANGLE)
    match.play(0, "give-up")
    assert match.to_move == (1,)
    assert match.seat_view(0).legal_moves == []
    assert {match.refusal(0, move).rule for move in ("lift 1", "call", "give-up")} == {"go"}
    assert len(seen_of(match).comb) == 3


def test_give_up_by_all_ends_the_round():
    match = built(TRIANGLE)
    give_up_all(match)
    assert (match.result.scores, match.result.ending) == ((3, -1), "give-up")


def test_rounds_are_three_and_the_highest_total_wins():
    match = dealt(tiles=7)
    for round_, caller in enumerate([1, 0, 1], 1):
        assert (match.round, match.result) == (round_, None)
        finish(match, caller, at=round_ * round_ * 1000)
    ends = match.seat_view(0).view.finished
    assert [(end.caller, end.took) for end in ends] == [(1, 1000), (0, 3000), (1, 5000)]
    totals = tuple(sum(end.scores[seat].total for end in ends) for seat in (0, 1))
    assert (match.result.scores, match.result.winners) == (totals, (1,))


def test_rounds_begin_afresh_even_for_a_seat_that_gave_up():
    match = dealt(tiles=7)
    old = match.seat_view(0).view.tray
    match.play(0, "give-up")
    finish(match, 1)
    view = match.seat_view(0).view
    assert match.to_move == (0, 1)
    assert [(racer.comb, racer.in_tray) for racer in view.racers] == [((), 7)] * 2
    assert set(view.tray) != set(old)


def test_rounds_may_be_one_and_ties_are_shared():
    match = dealt(players=3, tiles=7, rounds=1)
    for seat in (0, 2):
        match.play(seat, match.seat_view(seat).legal_moves[0])
    give_up_all(match)
    assert (match.result.scores, match.result.winners) == ((-6, -7, -6), (0, 2))


def test_rounds_still_to_come_are_dropped_when_the_game_is_stopped():
    match = dealt(tiles=7)
    match.play(1, match.seat_view(1).legal_moves[0])
    match.stop()
    assert (match.result.scores, match.result.ending) == ((-7, -6), STOPPED)


def test_guided_refuses_a_mismatch_that_the_table_allows():
    components, comb = cut_to_fit(line(2), [((0, 0), (1, 0))], spares=1)
    refusals = {}
    for referee in ("guided", "table"):
        match = race_of(components, [1, 2], [3], referee=referee)
        match.play(0, comb[0])
        refusals[referee] = match.refusal(0, comb[1])
    assert (refusals["guided"].rule, refusals["table"]) == ("edges-match", None)


def test_guided_marks_a_surplus_single_match_at_once_until_it_is_mended():
    components, comb = cut_to_fit([*line(3), (0, 1)], spares=1)
    match = race_of(components, [1, 2, 3, 4], [5])
    warned, marked = [], []
    for move in comb:
        warned.append(match.seat_view(0).preview(move).surplus)
        match.play(0, move)
        marked.append(len(match.seat_view(0).view.racers[0].faults.single_matches))
    assert warned == [False, False, True, False]
    assert marked == [0, 0, 2, 0]
    assert match.refusal(0, "call") is None


def test_guided_previews_the_joints_and_the_core_that_a_drop_would_make():
    match = built(FLOWER)
    match.play(0, "lift 7")
    gain = match.seat_view(0).preview(Place(7, FLOWER[6], 0))
    assert (len(gain.joints), gain.cores, gain.points) == (3, ((0, 0),), 8)


def test_table_marks_and_previews_nothing_before_the_call():
    match = built([*TRIANGLE, (2, 0), (3, 0)], CLASH, in_tray=1, referee="table")
    seat_view = match.seat_view(0)
    assert not seat_view.view.racers[0].faults
    assert {seat_view.preview(move) for move in seat_view.legal_moves} == {None}


@pytest.mark.parametrize(
    ("cells", "clashes", "fault"),
    [(TRIANGLE, CLASH, "mismatches"), (line(3), [], "single_matches")],
)
def test_table_lets_a_faulty_call_be_made_and_fail_and_shows_the_faults(cells, clashes, fault):
    match = built(cells, clashes, referee="table")
    assert Call() in match.seat_view(0).legal_moves
    (failed,) = match.play(0, "call").events
    assert isinstance(failed, events.CallFailed)
    assert getattr(failed.faults, fault)
    assert seen_of(match).faults == failed.faults
    assert match.to_move == (0, 1)


def test_table_hides_the_faults_again_once_the_comb_changes():
    match = built([*TRIANGLE, (2, 0)], CLASH, referee="table")
    match.play(0, "call")
    match.play(0, "lift 4")
    assert not seen_of(match).faults


@pytest.mark.parametrize("tiles", amount([None], [None, 7, 13, 19, 26]))
def test_puzzle_joins_all_52_tiles_or_fewer_into_a_comb_that_passes_the_call(tiles):
    match = dealt("puzzle", 1, tiles=tiles)
    assert len(match.seat_view(0).view.tray) == (tiles or 52)
    finish(match, 0, at=61_000)
    view = match.seat_view(0).view
    comb = plain(BUILT_IN, view.racers[0].comb)
    assert recount.would_pass_the_call(comb)
    assert (match.result.scores, match.result.winners) == ((recount.recount(comb).total,), (0,))
    assert view.finished[0].took == 61_000
    assert view.par >= match.result.scores[0]


def test_puzzle_shows_the_solvers_best_which_for_seven_tiles_is_at_most_a_flower():
    pars = [dealt("puzzle", 1, seed, tiles=7).seat_view(0).view.par for seed in range(amount(2, 4))]
    assert max(pars) == 17


def test_puzzle_unsolved_has_no_winner():
    for end in (give_up_all, lambda match: match.stop()):
        match = race_of(BUILT_IN, [1, 2, 3], variant="puzzle")
        end(match)
        assert (match.result.scores, match.result.winners) == ((-3,), ())


def test_puzzle_is_for_one_seat():
    with pytest.raises(ValueError, match="takes 1 player"):
        dealt("puzzle", 2)


@quick
@given(st.integers(0, 10**6), st.sampled_from(["guided", "table"]), st.integers(0, 40))
def test_any_race_keeps_its_tiles_and_is_scored_as_the_recount_says(seed, referee, moves):
    rng = random.Random(seed)
    match = dealt(seed=seed, tiles=7, rounds=1, referee=referee)
    hands = [sorted(match.seat_view(seat).view.tray) for seat in (0, 1)]
    for _ in range(moves):
        seat = rng.randrange(2)
        own = [
            move for move in match.seat_view(seat).legal_moves if str(move)[:4] in ("plac", "lift")
        ]
        match.play(seat, rng.choice(own))
    give_up_all(match)
    for seat, hand in enumerate(hands):
        view = match.seat_view(seat).view
        comb = view.racers[seat].comb
        count = recount.recount(plain(BUILT_IN, comb), len(view.tray))
        assert sorted([*view.tray, *(placed.tile for placed in comb)]) == hand
        assert match.result.scores[seat] == count.total
        assert referee == "table" or not count.mismatched
