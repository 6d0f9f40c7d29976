"""The rules of a turn of Nectar."""

import pytest

from hivegames.core import hexes
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.flying import fuels
from hivegames.games.nectar.rules.moves import Fuel
from hivegames.games.nectar.rules.threats import threatened
from tests.games.nectar.making import (
    BUILT_IN,
    ENTRANCES_OF_A,
    A,
    about_to_roll,
    combo,
    dealt,
    play,
    position,
    rule,
    texts,
)

BLACK, GOLD = {(2, 0), (-2, 2), (0, -2)}, {(0, 2), (-2, 0), (2, -2)}


def test_the_board_has_55_cells():
    assert set(BUILT_IN.meadow.cells) == set(hexes.disc(3))
    assert len(dealt().game.layout.terrain.cells) == 55


def test_start_each_chooses_a_comb_facing_black_and_turns_go_clockwise():
    match = dealt(3, first=1)
    assert texts(match) == {"comb a", "comb c", "comb e"}
    assert {rule(match, move) for move in ("comb b", "comb z", "roll")} == {"start"}
    play(match, "comb c")
    assert rule(match, "comb c") == "start"
    board = play(match, "comb a", "comb e")
    assert [bee.cell for bee in board.swarm(2)] == list(A)
    order = []
    for _ in range(4):
        order += match.to_move
        play(match, "roll")
        play(match, max(texts(match)), "end")
    assert order == [1, 0, 2, 1] and match.round == 2


@pytest.mark.parametrize(
    ("face", "value", "cells"),
    [(1, 1, BLACK), (2, 2, GOLD), (4, 4, {(0, 0)}), (3, 0, ()), (5, 0, ()), (6, 0, ())],
)
def test_roll(face, value, cells):
    match = about_to_roll(position(A), face)
    assert rule(match, "fly 4,0 to 3,0 by step") == "roll"
    assert dict(play(match, "roll").nectar) == dict.fromkeys(cells, value)
    assert rule(match, "roll") == "roll"


def test_roll_a_field_with_a_bee_or_a_token_gets_none():
    match = about_to_roll(position([(2, 0)], nectar={(-2, 2): 1}), 1)
    assert play(match, "roll").nectar == (((-2, 2), 1), ((0, -2), 1))


def test_step_each_bee_moves_one_cell_once_a_turn():
    match = position([(0, 0), (0, 2)])
    assert rule(match, "fly 0,0 to 2,0 by step") == "step"
    assert rule(match, "fly -4,3 to -3,3 by step") == "step"
    play(match, "fly 0,0 to 1,0 by step")
    assert rule(match, "fly 1,0 to 2,0 by step") == "step"
    play(match, "fly 0,2 to 0,1 by step", "end", "roll", "fly -4,3 to -3,3 by step", "end", "roll")
    assert rule(match, "fly 1,0 to 1,1 by step") is None


def test_pick_up_only_where_the_move_ends():
    match = position({(3, 0): [1, 2]}, nectar={(2, 0): 1, (0, 0): 4})
    board = play(match, "fly 3,0 to 0,0 by step+2")
    assert board.bee_at((0, 0)).load == (1, 4) and board.nectar == (((2, 0), 1),)


def test_boost_may_bend_stop_short_and_be_flown_apart_from_the_step():
    match = position({(0, 0): [4]})
    board = play(match, "fly 0,0 to 1,1 by 4")
    assert (board.bees[0].load, board.bees[0].stepped) == ((), False)
    assert rule(match, "fly 1,1 to 1,-1 by step") == "step", "what was left has lapsed"
    play(match, "fly 1,1 to 1,0 by step")


def test_boosts_join_and_a_token_just_picked_up_fuels_the_next_move():
    match = position({(-3, 0): [1, 2]}, nectar={(0, 0): 4})
    board = play(match, "fly -3,0 to 0,0 by 2+1", "fly 0,0 to 4,0 by 4")
    assert board.bees[0].cell == (4, 0) and board.banks[0] == ()


@pytest.mark.parametrize(
    "move",
    [
        "fly 0,0 to 2,0 by 4",
        "fly 0,0 to 3,0 by 2",
        "fly 0,0 to 0,0 by 2",
        "fly 0,0 to 1,0 by step+2",
        "fly 0,0 to 3,0 by 2+2",
    ],
)
def test_boost_refusals(move):
    assert rule(position({(0, 0): [2]}), move) == "boost"


def test_boost_entering_ones_comb_ends_the_move():
    match = position({(3, -1): [2]}, [(3, 0), (2, 0)])
    assert rule(match, "fly 3,-1 to 4,0 by 2") == "blockade", "the way through 4,-1 is no way"
    assert rule(match, "fly 3,-1 to 4,-1 by 2") is None


def test_every_way_to_pay_is_offered_with_no_part_to_spare():
    assert fuels(True, (1, 1, 2, 4), 3) == (
        Fuel(True, (2,)),
        Fuel(True, (1, 1)),
        Fuel(False, (1, 2)),
        Fuel(False, (4,)),
    )


