"""A turn of Beez, and the end."""

import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.games.beez.rules import events
from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES
from tests.games.beez.making import (
    BUILT_IN,
    EAST,
    NORTH_EAST,
    NORTH_WEST,
    SOUTH_EAST,
    WEST,
    dealt,
    position,
    texts,
)
from tests.quick import amount, quick

MIDDLE = ((0, 0), EAST)
ELEVEN = "ppp/..../ooooo/..../www"


def test_distance_the_turn_fixes_how_far_a_bee_flies():
    assert texts(position(MIDDLE)) == {
        *("fly 0,1", "fly 0,5", "fly 1,-1", "fly 5,-5"),
        *("fly -2,2", "fly -4,4", "fly 0,-2", "fly 0,-4"),
        "fly -3,0",
    }


def test_distance_a_refusal_tells_this_very_case():
    refusal = position(MIDDLE).refusal(0, "fly 0,-3")
    assert refusal.rule == "distance"
    assert refusal.message == "Wrong distance: a sharp turn flies 2 or 4, and that cell is 3 away."
    assert refusal.remedy == "On this line, land 2 or 4 away."


def test_a_remedy_names_only_flights_that_are_open():
    match = position(MIDDLE, ((0, -2), EAST), ((-3, 0), EAST))
    assert match.refusal(0, "fly 0,-3").remedy == "On this line, land 4 away."
    assert match.refusal(0, "fly -1,0").remedy is None


@pytest.mark.parametrize("far", range(1, 6))
def test_no_straight(far):
    assert position(MIDDLE).refusal(0, f"fly {far},0").rule == "no-straight"


def test_straight_line_and_the_bee_faces_the_way_it_flew():
    match = position(MIDDLE)
    assert match.refusal(0, "fly 1,1").rule == "straight-line"
    match.play(0, "fly 0,-4")
    assert match.state.board.bees[0] == Bee((0, -4), NORTH_WEST)
    assert match.to_move == (1,)


def test_landing_is_on_the_meadow_and_not_on_a_bee_but_may_pass_over_one():
    match = position(MIDDLE, ((0, -2), EAST))
    assert match.refusal(0, "fly 0,-2").rule == "landing"
    assert match.refusal(0, "fly 0,-4") is None
    assert position(((5, 0), EAST)).refusal(0, "fly 5,5").rule == "landing"


def test_landing_no_line_between_two_cells_of_the_meadow_crosses_a_notch_in_its_rim():
    for cell, way in itertools.product(CENTRES, range(6)):
        on_meadow = [hexes.step(cell, way, far) in CENTRES for far in range(16)]
        assert on_meadow == sorted(on_meadow, reverse=True)


def test_landing_with_no_flight_the_bee_turns_and_the_turn_ends():
    assert position(MIDDLE).refusal(0, "face west").rule == "landing"
    match = position(
        MIDDLE, components=replace(BUILT_IN, flights=Flights((9,), (9,), (9,)), rows=((9,),) * 5)
    )
    assert len(texts(match)) == 6
    match.play(0, "face west")
    assert (match.state.board.bees[0], match.to_move) == (Bee((0, 0), WEST), (1,))


def test_water_drop_lets_the_bee_fly_again_and_the_last_flight_picks_the_row():
    match = position(((2, 0), EAST), drops=[(2, 1)], nectar={(2, -2): "p"})
    assert match.refusal(0, "stay").rule == "water-drop"
    match.play(0, "fly 2,1")
    assert match.to_move == (0,) and "stay" in texts(match)
    match.play(0, "fly 2,-2")
    assert texts(match) == {f"store 2,-2 in {slot}" for slot in range(8, 13)}


def test_water_drop_flying_again_is_a_choice():
    match = position(((2, 0), EAST), drops=[(2, 1)])
    match.play(0, "fly 2,1")
    match.play(0, "stay")
    assert match.to_move == (1,)


