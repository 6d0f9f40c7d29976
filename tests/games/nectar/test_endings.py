"""The end of Nectar, and its variants."""

import json
import random
from collections import Counter

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import hivegames
from hivegames.games.nectar.spec import SPEC
from hivegames.storage import folders
from tests.games.nectar.making import (
    BUILT_IN,
    A,
    about_to_roll,
    dealt,
    play,
    position,
    rule,
    texts,
)
from tests.quick import amount, quick
from tests.saves.making import fixture

WINNING = "fly 3,0 to 4,0 by step"
THREE = {(3, 0): [2], (0, 0): [4]}, {(-3, 3): [4, 4]}, [(0, -3)]
BANKS = ((4, 4), (1, 4), (2, 4))


def test_ten_wins_at_once_and_the_rest_play_on_until_one_remains():
    match = position(*THREE, banks=BANKS)
    board = play(match, WINNING)
    assert (board.swarm(0), match.to_move, match.result) == ([], (1,), None)
    board = play(match, "roll", "fly -3,3 to -4,4 by step")
    assert (match.result.scores, match.result.winners) == ((10, 13, 6), (0,))
    assert [board.place(seat) for seat in range(3)] == [1, 2, 3]


def test_ten_stopping_at_the_first_winner_ranks_the_rest_by_their_banks():
    match = position(*THREE, banks=BANKS)
    play(match, WINNING)
    match.stop()
    assert match.result.winners == (0,)
    assert [match.state.board.place(seat) for seat in range(3)] == [1, 3, 2]


@pytest.mark.parametrize(("round_", "ending"), [(44, None), (45, "stall")])
def test_stall_after_forty_rounds_with_nothing_banked_and_nobody_wins(round_, ending):
    match = position([(0, 0)], round=round_, last_bank=5, first=1, banks=((4, 4, 1), ()))
    board = play(match, "fly 0,0 to 1,0 by step", "end")
    assert board.ending == ending and (not ending or match.result.winners == ())


def test_fast_starts_by_the_gold_fields_and_ends_at_the_first_win():
    assert texts(dealt(3, "fast")) == {"comb b", "comb d", "comb f"}
    match = position(*THREE, banks=BANKS, variant="fast")
    play(match, WINNING)
    assert match.result.winners == (0,)


def test_multiplayer_has_two_bees_each_in_any_comb_and_more_nectar():
    match = dealt(4)
    assert len(texts(match)) == 6
    board = play(match, "comb a", "comb b", "comb f", "comb d")
    assert [bee.cell for bee in board.swarm(0)] == [A[0], A[2]]
    assert match.game.layout.turn_order(board) == [0, 1, 3, 2]
    for face in (1, 2):
        nectar = play(about_to_roll(match.copy(), face), "roll").nectar
        assert [value for _, value in nectar] == [face] * 6


@pytest.mark.parametrize(
    ("total", "shares"), [(None, (15, 12, 5)), (6, (3, 2, 1)), (10, (5, 4, 1)), (64, (30, 24, 10))]
)
def test_resources_keep_the_boxs_shares(total, shares):
    supply = dealt(2, "resources", tokens=total).state.board.supply
    assert tuple(supply.count(value) for value in (1, 2, 4)) == shares


@pytest.mark.parametrize("total", [5, "9", True, 6.0])
def test_resources_need_at_least_six_tokens(total):
    with pytest.raises(ValueError, match="a whole number from 6"):
        hivegames.new_match("nectar", 2, "resources", options={"tokens": total})


def test_resources_with_too_few_for_a_roll_the_roller_picks_the_fields():
    match = about_to_roll(position(A, variant="resources", supply=(1, 1, 4, 4, 4)), 1)
    play(match, "roll")
    assert {rule(match, move) for move in ("put 0,0", "end")} == {"resources"}
    play(match, "put 0,-2")
    assert texts(match) == {"put 2,0", "put -2,2"}
    board = play(match, "put 2,0")
    assert (board.supply, board.phase) == ((4, 4, 4), "act")
    assert play(about_to_roll(match, 1), "roll").nectar == board.nectar