def test_blockade_no_bee_passes_over_another_or_shares_its_cell():
    match = position({(0, 0): [1, 1], (0, 1): []}, [(1, 0)])
    assert rule(match, "fly 0,0 to 1,0 by step") == "blockade"
    assert rule(match, "fly 0,0 to 0,1 by step") == "blockade"
    refusal = match.refusal(0, "fly 0,0 to 2,0 by step+1")
    assert (
        refusal.message == "Bees are in the way: the way round is 3 cells, and this bee can fly 2."
    )
    assert [spot.cell for spot in refusal.spots] == [(2, 0), (1, 0)]
    assert rule(match, "fly 0,0 to 2,0 by step+1+1") is None


def test_sting_takes_the_cell_and_the_load_and_the_attacker_picks_the_victims_cell():
    match = position({(0, 0): [1, 1]}, {(2, 0): [2, 4], (-4, 4): []})
    board = play(match, "fly 0,0 to 2,0 by step+1")
    assert board.bee_at((2, 0)).load == (1, 2, 4)
    assert texts(match) == {"send -3,4", "send -4,3"}
    assert (rule(match, "end"), rule(match, "send 4,0"), rule(match, "send -4,4")) == (
        "sting",
        "sting",
        "blockade",
    )
    victim = play(match, "send -4,3").bee_at((-4, 3))
    assert (victim.seat, victim.load, match.to_move) == (1, (), (0,))


def test_a_sting_ends_the_move_so_a_loaded_bee_is_not_flown_through():
    match = position({(0, 0): [2]}, {(1, 0): [1]})
    assert rule(match, "fly 0,0 to 2,0 by 2") == "blockade"


@pytest.mark.parametrize("move", ["fly -3,3 to -4,4 by step", "fly 0,3 to 0,4 by step"])
def test_home_only_owned_or_not(move):
    assert rule(position([(-3, 3), (0, 3)], [(0, 0)]), move) == "home-only"


def test_chain_passes_tokens_through_linked_bees_before_or_after_they_move():
    match = position({(-1, 0): [1, 2], (0, 0): [], (1, 0): []}, [(-1, 1)])
    assert {rule(match, f"chain {m}") for m in ("4 from -1,0 to 0,0", "1 from -1,0 to -1,1")} == {
        "chain"
    }
    play(match, "chain 2 from -1,0 to 1,0", "fly 0,0 to 0,1 by step")
    assert rule(match, "chain 1 from -1,0 to 1,0") == "chain", "a rival is no link"
    board = play(match, "chain 2 from 1,0 to 0,1")
    assert [bee.load for bee in board.swarm(0)] == [(1,), (2,), ()]


@pytest.mark.parametrize("move", ["fly 3,0 to 3,1 by step", "chain 4 from 3,0 to 4,0"])
def test_bank_carried_or_passed_and_it_can_no_longer_boost(move):
    match = position({(3, 0): [4], (4, 0): []})
    assert play(match, move).banks == ((4,), ())
    assert not any(text.endswith("4") for text in texts(match))


def test_must_move_and_a_chain_is_no_move():
    match = position({(0, 0): [1], (1, 0): []})
    play(match, "chain 1 from 0,0 to 1,0")
    assert rule(match, "end") == "must-move"
    play(match, "fly 1,0 to 2,0 by 1", "end")


def test_must_move_if_none_can_the_turn_may_end():
    match = position(A, ENTRANCES_OF_A)
    assert texts(match) == {"end"} and match.game.layout.terrain.sealed(match.state.board, 0)
    assert events.Stuck(0) in match.play(0, "end").events


def test_the_combo():
    match = combo()
    board = play(match, "fly -3,0 to 0,0 by step+2", "chain 4 from 0,0 to 2,0", "end", "roll")
    assert [bee.load for bee in board.swarm(0)] == [(), (), (4,)]
    assert rule(match, "fly -1,1 to 0,0 by step") == "blockade"


@pytest.mark.parametrize(
    ("rivals", "nectar", "in_danger"),
    [
        ({(1, 0): []}, {}, True),
        ({(0, 0): []}, {}, False),
        ({(0, 0): [1]}, {}, True),
        ({(-1, 0): [1]}, {}, False),
        ({(-1, 0): []}, {(0, 0): 4}, True),
        ({(0, 0): [], (-1, 0): [1]}, {}, True),
        ({(-1, 1): [], (0, -1): [2]}, {}, True),
        ({(-3, 0): [4]}, {}, True),
        ({(0, 0): [], (-2, 0): [1]}, {}, True),  # Its fellow steps up, and passes.
        ({(0, 0): [], (-3, 0): [1]}, {}, False),
        ({(0, 0): [], (-2, 0): []}, {(-1, 0): 1}, True),
        ({(0, 0): [], (-2, 1): [], (-3, 0): [1]}, {}, True),
    ],
)
def test_a_threat_counts_boosts_chains_and_nectar_on_the_way(rivals, nectar, in_danger):
    match = position({(2, 0): [4]}, rivals, nectar=nectar)
    assert ((2, 0) in threatened(match.game.layout.terrain, match.state.board)) == in_danger


def test_a_blockade_lifts_a_threat():
    match = position({(2, 0): [4], (1, 0): []}, {(0, 0): [1]})
    assert threatened(match.game.layout.terrain, match.state.board) == {(0, 0)}