def test_water_drops_chain_but_each_works_once_a_turn():
    # Centres that lie in a line are 7 apart, which is too far for the built-in flights.
    far = replace(BUILT_IN, flights=Flights((1, 7), (2, 4), (3, 7)))
    match = position(((-3, 1), EAST), drops=[(-3, 2), (4, 2)], components=far)
    for move in ("fly -3,2", "fly 4,2"):
        match.play(0, move)
        assert match.to_move == (0,)
    match.play(0, "fly -3,2")
    assert match.to_move == (1,)
    match.play(1, sorted(texts(match, 1))[0])
    match.play(0, "fly 4,2")
    assert match.to_move == (0,), "it works again in a later turn"


def test_collect_on_a_petal_takes_that_token_alone():
    match = position(((1, -1), EAST), nectar={(1, 0): "p", (-1, 1): "p", (0, 0): "B"})
    match.play(0, "fly 1,0")
    assert {match.refusal(0, f"store {cell} in 1").rule for cell in ("-1,1", "0,0", "3,3")} == {
        "collect"
    }
    match.play(0, "store 1,0 in 1")
    assert match.state.board.combs[0][0].colour == "pink" and match.to_move == (1,)
    assert (1, 0) not in {token.cell for token in match.state.board.nectar}


ON_CENTRE = {(0, 0): "B", (1, 0): "p", (-1, 1): "p", (3, 1): "w"}


@pytest.mark.parametrize("order", [("0,0", "1,0"), ("-1,1", "0,0")])
def test_collect_on_a_centre_takes_the_large_and_one_small_of_that_flower(order):
    match = position(((0, -1), EAST), nectar=ON_CENTRE)
    match.play(0, "fly 0,0")
    assert {text.split()[1] for text in texts(match)} == {"0,0", "1,0", "-1,1"}
    match.play(0, f"store {order[0]} in 1")
    if order[0] != "0,0":
        assert "One small token only" in match.refusal(0, "store 1,0 in 2").message
    match.play(0, f"store {order[1]} in 19")
    assert match.to_move == (1,)


@pytest.mark.parametrize("nectar", [{(0, 0): "B"}, {(1, 0): "p", (-1, 1): "p"}])
def test_collect_on_a_centre_takes_whichever_is_still_there(nectar):
    match = position(((0, -1), EAST), nectar=nectar)
    match.play(0, "fly 0,0")
    match.play(0, sorted(texts(match))[0])
    assert match.to_move == (1,)


@pytest.mark.parametrize(
    ("cell", "slots"),
    [
        ((0, 1), {1, 2, 3, 17, 18, 19}),
        ((0, 5), {1, 2, 3, 17, 18, 19}),
        ((0, -2), {4, 5, 6, 7, 13, 14, 15, 16}),
        ((0, -4), {4, 5, 6, 7, 13, 14, 15, 16}),
        ((-3, 0), {8, 9, 10, 11, 12}),
    ],
)
def test_row_the_distance_flown_picks_the_rows(cell, slots):
    match, at = position(MIDDLE, nectar={cell: "p"}), hexes.cell_text(cell)
    match.play(0, f"fly {at}")
    refusals = {slot: match.refusal(0, f"store {at} in {slot}") for slot in range(1, 20)}
    assert {slot for slot, refusal in refusals.items() if refusal is None} == slots
    assert {refusal.rule for refusal in refusals.values() if refusal} == {"row"}
    assert match.refusal(0, "stay").rule == "row", "storing is compulsory"


def test_row_a_token_with_no_room_stays_on_the_flower():
    match = position(MIDDLE, nectar={(-3, 0): "p"}, combs=[".../..../ooooo/..../..."])
    step = match.play(0, "fly -3,0")
    assert events.NoRoom(0, (-3, 0), 3) in step.events and match.to_move == (1,)
    assert (-3, 0) in {token.cell for token in match.state.board.nectar}


@pytest.mark.parametrize("pick", ["0,0", "1,0"])
def test_row_with_room_for_one_of_two_the_player_picks(pick):
    match = position(((3, 0), EAST), nectar=ON_CENTRE, combs=[".../..../oo.oo/..../..."])
    match.play(0, "fly 0,0")
    match.play(0, f"store {pick} in 10")
    assert match.to_move == (1,) and len(match.state.board.nectar) == 4


