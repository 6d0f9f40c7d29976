"""The rules of a turn: seeds, storage, placing, retrieving and hibernating."""

import pytest

from hivegames.games.apiary.rules.state import SPACES, Worker
from tests.games.apiary.making import (
    comb,
    faction,
    hive,
    plain,
    play,
    position,
    rule,
    seed,
    stock,
    texts,
)

RESEARCH = "place 1 on research"  # It draws one card, and so asks nothing.


def standing(match, space):
    return match.state.board.spaces[SPACES.index(space)]


def test_a_turn_is_one_action():
    match = position(landing=(1,))
    assert rule(match, "end") == "turn"
    play(match, RESEARCH)
    assert rule(match, "retrieve") == rule(match, "place 2 on explore") == "turn"
    play(match, "end")
    assert match.to_move == (1,)


@pytest.mark.parametrize(
    ("landing", "on", "pool"), [((), {}, (1,)), ((2,), {}, ()), ((), {"grow": [(1, 2)]}, ())]
)
def test_no_workers(landing, on, pool):
    match = position(rival={"pool": (), "landing": landing}, on=on)
    play(match, RESEARCH, "end")
    assert match.state.board.players[1].pool == pool


def test_no_workers_is_checked_after_a_seed_before_the_action_only():
    components = plain(seeds={"it": seed({"do": "strengthen"})})
    moves = ("play it", "strengthen 4 in pool", "hibernate 1")
    assert play(position(components, hand=["it"], pool=(4,)), *moves).pool == (1,)
    after = position(components, hand=["it"], pool=(), landing=(3,))
    assert play(after, "retrieve", *moves).pool == ()


def test_play_seeds():
    match = position(hand=["seed0", "seed1"])
    assert play(match, "play seed0").vp == 3
    assert rule(match, "play seed0") == rule(match, "cash seed1 for wax") == "play-seeds"
    play(match, "place 2 on research")
    assert rule(match, "play seed1") == "play-seeds"
    me = play(match, "keep seed2", "cash seed2 for water", "play seed1")
    assert (me.vp, me.stock, me.cards) == (6, stock(water=1), 0)


def test_play_seeds_reach_the_discards_only_when_the_turn_ends():
    match = position(hand=["seed0"], piles={"deck": ()})
    play(match, "play seed0")
    assert match.state.secrets.discards == () and rule(match, RESEARCH) == "must-act"
    play(match, "place 1 on explore", "fly 1,0", "put fiber", "end")
    assert match.state.secrets.discards == ("seed0",) and rule(match, RESEARCH) is None


def cramped(**changes):
    components = plain(factions={f"faction{n}": faction(spots=["any", "fiber"]) for n in range(2)})
    return position(components, **changes)


@pytest.mark.parametrize(
    ("move", "kept", "favor"),
    [
        ("end", stock(fiber=1, honey=1), 1),
        ("end discarding 1 honey", stock(fiber=1, water=1), 1),
        ("end discarding 1 water + 1 honey", stock(fiber=1), 2),
    ],
)
def test_storage(move, kept, favor):
    me = play(cramped(stock=stock(fiber=1, water=1, honey=1)), RESEARCH, move)
    assert (me.stock, me.favor) == (kept, favor)


def test_storage_lets_nothing_go_that_an_empty_spot_would_take():
    match = cramped(stock=stock(fiber=1, honey=1))
    play(match, RESEARCH)
    assert texts(match, "end") == {"end", "end discarding 1 honey"}
    assert rule(match, "end discarding 1 fiber") == "storage"


def test_storage_waits_for_the_owners_turn():
    match = cramped(rival={"stock": stock(wax=3)})
    play(match, RESEARCH, "end")
    assert match.state.board.players[1].stock == stock(wax=3)
    play(match, "place 2 on research", "promote", "keep seed1", "end")
    rival = match.state.board.players[1]
    assert (rival.stock, rival.favor) == (stock(wax=1), 2)


