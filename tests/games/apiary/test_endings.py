"""The end of the game, and its score."""

import pytest

from hivegames.games.apiary.rules.scoring import majority
from tests.games.apiary.making import (
    SOUTH,
    WEST,
    comb,
    faction,
    hive,
    lines,
    plain,
    play,
    position,
    say_yes,
    texts,
)


def turns_to_the_end(match):
    seats = []
    while not match.result and len(seats) < 9:
        seats.append(match.to_move[0])
        play(match, "retrieve" if "retrieve" in texts(match) else min(texts(match, "place")))
        say_yes(match)
        play(match, "end")
    return seats


@pytest.mark.parametrize(
    ("owners", "ending"), [((1, 2, 0) * 3 + (1, 2), "comb-full"), ((0,) * 6, "last-token")]
)
def test_end(owners, ending):
    match = position(players=3, landing=(4,), board={"comb": comb(*owners, spots=12)})
    assert turns_to_the_end(match) == [0, 1, 2, 0]
    assert match.result.ending == ending


def test_end_set_off_out_of_turn_leaves_the_last_turn_to_whose_turn_it_was():
    board = {"comb": comb(*[1] * 6, spots=12)}
    match = position(players=3, on={"research": [(1, 4)]}, board=board)
    play(match, "place 1 on research", "hibernate 7", "end")
    assert turns_to_the_end(match) == [1, 2, 0]


def test_end_is_set_off_only_once():
    match = position(landing=(4,), rival={"landing": (4,)}, board={"comb": comb(*[0] * 6)})
    assert turns_to_the_end(match) == [0, 1, 0]
    assert None not in match.state.board.comb and match.result.ending == "last-token"


def test_end_is_not_set_off_by_a_sixth_token():
    match = position(landing=(4,), board={"comb": comb(*[0] * 5)})
    play(match, "retrieve", "hibernate 6")
    assert match.state.board.closing is None


def test_score():
    sides = {"plain": {"goal": {"vp": 1}}, "upgraded": {"goal": {"vp": 6}}}
    components = plain(factions={"faction0": faction(**sides)}, numbers={"favor": [0, 1, 4, 9]})
    built = [*(f"farm{n}" for n in range(5)), "recruit0", "recruit1", "dev0", "dev1", "dev2"]
    match = position(
        components,
        vp=11,
        favor=3,
        upgraded=True,
        hand=["seed2"],
        planted=("seed0", "seed1"),
        tiles=hive(*built, "carving0"),
        frames=(SOUTH, WEST),
        board={"comb": comb(0, 1, 1, None, None, 0)},
    )
    assert lines(match) == {
        **{"play": 11, "seeds": 10, "farms": 5, "recruits": 4, "developments": 9, "carvings": 8},
        **{"favor": 9, "mat": 8, "frames": 8, "faction": 6, "majority": 7},
    }
    match.stop()
    assert list(match.result.scores) == [85, 7]


def test_score_pays_nothing_for_a_mat_or_a_frame_with_a_gap():
    cells = hive(*(f"farm{n}" for n in range(9)), "dev0", "dev1")
    scored = lines(position(tiles=cells[1:-1], frames=(SOUTH,)))
    assert (scored["mat"], scored["frames"]) == (0, 0)


@pytest.mark.parametrize(
    ("tokens", "paid"),
    [
        ([2, 2, 1], [5, 5, 0]),
        ([3, 1, 1], [7, 1, 1]),
        ([1, 3, 0], [3, 7, 0]),
        ([0, 2, 0], [0, 7, 0]),
        ([1, 1, 1], [3, 3, 3]),
        ([0, 0, 0], [0, 0, 0]),
    ],
)
def test_majority(tokens, paid):
    assert majority(tokens, (7, 3)) == paid
    owners = [seat for seat, held in enumerate(tokens) for _ in range(held)]
    match = position(players=3, board={"comb": comb(*owners, spots=12)})
    assert [lines(match, seat)["majority"] for seat in range(3)] == paid


@pytest.mark.parametrize(
    ("changes", "winners"),
    [
        ({"vp": 1, "pool": ()}, [0]),
        ({"pool": (4,)}, [1]),
        ({"pool": (1,), "landing": (1,), "on": {"grow": [(0, 1)]}}, [0]),
        ({"pool": (4, 4)}, [0, 1]),
    ],
)
def test_tie(changes, winners):
    match = position(**changes)
    match.stop()
    assert list(match.result.winners) == winners
