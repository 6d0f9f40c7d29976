"""The bots play for their cards."""

import random

import pytest

from hivegames.games.beez.bots import levels
from tests.games.beez.making import EAST, position


def choice(match, level="normal", seed=0):
    move, *_ = levels.plan(match.seat_view(0), level, random.Random(seed))
    return str(move)


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_bot_flies_to_the_colour_that_its_secret_card_wants_and_completes_the_line(level):
    nectar = {(0, 1): "p", (1, -1): "o"}
    match = position(
        ((0, 0), EAST), nectar=nectar, combs=["p.p/o.../...../..../..."], closing="twelve"
    )
    for wanted in ("fly 0,1", "store 0,1 in 2"):
        assert {choice(match, level, seed) for seed in range(10)} == {wanted}
        match.play(0, wanted)


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_bot_uses_a_water_drop_to_reach_nectar(level):
    match = position(
        ((2, 0), EAST),
        drops=[(2, 1)],
        nectar={(2, -2): "p"},
        closing="twelve",
        combs=[".../..../oo.ww/..../..."],
    )
    assert choice(match, level) == "fly 2,1"


def test_normal_makes_an_empty_flight_that_sets_up_the_next():
    assert choice(position(((0, 0), EAST), nectar={(-3, 4): "p"})) in ("fly 0,1", "fly -4,4")


def test_easy_never_flies_past_nectar_even_if_no_card_wants_it():
    match = position(((0, 0), EAST), nectar={(0, 1): "w"}, closing="twelve")
    assert {choice(match, "easy", seed) for seed in range(30)} == {"fly 0,1"}