def test_storage_gives_favor_in_a_last_turn_but_not_at_the_end():
    wax = {"stock": stock(wax=3)}
    match = cramped(rival=wax, board={"closing": "comb-full"}, **wax)
    play(match, RESEARCH, "end")
    assert list(match.result.scores) == [2, 0]


def test_favor_stops_at_the_top_of_its_track():
    assert play(cramped(stock=stock(wax=4), favor=24), RESEARCH, "end").favor == 25


def test_refill():
    match = position(stock=stock(fiber=1))
    play(match, "place 1 on advance", "build farm0 at 2,0")
    assert match.state.board.market[0] == (None, "farm1", "farm2")
    play(match, "end")
    assert match.state.board.market[0] == ("farm1", "farm2", "farm3")


@pytest.mark.parametrize(("scrapped", "last"), [(("dev5", "farm7"), "farm7"), (("dev5",), None)])
def test_refill_remakes_an_empty_stack_or_takes_what_there_is(scrapped, last):
    empty = {"stacks": ((), (), ())}
    match = position(stock=stock(fiber=1), piles=empty, board={"scrapped": scrapped})
    play(match, "place 1 on advance", "build farm0 at 2,0", "end")
    assert match.state.board.market[0] == ("farm1", "farm2", last)
    assert match.state.board.scrapped == ("dev5",)


def test_from_pool():
    match = position(landing=(3,))
    assert rule(match, "place 3 on research") == "from-pool"
    assert play(match, RESEARCH).pool == (2,)


def test_must_act():
    match = position(pool=(3,))
    assert texts(match) == {"place 3 on explore", "place 3 on research"}
    for space in ("advance", "grow", "convert"):
        assert rule(match, f"place 3 on {space}") == "must-act"
        able = position(stock=stock(pollen=2))
        play(able, f"place 2 on {space}")
        assert rule(able, "done") == "must-act"


def test_must_act_needs_room():
    full = hive(*(f"farm{n}" for n in range(7)))
    match = position(tiles=full, pool=(1, 1, 1, 4), stock=stock(pollen=1, honey=1))
    for move in ("place 4 on advance", "place 4 on carve", "place 1 on grow"):
        assert rule(match, move) == "must-act"


def test_must_act_is_met_by_an_upgrade_or_by_teaching_alone():
    assert play(position(pool=(4,)), "place 4 on grow", "end").upgraded
    match = position(pool=(4,))
    play(match, "place 4 on convert", "teach waltz", "fill fiber", "end")
    assert match.state.board.dances[1].teacher == 0


@pytest.mark.parametrize("space", ["explore", "advance"])
def test_never_blocked_with_two_spaces(space):
    match = position(on={space: [(1, 3)]}, stock=stock(fiber=1))
    play(match, f"place 1 on {space}")
    assert (standing(match, space), match.to_move) == ((Worker(0, 1), Worker(1, 3)), (0,))
    match = position(on={space: [(1, 3), (1, 2)]}, stock=stock(fiber=1), rival={"pool": ()})
    play(match, f"place 1 on {space}", "land")
    assert standing(match, space) == (Worker(0, 1), Worker(1, 3))
    assert match.state.board.players[1].landing == (2,)


def test_never_blocked_even_by_ones_own():
    match = position(on={"research": [(0, 3)]})
    assert play(match, RESEARCH, "promote").pool == (2, 4)
    assert standing(match, "research") == (Worker(0, 1),)


@pytest.mark.parametrize(("move", "pool", "landing"), [("promote", (4,), ()), ("land", (), (3,))])
def test_bump(move, pool, landing):
    match = position(on={"research": [(1, 3)]}, rival={"pool": (), "tiles": hive("farm0")})
    assert play(match, RESEARCH).cards == 0
    assert (match.to_move, texts(match)) == ((1,), {"promote", "land"})
    assert play(match, move).cards == 1
    rival = match.state.board.players[1]
    assert (rival.pool, rival.landing, rival.vp) == (pool, landing, 0)


