"""Apiary's own part in teaching: positions, hints, tips, gestures and the rulebook's numbers."""

import dataclasses
import random

import pytest
from msgspec.structs import replace

from hivegames.games.apiary import teaching
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.teaching.reasons import explain
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.positions import read_move
from hivegames.teaching.rulebook import load_rulebook
from tests.games.apiary import rare
from tests.games.apiary.making import (
    BUILT_IN,
    PLAIN,
    comb,
    dealt,
    hive,
    plain,
    planets,
    play,
    position,
    stock,
)
from tests.quick import amount

ACTED = {"agenda": (tasks.Turn(0, acted=True),)}
SIX_FARMS = hive(*(f"farm{n}" for n in range(3, 9)))


def set_out(players=2, **written):
    match = dealt(players, first=0)
    match.state = teaching.set_position(match.game, match.state, written)
    return match


def test_a_position_holds_every_piece_once_and_fills_in_the_rest():
    state = set_out(
        tiles=["farm", "farm0", "carving"],
        hand=["seed", "seed3"],
        market=["farm5"],
        deck=["seed7"],
        planets=[{"at": [1, 0], "planet": "planet4", "by": "you"}],
        ship=[1, 0],
    ).state
    board, secrets, me = state.board, state.secrets, state.board.players[0]
    assert [name for _, name in me.tiles] == ["farm1", "farm0", "carving0"]
    assert (board.market[0][0], secrets.deck[0], me.cards, me.explored) == ("farm5", "seed7", 2, 1)
    assert sorted(["farm0", "farm1", *board.market[0], *secrets.stacks[0]]) == sorted(PLAIN.farms)
    assert sorted(secrets.hands[0] + secrets.deck) == sorted(PLAIN.seeds)
    assert sorted(["planet4", *secrets.planets]) == sorted(PLAIN.planets)
    assert board.carvings.count(None) == 1


@pytest.mark.parametrize("behind", [-5, 0, 9])
def test_a_full_comb_makes_it_the_last_turn_with_the_scores_as_written(behind):
    match = set_out(full_comb=True, acted=True, tiles=["carving"], behind=behind)
    play(match, "end")
    assert match.result.scores[1] - match.result.scores[0] == behind


@pytest.mark.parametrize(
    ("written", "complaint"),
    [
        ({"wings": 2}, "unknown field"),
        ({"pool": [5]}, "malformed"),
        ({"tiles": ["farm0"], "market": ["farm0"]}, "two places"),
        ({"hand": ["farm0"]}, "no seed"),
        ({"tiles": ["farm"] * 8}, "no room"),
        ({"pool": [1, 1, 1], "landing": [1], "spaces": {"grow": [["you", 1]]}}, "5 workers"),
        ({"spaces": {"grow": [["you", 1], ["rival", 1]]}}, "too many workers"),
        ({"spaces": {"carve": [["you", 3]]}}, "only a 4"),
        ({"spaces": {"advance-2": [["you", 3]]}}, "no advance-2"),
        ({"comb": [["third"]]}, "no third"),
        ({"comb": [["you"] * 5, ["you"] * 3]}, "too few hibernation tokens"),
        ({"planted": ["seed"] * 3}, "too many cards"),
        ({"frames": [[[0, 0], 0]]}, "no frame"),
        ({"ship": [1, 0]}, "the ship"),
        ({"dances": [{"dance": "jig", "by": "you", "tokens": ["vp"]}]}, "takes 2 tokens"),
    ],
)
def test_a_position_that_play_could_not_reach_is_refused(written, complaint):
    with pytest.raises(ValueError, match=complaint):
        set_out(**written)


@pytest.mark.parametrize(
    ("setting", "made", "said"),
    [
        (
            {"on": {"explore": [(1, 1), (0, 3)]}},
            ["place 1 on explore"],
            "Lets the ship fly 2 steps, with 5 explore tokens in reach; "
            "it bumps your own 3, which can come home as a 4.",
        ),
        (
            {"pool": (4,), "stock": stock(wax=1)},
            ["place 4 on advance"],
            "Makes a sum of 5 at Advance, where you can afford Works or Works, and scores 3 VP.",
        ),
        (
            {"on": {"research": [(1, 4)]}},
            ["place 2 on research"],
            "Draws 2 seed cards, of which you keep 1; it bumps a rival’s 4 into hibernation.",
        ),
        (
            {"pool": (), "landing": (1, 2), "on": {"carve": [(0, 4)]}, "tiles": hive("farm8")},
            ["retrieve"],
            "Retrieving brings your 1 and 2 home, one stronger, with the income of 1 farm, "
            "and sends your 4 to hibernate.",
        ),
        (
            {"stock": stock(fiber=1, pollen=1), "tiles": SIX_FARMS},
            ["place 2 on advance", "build farm0 at -1,0"],
            "Builds Farm and fills your mat: +9 VP (it stores 1 more; income: gain 1 VP), "
            "on a hex that lets you gain 1 wax.",
        ),
        (
            {"on": {"carve": [(0, 4)]}, "board": {"comb": comb(1)}},
            ["retrieve", "hibernate 2"],
            "Hibernates in Sector, to gain 2 favor; "
            "your prize there rises from 0 to 5 VP, for now.",
        ),
        (
            {},
            ["place 2 on explore", "fly 1,0", "put fiber"],
            "Puts fiber on Planet, which then gives you 1 fiber and 1 water.",
        ),
        (
            {"hand": ("seed0",)},
            ["cash seed0 for fiber"],
            "Cashes Seed for 1 fiber, which lets you use Advance.",
        ),
        (
            {"stock": stock(wax=8), "board": ACTED},
            ["end"],
            "Ends your turn, giving up 2 wax for 2 favor.",
        ),
    ],
)
def test_a_hint_says_what_its_move_does(setting, made, said):
    match = position(**setting)
    play(match, *made[:-1])
    assert explain(match.seat_view(0), read_move(match, made[-1])) == said