def test_resources_a_boost_leaves_the_game_which_ends_when_nobody_can_reach_ten():
    match = position(
        {(0, 0): [1, 1]}, variant="resources", supply=(4,), nectar={(2, 0): 1}, banks=((), (4,))
    )
    assert play(match, "fly 0,0 to 0,1 by 1").spent == (1,) and match.result is None
    play(match, "fly 0,1 to 0,0 by 1")
    assert (match.result.ending, match.result.winners) == ("exhausted", ())


def test_resources_a_winners_loads_go_back_to_the_supply():
    match = position(*THREE, banks=BANKS, variant="resources", supply=())
    assert play(match, WINNING).supply == (4,)


@settings(quick, max_examples=amount(10, 60))
@given(st.integers(0, 10**6), st.integers(2, 3), st.integers(6, 40))
def test_resources_tokens_are_conserved_after_every_move(seed, players, total):
    match, rng = dealt(players, "resources", seed, tokens=total), random.Random(seed)
    everything = Counter(match.state.board.supply)
    while match.result is None and len(match.steps) < 250:
        seat_view = match.seat_view(match.to_move[0])
        # Bots bank and win; random moves boost, chain and waste.
        plan = (
            SPEC.plan(seat_view, "easy", rng)
            if rng.random() < 0.5
            else [rng.choice(seat_view.legal_moves)]
        )
        for move in plan:
            board = play(match, move)
            piles = [board.supply, board.spent, *board.banks, *(bee.load for bee in board.bees)]
            held = Counter(value for pile in piles for value in pile)
            assert held + Counter(value for _, value in board.nectar) == everything
            cells = [bee.cell for bee in board.bees] + [cell for cell, _ in board.nectar]
            assert len(set(cells)) == len(cells)


def pack_with(folder, change):
    data = yaml.safe_load((folders.DATA / "nectar" / "components.yaml").read_text(encoding="utf-8"))
    change(data)
    (folder / "components.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder


def test_a_pack_changes_the_die_and_the_target(tmp_path):
    def generous(data):
        data["dice"]["usual"] = {face: {"token": 4, "fields": ["black"]} for face in range(1, 7)}
        data["target"] = 4

    match = hivegames.new_match(
        "nectar", 2, options={"first": 0}, pack=pack_with(tmp_path, generous)
    )
    for move in (
        *("comb a", "comb c", "roll", "fly 4,-1 to 3,0 by step", "end"),
        *("roll", "fly -4,4 to -3,3 by step", "end"),
        *("roll", "fly 3,0 to 2,0 by step", "fly 4,0 to 3,0 by step", "chain 4 from 2,0 to 3,1"),
    ):
        match.play(match.to_move[0], move)
    assert match.result.winners == [0] and BUILT_IN.target == 10


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda d: d["dice"]["usual"][1].update(token=3), "names the token 3"),
        (lambda d: d["dice"]["usual"][1].update(fields=["red"]), "names the field 'red'"),
        (lambda d: d["fields"]["gold"]["cells"].append([9, 9]), "9,9 is not on the meadow"),
        (lambda d: d["combs"]["a"]["cells"].append([0, 0]), "0,0 is given twice"),
        (lambda d: d["meadow"]["cells"].append([9, 9]), "several pieces"),
        (lambda d: d["combs"].pop("a"), "needs 3 combs, not 2"),
        (lambda d: d["variants"]["fast"].update(bees=[1, 4]), "from 1 to 3"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(tmp_path, change, said):
    with pytest.raises(hivegames.FileProblem, match=said):
        hivegames.new_match("nectar", 2, pack=pack_with(tmp_path, change))


def test_a_game_that_earlier_bots_stalled_replays_from_its_first_move():
    match = hivegames.load_match(fixture("nectar-resources-stalled"))
    history, result = match.history, match.result
    for _ in history:
        match.undo()
    for move in history:
        match.play(*move)
    assert match.result == result and match.view(0)["board"]["ending"] == "stall"