def test_bump_of_a_4_waits_for_the_action_and_adds_to_no_sum():
    match = position(on={"advance": [(1, 1), (1, 4)]}, stock=stock(fiber=1))
    play(match, "place 1 on advance")
    assert rule(match, "build farm1 at 2,0") == "advance"
    play(match, "build farm0 at 2,0")
    match.play(1, "hibernate 2")
    assert (match.state.board.comb, match.state.board.players[1].favor) == (comb(None, 1), 2)


def test_bump_of_a_4_counts_toward_the_limit_meanwhile():
    match = position(on={"grow": [(0, 4)]}, pool=(1, 2), stock=stock(pollen=2))
    me = play(match, "place 2 on grow", "hatch", "hibernate 1")
    assert (me.pool, me.stock) == ((1, 1), stock(pollen=1))


def test_retrieve():
    assert rule(position(), "retrieve") == "retrieve"
    on = {"explore": [(0, 1), (1, 2)], "grow": [(0, 3)]}
    match = position(on=on, pool=(1,), tiles=hive("farm0", "farm1", "farm3"))
    play(match, "retrieve", "collect farm3")
    assert rule(match, "collect farm3") == "retrieve"
    me = play(match, "collect farm0")
    assert (me.vp, me.pool) == (5, (1, 2, 4))
    assert (standing(match, "explore"), standing(match, "grow")) == ((Worker(1, 2),), ())


def test_retrieve_collects_only_as_far_as_farms_go():
    me = play(position(pool=(), landing=(1, 2, 3), tiles=hive("farm1")), "retrieve")
    assert (me.vp, me.pool, me.landing) == (2, (2, 3, 4), ())


@pytest.mark.parametrize("first", [1, 4])
def test_retrieve_of_a_4_collects_nothing_in_the_owners_order(first):
    match = position(pool=(), landing=(1, 4), tiles=hive("farm0", "farm1"))
    play(match, "retrieve")
    assert texts(match) == {"recall 1", "recall 4"}
    moves = ["collect farm1", "hibernate 3"]
    me = play(match, f"recall {first}", *(moves if first == 1 else reversed(moves)), "end")
    assert (me.vp, me.favor, me.pool) == (2, 3, (2,))


def test_hibernate():
    match = position(pool=(1, 1, 1), landing=(4,), board={"comb": comb(1)})
    play(match, "retrieve")
    assert texts(match) == {f"hibernate {spot}" for spot in range(2, 9)}
    assert rule(match, "hibernate 1") == rule(match, "hibernate 9") == "hibernate"
    assert play(match, "hibernate 5").pool == (1, 1, 1, 1)
    assert match.state.board.comb == comb(1, None, None, None, 0)


def test_hibernate_redeals_a_row_at_once():
    match = position(landing=(4,))
    play(match, "retrieve", "hibernate 4", "redeal recruit")
    assert match.state.board.market[1] == ("recruit3", "recruit4", "recruit5")
    assert match.state.board.scrapped == ("recruit0", "recruit1", "recruit2")


@pytest.mark.parametrize("owners", [(1, 1, 1, 1, 1, 0, 0, 0), (0,) * 7])
def test_hibernate_with_no_spot_or_no_token_just_leaves(owners):
    match = position(landing=(4,), board={"comb": comb(*owners)})
    me = play(match, "retrieve")
    assert (me.pool, me.landing, me.vp, texts(match)) == ((1, 2), (), 0, {"end"})
    assert match.state.board.comb == comb(*owners)


def test_retrieve_counts_waiting_workers_toward_the_limit():
    trigger = {"when": "hibernate", "then": {"do": "worker"}}
    components = plain(factions={"faction0": faction(plain={"trigger": trigger})})
    match = position(components, pool=(), landing=(2, 2, 2, 4))
    assert play(match, "retrieve", "recall 4", "hibernate 5", "end").pool == (1, 3, 3, 3)
