"""Deals, head starts, and the solver that vouches for them."""

import random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hivegames.core.game import CannotDeal
from hivegames.games.honeycombs.rules.solver import QUICK, THOROUGH, Solver
from hivegames.games.honeycombs.spec import SPEC
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import BUILT_IN, dealt, give_up_all, misfit, plain, with_tiles
from tests.quick import amount, quick


def hand_of(match, seat):
    view = match.seat_view(seat).view
    return [*view.tray, *(placed.tile for placed in view.racers[seat].comb)]


@pytest.mark.parametrize(("players", "each"), [(2, 26), (3, 17), (4, 13)])
def test_deal_shares_the_tiles_evenly_and_the_rest_stay_out(players, each):
    match = dealt(players=players)
    hands = [hand_of(match, seat) for seat in range(players)]
    assert [len(hand) for hand in hands] == [each] * players
    assert len({tile for hand in hands for tile in hand}) == each * players


@pytest.mark.parametrize(("players", "sizes"), [(2, [7, 13, 26]), (3, [7, 13, 17]), (4, [7, 13])])
def test_deal_offers_short_hands(players, sizes):
    (tiles,) = (
        option for option in SPEC.options(BUILT_IN, "race", players) if option.name == "tiles"
    )
    assert [choice.value for choice in tiles.choices] == sizes
    assert [len(hand_of(dealt(players=players, tiles=size), 1)) for size in sizes] == sizes


def test_deal_refuses_a_rivals_tile_just_as_one_that_stayed_out():
    match = dealt(tiles=7)
    others = [tile for tile in range(54) if tile not in hand_of(match, 0)]
    refusals = [match.refusal(0, f"place {tile} at 0,0 turn 0") for tile in others]
    assert {refusal.rule for refusal in refusals} == {"deal"}
    worded = {r.message.replace(str(tile), "N") for tile, r in zip(others, refusals, strict=True)}
    assert len(worded) == 1


def test_deal_depends_on_the_seed():
    hands = [tuple(hand_of(dealt(seed=seed, tiles=7), 0)) for seed in (0, 1, -1, 2**70, 0)]
    assert len(set(hands)) == 4
    assert hands[0] == hands[-1]


def test_deal_in_every_round_gives_only_hands_that_can_be_finished():
    # No hand with a misfit can be finished, and three shuffles in four deal one out.
    joiners = [f"a a a a a own{n}" for n in range(50)]
    components = with_tiles([*map(misfit, range(4)), *joiners])
    for seed in range(amount(2, 5)):
        match = dealt(seed=seed, components=components, tiles=7)
        for _ in range(3):
            assert min(hand_of(match, 0) + hand_of(match, 1)) > 4
            give_up_all(match)


def test_deal_gives_up_on_tiles_that_never_join():
    with pytest.raises(CannotDeal, match="can be finished"):
        dealt(components=with_tiles(map(misfit, range(8))))


def test_deal_with_a_head_start_has_three_or_five_tiles_already_built_in_every_round():
    match = dealt(players=3, tiles=7, head_start=[5, 0, 3])
    for _ in range(3):
        racers = match.seat_view(0).view.racers
        assert [(len(racer.comb), racer.in_tray) for racer in racers] == [(5, 2), (0, 7), (3, 4)]
        give_up_all(match)


def test_deal_has_no_other_head_starts():
    with pytest.raises(ValueError, match="0, 3 or 5"):
        dealt(head_start=[4, 0])


def test_deal_with_a_head_start_leaves_a_tile_to_place_in_a_small_hand():
    components = with_tiles([f"a a a a a own{n}" for n in range(8)])
    view = dealt(components=components, head_start=[5, 0]).seat_view(0).view
    assert (len(view.racers[0].comb), len(view.tray)) == (3, 1)


@quick
@given(st.integers(0, 10**6), st.sampled_from([7, 13, 26]), st.sampled_from([0, 3, 5]))
def test_deal_can_be_finished_without_lifting_the_head_start(seed, tiles, ahead):
    match = dealt(seed=seed, tiles=tiles, rounds=1, head_start=[0, ahead])
    start = match.seat_view(1).view.racers[1].comb
    solved = Solver(BUILT_IN, hand_of(match, 1)).solve(
        QUICK, random.Random(0), start, patience=5000
    )
    assert solved[:ahead] == start
    for move in [*solved[ahead:], "call"]:
        match.play(1, move)
    assert match.result.ending == "call"


@quick
@given(st.lists(st.integers(1, 52), min_size=6, max_size=26, unique=True), st.integers(0, 99))
def test_the_solver_uses_the_whole_hand_in_a_comb_that_would_pass_the_call(hand, seed):
    solved = Solver(BUILT_IN, hand).solve(QUICK, random.Random(seed))
    assert sorted(placed.tile for placed in solved) == sorted(hand)
    assert len({placed.cell for placed in solved}) == len(hand)
    assert recount.would_pass_the_call(plain(BUILT_IN, solved))


@pytest.mark.parametrize(
    "tiles",
    [
        pytest.param(["a a a a a a", "a a a a a b", misfit(0)], id="a misfit"),
        pytest.param(["a b b b b b", "a c c d c c", "d e e e e e"], id="joins only in a line"),
    ],
)
def test_the_solver_does_not_vouch_for_a_hand_with_no_solution(tiles):
    assert Solver(with_tiles(tiles), [1, 2, 3]).solve(THOROUGH, random.Random(0)) is None


@pytest.mark.parametrize(("size", "greedy"), amount([(13, 27)], [(13, 27), (26, 75)]))
def test_the_solvers_best_beats_the_rulebooks_greedy_figure(size, greedy):
    rng = random.Random(size)
    combs = [
        Solver(BUILT_IN, rng.sample(BUILT_IN.numbers, size)).solve(THOROUGH, rng) for _ in range(3)
    ]
    assert mean(recount.recount(plain(BUILT_IN, comb)).total for comb in combs) >= greedy