def test_a_hint_does_not_tell_what_an_undiscovered_planet_gives():
    match = position(plain(planets=planets(printed=["honey"], slots=0)))
    play(match, "place 2 on explore")
    said = explain(match.seat_view(0), moves.Fly((1, 0)))
    assert said == "Discovers a planet, and its token lets you gain 2 VP."


def test_every_kind_of_move_has_a_sentence():
    unexplained = set(moves.MOVES)
    # Repeating a development is too rare to wait for with the built-in ones.
    for seed, components in enumerate(
        [*[BUILT_IN] * 40, *[case.components for case in rare.CASES] * 3]
    ):
        match, rng = dealt(4, "draft", seed, components), random.Random(seed)
        while unexplained and not match.result:
            seat_view = match.seat_view(match.to_move[0])
            move = rng.choice(seat_view.legal_moves)
            for tried in {
                type(m): m for m in seat_view.legal_moves if type(m) in unexplained
            }.values():
                said = explain(seat_view, tried)
                assert said[0].isupper() and said.endswith(".") and len(said) <= 170, said
                unexplained.remove(type(tried))
            match.play(seat_view.seat, move)
    assert not unexplained


def test_the_hint_on_a_last_turn_fills_the_mat():
    closing = {"closing": "comb-full", "comb": (0, 1) * 4}
    match = position(stock=stock(fiber=1), tiles=SIX_FARMS, board=closing)
    while not match.result:
        match.play(0, teaching.advise(match.seat_view(0), random.Random(0)).move)
    assert len(match.state.board.players[0].tiles) == 7


@pytest.mark.parametrize(
    ("setting", "made", "tips"),
    [
        ({}, [], ["first-turn"]),
        ({"turns": 3}, [], []),
        ({"turns": 3, "pool": (4,)}, [], ["four"]),
        ({"on": {"research": [(0, 2)]}}, ["place 1 on research"], ["bump"]),
        ({"on": {"research": [(1, 2)]}}, ["place 1 on research"], ["never-blocked"]),
        ({"stock": stock(wax=7), "board": ACTED}, [], ["storage"]),
        ({"stock": stock(wax=6), "board": ACTED}, [], []),
        ({"rival": {"pool": ()}, "board": ACTED}, ["end"], ["no-workers"]),
        ({"stock": stock(fiber=1)}, ["place 2 on advance"], ["advance"]),
        (
            {"stock": stock(fiber=1)},
            ["place 2 on advance", "build farm0 at 2,0", "end"],
            ["refill"],
        ),
        ({"on": {"carve": [(0, 4)]}}, ["retrieve", "hibernate 1"], ["majority"]),
        (
            {"on": {"carve": [(0, 4)]}, "board": {"comb": comb(*[0, 1] * 3, 0)}},
            ["retrieve"],
            ["end"],
        ),
    ],
)
def test_a_tip_comes_when_its_rule_matters(setting, made, tips):
    match = position(**setting)
    play(match, *made)
    happened = match.steps[-1].events if made else []
    assert teaching.notice(match.seat_view(0), happened) == tips


def test_the_rulebooks_numbers_follow_the_components():
    numbers = replace(
        BUILT_IN.numbers,
        columns=(3, 5, 7),
        full_mat=11,
        hatch=replace(BUILT_IN.numbers.hatch, cost="2 water"),
    )
    pack = dataclasses.replace(load_pack(SPEC), components=replace(BUILT_IN, numbers=numbers))
    pages = load_rulebook(pack, teaching).pages
    words = " ".join(line for page in pages for line in (*page.text, page.ours))
    for said in ("sums of 3, 5 and 7", "11 for a full mat", "1 strength and 2 water"):
        assert said in words


@pytest.mark.parametrize("stock", [(1, 2, 0, 0, 1), (1, 0, 0, 0, 0), (0, 1, 1, 0, 0)])
def test_no_hint_swaps_back_what_it_has_just_swapped(stock):
    rival = {"mat": "kite", "faction": "oromi"}
    match = position(BUILT_IN, mat="comet", faction="velari", rival=rival, stock=stock)
    play(match, "place 2 on convert")
    first = teaching.advise(match.seat_view(0), random.Random(0))
    swaps = [(a.move.give, a.move.take) for a in (first, *first.then) if type(a.move) is moves.Swap]
    assert not {(take, give) for give, take in swaps} & set(swaps)
    for advice in (first, *first.then):
        match.play(0, advice.move)
    assert match.state.board.agenda[0].acted


def test_a_hint_to_buy_names_the_tile_that_its_plan_builds():
    match, named = dealt(2, components=BUILT_IN, seed=3), 0
    while named < amount(2, 8) and match.result is None:
        seat_view = match.seat_view(match.to_move[0])
        first = teaching.advise(seat_view, random.Random(0))
        if isinstance(first.move, moves.Place) and first.move.space in ("advance", "carve"):
            tile = next(a.move.tile for a in first.then if isinstance(a.move, moves.Build))
            assert f"to build {BUILT_IN.tiles[tile].name}" in first.why
            named += 1
        match.play(seat_view.seat, first.move)
    assert named