def test_fixed_a_stored_token_keeps_its_cell():
    match = position(MIDDLE, nectar={(0, 1): "p"}, combs=["o../..../...../..../..."])
    match.play(0, "fly 0,1")
    assert match.refusal(0, "store 0,1 in 1").rule == "fixed"


def test_twelve_the_round_is_played_out_and_further_tokens_score():
    bees = ((0, -2), NORTH_EAST), ((3, 0), SOUTH_EAST), ((-3, 0), SOUTH_EAST)
    match = position(*bees, nectar=ON_CENTRE, combs=[ELEVEN], first=2)
    for move in ("fly 0,0", "store 0,0 in 4", "store 1,0 in 5"):
        match.play(0, move)
    assert match.result is None and sum(map(bool, match.state.board.combs[0])) == 13
    match.play(1, "fly 4,0")
    assert match.result.ending == "twelve", "seat 2 went first, so it has had its turn"
    # Four colours 8, middle row 7, pairs 5 × 2, three lines of 6, and a bend that the 13th made.
    assert match.result.scores == (8 + 7 + 10 + 18 + 4, 0, 0)


def test_twelve_the_game_also_ends_when_the_nectar_runs_out():
    match = position(MIDDLE, nectar={(0, 1): "p"})
    board = match.state.board
    match.state = replace(match.state, board=replace(board, nectar=board.nectar[1:]))
    match.play(0, "fly 0,1")
    match.play(0, "store 0,1 in 1")
    assert match.result is None
    match.play(1, sorted(texts(match, 1))[0])
    assert match.result.ending == "no-nectar"


@pytest.mark.parametrize(("round_", "ending"), [(106, None), (107, "stall")])
def test_stall_a_hundred_rounds_with_nothing_stored_end_the_game(round_, ending):
    match = position(MIDDLE, round=round_, last_store=7, first=1)
    match.play(0, "fly 0,1")
    assert match.state.board.ending == ending


@pytest.mark.parametrize(
    ("combs", "scores", "winners"),
    [
        (["pp./..../...../..../...", ".P./..../...../..../..."], (4, 2), (0,)),
        ([".p./..../...../..../...", ".P./..../...../..../..."], (2, 2), (1,)),
        ([".P./..../...../..../...", ".B./..../...../..../..."], (2, 2), (0, 1)),
        (["p.p/..../...../..../...", "p.p/..../...../..../..."], (4, 6), (1,)),
    ],
)
def test_score_public_cards_and_ones_own_then_large_tokens(combs, scores, winners):
    match = position(MIDDLE, combs=combs)
    assert match.seat_view(0).view.shown is None
    match.stop()
    assert (match.result.scores, match.result.winners) == (scores, winners)
    assert match.seat_view(0).view.shown == match.state.hands


@settings(quick, max_examples=amount(15, 60))
@given(st.integers(0, 10**6), st.integers(2, 4))
def test_in_random_games_nectar_is_kept_stays_put_and_previews_come_true(seed, players):
    match, rng = dealt(players, seed), random.Random(seed)
    everything = set(match.state.board.nectar)
    while match.result is None and len(match.steps) < 90:
        (seat,), before = match.to_move, match.state.board
        move = rng.choice(match.seat_view(seat).legal_moves)
        preview = match.seat_view(seat).preview(move)
        match.play(seat, move)
        board = match.state.board
        stored = [token for comb in board.combs for token in comb if token]
        assert {*stored, *board.nectar} == everything and len(stored) + len(board.nectar) == 55
        assert all(
            a in (None, b) for a, b in zip(before.combs[seat], board.combs[seat], strict=True)
        )
        assert len(set(board.others(-1))) == len(board.others(-1))
        if str(move).startswith("fly"):
            assert preview.bee == board.bees[seat]
            assert preview.flies_again == (board.phase == "drop")
            assert bool(preview.offer and preview.slots) == (board.phase == "store")
