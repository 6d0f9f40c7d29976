"""The shared comb, rule by rule."""

import itertools
import operator
from collections import Counter
from random import Random

import pytest

import hivegames
from hivegames.core.game import STOPPED, CannotDeal
from hivegames.core.refusal import Spot
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.moves import Pass, Place, Swap
from tests.games.honeycombs.making import (
    FLOWER,
    cut_to_fit,
    dealt,
    line,
    misfit,
    shared_of,
    with_tiles,
)
from tests.quick import amount
from tests.saves.making import fixture

# Tiles 1 to 4 join in a row, each in one way only. Tiles 5 to 10 fit nowhere.
ROW_TILES, ROW = cut_to_fit(line(4), spares=6)


def row(*hands, stack=()):
    return shared_of(ROW_TILES, ROW[:1], hands, stack)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_shared_starts_with_one_tile_down_and_three_in_each_hand(players):
    match = dealt("shared", players)
    view = match.seat_view(0).view
    (first,) = view.board.comb
    assert (first.cell, view.in_hands) == ((0, 0), (3,) * players)
    held = [tile for seat in range(players) for tile in match.seat_view(seat).view.hand]
    in_play = [first.tile, *held, *match.state.stack]
    assert len(set(in_play)) == len(in_play) == {2: 51, 3: 52, 4: 49}[players]
    assert set(in_play) <= set(range(1, 53))


@pytest.mark.parametrize(
    ("players", "length", "turns"),
    [
        (2, None, 25),
        (3, "full", 17),
        (4, "full", 12),
        (2, "short", 12),
        (3, "short", 8),
        (4, "short", 6),
    ],
)
def test_shared_gives_every_seat_as_many_turns(players, length, turns):
    for seed in range(amount(1, 20)):
        match, rng = dealt("shared", players, seed, length=length, first="random"), Random(seed)
        while match.result is None:
            (seat,) = match.to_move
            match.play(seat, rng.choice(match.legal_moves(seat)))
        assert Counter(step.seat for step in match.steps) == dict.fromkeys(range(players), turns)
        assert match.result.ending == "all-placed"


@pytest.mark.parametrize("bonuses", [(0, 2), (1, 0, 2), (1, 0, 0, 2)])
def test_the_bonus_follows_the_order_of_play_and_is_all_that_it_changes(bonuses):
    players = len(bonuses)
    plain, early = (
        dealt("shared", players, length="short", first=players - 1, bonus=bonus)
        for bonus in (None, "early")
    )
    assert early.seat_view(0).view.scores == bonuses
    while plain.result is None:
        (seat,) = plain.to_move
        move = plain.legal_moves(seat)[0]
        for match in (plain, early):
            match.play(seat, move)
        with_it, without = (match.seat_view(0).view.scores for match in (early, plain))
        assert tuple(map(operator.sub, with_it, without)) == bonuses
        assert early.seat_view(0).view.bonuses == bonuses
        assert not any(plain.seat_view(0).view.bonuses)
    assert early.result.scores == with_it


def test_shared_deals_equal_shares_of_any_box_and_never_less_than_a_hand():
    for tiles, players in itertools.product(range(13, 30), (2, 3, 4)):
        components = with_tiles(map(misfit, range(tiles)))
        short, full = (
            dealt("shared", players, 0, components, length=length).state
            for length in ("short", "full")
        )
        assert 0 <= tiles - 1 - 3 * players - len(full.stack) < players
        assert len(short.stack) <= len(full.stack)
        for state in (short, full):
            assert len(state.stack) % players == 0 and {*map(len, state.hands)} == {3}


def test_a_made_up_shared_comb_leaves_as_many_tiles_in_the_box():
    match = dealt("shared", length="short")
    made_up = match.game.sample(match.seat_view(0).view, Random(0))
    assert len(made_up.stack) == len(match.state.stack) == 18


def test_a_finished_comb_from_when_every_tile_was_dealt_replays_from_its_first_move():
    match = hivegames.load_match(fixture("honeycombs-shared-finished"))
    history, result = match.history, match.result
    assert Counter(move.seat for move in history) == {0: 26, 1: 25}
    for _ in history:
        match.undo()
    assert match.view(0)["scores"] == [0, 0]
    for move in history:
        match.play(*move)
    assert match.result == result


def test_shared_needs_enough_tiles_to_deal():
    assert dealt("shared", components=with_tiles(map(misfit, range(7)))).state.stack == ()
    with pytest.raises(CannotDeal, match="need 7 tiles"):
        dealt("shared", components=with_tiles(map(misfit, range(6))))


def test_shared_goes_in_turns_from_the_chosen_seat():
    match = dealt("shared", 3, first=2)
    for round_, seat in [(1, 2), (1, 0), (1, 1), (2, 2)]:
        assert (match.round, match.to_move) == (round_, (seat,))
        move = match.seat_view(seat).legal_moves[0]
        assert match.refusal((seat + 1) % 3, move).rule == "turn"
        match.play(seat, move)


def test_shared_may_draw_lots_for_who_starts():
    firsts = {dealt("shared", 3, seed, first="random").to_move for seed in range(20)}
    assert firsts == {(0,), (1,), (2,)}


