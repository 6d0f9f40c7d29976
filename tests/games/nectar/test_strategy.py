"""Normal plans a whole turn with every tactic; easy only steps."""

import random

import pytest

from hivegames.games.nectar.spec import SPEC
from tests.games.nectar.making import ENTRANCES_OF_A, A, play, position


def turn(match, level="normal"):
    moves = SPEC.plan(match.seat_view(0), level, random.Random(0))
    play(match, *moves)
    return " / ".join(map(str, moves))


def test_normal_boosts_onto_nectar_and_chains_it_home_to_win():
    swarm = {(0, 0): [1], (3, -1): [], (4, -1): []}
    match = position(swarm, nectar={(2, 0): 4}, banks=((4, 2), ()))
    by_easy, by_normal = turn(match.copy(), "easy"), turn(match)
    assert match.result.winners == (0,) and "+1" in by_normal and "chain 4" in by_normal
    assert "+" not in by_easy and "chain" not in by_easy


def test_normal_spends_a_token_to_sting_a_rich_bee():
    match = position({(0, 0): [1]}, {(2, 0): [4, 4]})
    assert "send" in turn(match)


def test_normal_stands_in_the_way_of_a_rival_who_is_about_to_win():
    match = position([(-2, 3)], {(-1, 1): [4]}, banks=((), (4, 4)))
    turn(match)
    assert match.state.board.bees[0].cell in {(-2, 2), (-1, 2)}


def test_a_bot_that_cannot_move_ends_its_turn():
    assert turn(position(A, ENTRANCES_OF_A)) == "end"


def test_easy_banks_a_load_that_is_one_step_from_home():
    for seed in range(30):
        match = position({(3, 0): [1]}, nectar={(1, 0): 4})
        play(match, *SPEC.plan(match.seat_view(0), "easy", random.Random(seed)))
        assert match.state.board.banks[0] == (1,)


@pytest.mark.parametrize("level", SPEC.levels)
def test_a_bot_that_cannot_win_banks_the_last_token_though_that_ends_the_game(level):
    match = position({(3, 0): [2]}, variant="resources", supply=(), banks=((1,), (4, 4)))
    turn(match, level)
    assert (match.result.scores, match.result.ending) == ((3, 8), "exhausted")


@pytest.mark.parametrize("level", SPEC.levels)
def test_a_bot_that_can_still_win_does_not_spend_what_it_needs(level):
    swarm = {(2, 0): [1, 4]}
    match = position(swarm, variant="resources", supply=(), banks=((1, 4), ()))
    turn(match, level)
    assert match.result is None and match.state.board.spent == ()


def test_the_expert_finds_a_win_of_seven_moves_whose_middle_gains_nothing():
    swarm, rivals = (
        {(-2, 2): [], (-3, 3): [1], (-1, 0): []},
        {(1, -2): [], (0, -3): [2], (0, -2): []},
    )
    banks = ((1, 2, 4), (1, 4, 4))
    match = position(swarm, rivals, nectar={(0, 0): 4}, banks=banks, combs=("c", "e"))
    turn(match, "expert")
    assert match.result.winners == (0,)


def test_the_expert_finds_a_sting_whose_way_first_loses_points():
    swarm, rivals = [(-1, 3), (-3, 3), (-3, 1)], {(-1, 0): [], (3, 0): [1, 2, 2], (0, 1): []}
    nectar = {(0, 2): 2, (-2, 0): 2, (2, 0): 1, (-2, 2): 1}
    match = position(swarm, rivals, nectar=nectar, combs=("c", "a"))
    turn(match, "expert")
    assert not any(bee.load for bee in match.state.board.swarm(1))