def test_shared_turn_places_one_and_draws_the_top_of_the_stack_in_secret():
    match = row([2, 5], [6], stack=[7, 8])
    step = match.play(0, ROW[1])
    assert (match.seat_view(0).view.hand, match.state.stack) == ((5, 7), (8,))
    assert events.Drew(0, 7, only_for=0) in step.events
    assert [event for event in step.events if event.seen_by(1)] == [events.Placed(0, ROW[1], 1)]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("place 2 at 0,0 turn 0", "free-cell"),
        ("place 2 at 2,0 turn 0", "must-touch"),
        ("place 2 at 1,0 turn 1", "edges-match"),
        ("place 6 at 1,0 turn 0", "shared"),
        ("lift 1", "shared"),
        ("call", "shared"),
        ("give-up", "shared"),
    ],
)
def test_shared_keeps_the_rules_of_building_but_has_no_lift_or_call(move, rule):
    assert row([2], [6]).refusal(0, move).rule == rule


def test_shared_scores_each_joint_and_gives_a_core_to_whoever_completes_it():
    components, comb = cut_to_fit(FLOWER)
    match = shared_of(components, comb[:1], [[2, 4, 6], [3, 5, 7]])
    earned = [match.play(n % 2, move).events[0].points for n, move in enumerate(comb[1:])]
    assert earned == [1, 2, 2, 2, 2, 3 + 5]
    assert (match.result.scores, match.result.winners) == ((5, 12), (1,))


def test_shared_scores_every_core_that_one_tile_completes():
    cells = [*FLOWER[1:], (2, 0), (1, 1), (2, -1), (0, 0)]
    components, comb = cut_to_fit(cells, spares=1)
    match = shared_of(components, comb[:-1], [[10], [11]])
    assert match.seat_view(0).preview(comb[-1]).points == 6 + 2 * 5
    match.play(0, comb[-1])
    assert match.seat_view(1).view.scores == (16, 0)


def test_shared_ignores_single_match_and_ends_when_every_tile_is_placed():
    match = row([2], [3], stack=[4])
    for seat, move in zip([0, 1, 0], ROW[1:], strict=True):
        assert not match.seat_view(seat).preview(move).surplus
        match.play(seat, move)
    assert (match.result.scores, match.result.ending) == ((2, 1), "all-placed")


@pytest.mark.parametrize("move", ["swap 5", "pass"])
@pytest.mark.parametrize("stack", [[], [7]])
def test_shared_makes_a_seat_place_if_it_can(move, stack):
    refusal = row([5, 2], [6], stack=stack).refusal(0, move)
    assert (refusal.rule, refusal.spots) == ("shared", (Spot(piece="2"),))


def test_shared_with_no_placement_puts_a_tile_under_the_stack_and_draws_its_top():
    match = row([5, 6], [7], stack=[2, 8])
    assert match.seat_view(0).legal_moves == [Swap(5), Swap(6)]
    match.play(0, "swap 5")
    assert (match.seat_view(0).view.hand, match.state.stack) == ((6, 2), (8, 5))
    assert match.to_move == (1,)


def test_shared_with_no_placement_and_no_stack_just_passes():
    match = row([5], [2])
    assert match.seat_view(0).legal_moves == [Pass()]
    match.play(0, "pass")
    assert (match.seat_view(0).view.hand, match.to_move) == ((5,), (1,))


@pytest.mark.parametrize(
    ("stack", "refused", "remedy", "followed"),
    [([], "swap 5", "Pass", "pass"), ([7], "pass", "under the stack", "swap 5")],
)
def test_shared_remedies_for_the_wrong_kind_of_pass_work(stack, refused, remedy, followed):
    match = row([5], [6], stack=stack)
    assert remedy in match.refusal(0, refused).remedy
    assert match.refusal(0, followed) is None


def test_shared_passes_for_a_seat_with_no_tiles():
    match = row([2], [], [3])
    assert events.Passed(1, swapped=False) in match.play(0, ROW[1]).events
    assert match.to_move == (2,)


@pytest.mark.parametrize(
    ("stack", "moves"), [([], ["pass", "pass"]), ([2, 3], ["swap 5", "swap 7"])]
)
def test_shared_ends_when_every_seat_passes_in_a_row_and_held_tiles_are_unused(stack, moves):
    match = row([5, 6], [7], stack=stack)
    match.play(0, moves[0])
    assert (match.result, match.seat_view(0).view.scores) == (None, (0, 0))
    match.play(1, moves[1])
    result = match.result
    assert (result.scores, result.winners, result.ending) == ((-2, -1), (1,), "all-passed")


def test_shared_counts_passes_afresh_after_a_placement():
    match = row([3], [2, 5])
    for seat, move in [(0, "pass"), (1, ROW[1]), (0, ROW[2])]:
        match.play(seat, move)
    assert match.to_move == (1,)
    # Seat 0 has no tiles, so this one pass is everyone's.
    match.play(1, "pass")
    assert (match.result.scores, match.result.ending) == ((1, 0), "all-passed")


def test_shared_ties_are_shared():
    match = row([2], [3])
    match.play(0, ROW[1])
    match.play(1, ROW[2])
    assert match.result.winners == (0, 1)


def test_shared_when_stopped_is_scored_as_it_stands():
    match = row([2, 5], [6, 7], stack=[8])
    match.play(0, Place(2, (1, 0), 0))
    match.stop()
    assert (match.result.scores, match.result.ending) == ((-1, -2), STOPPED)
