"""No dance of ours can be danced for ever, and a pack's that can is found."""

import itertools
import random

import pytest

from hivegames.games.apiary.bots import dances
from hivegames.games.apiary.bots.prices import of_effect as price
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.loops import loops
from hivegames.games.apiary.rules.schema.pieces import Dance, Recipe
from hivegames.games.apiary.rules.state import Teaching
from hivegames.games.apiary.spec import SPEC
from tests.games.apiary.making import BUILT_IN, plain, play, position, stock

RECIPES = BUILT_IN.recipes.values()


def fillings(name):
    return itertools.permutations(BUILT_IN.dance_tokens, len(BUILT_IN.dances[name].blanks))


@pytest.mark.parametrize(
    ("pay", "get", "token", "loop"),
    [
        ("1 wax", "3 vp", "1 wax", True),
        ("1 wax", "3 vp", "1 honey", False),
        ("1 fiber", "1 favor", "1 water", True),  # By a swap.
        ("1 wax", "1 fiber", "1 fiber", True),  # By a swap and a recipe.
        ("1 wax", "1 vp", "1 fiber", False),
        ("1 honey", "2 water", "1 seed", True),  # By cashing the card.
        ("1 honey", "1 water", "1 wax", False),
        ("1 wax + 1 honey", "3 basic", "2 basic", True),
        ("1 wax + 1 honey", "3 basic", "1 basic", False),
        ("1 fiber/wax", "1 vp", "1 valuable", True),
        ("2 vp", "1 pollen", "2 vp", True),
        ("2 favor", "1 pollen", "2 vp", False),
        ("1 seed", "1 vp", "3 basic", False),
    ],
)
def test_a_loop_is_a_filling_that_gives_back_its_cost(pay, get, token, loop):
    found = list(loops(Dance("It", ("get",), pay, get), {"token": token}, RECIPES))
    assert found == [("token",)] * loop


def test_a_packs_own_recipes_can_close_a_loop():
    dance, tokens = Dance("It", ("pay",), get="1 honey"), {"a": "1 wax", "b": "2 wax"}
    assert list(loops(dance, tokens, [Recipe("1 honey", "1 wax")])) == [("a",)]


def test_check_has_no_warning_for_our_own_components():
    assert list(SPEC.warnings(BUILT_IN)) == []


def test_no_dances_of_ours_make_a_loop_together():
    """Each lowers a measure that no standard conversion raises, or else costs VP and favor."""
    weights = {"wax": 1, "honey": 0, "seed": 3, "vp": 0, "favor": 0}

    def weight(written):
        return sum(n * weights.get(kinds[0], 2) for n, kinds in goods.lots(written))

    assert all(weight(recipe.get) < weight(recipe.pay) for recipe in RECIPES)
    for name, dance in BUILT_IN.dances.items():
        for filling in fillings(name):
            recipe = dance.filled(BUILT_IN.dance_tokens[token] for token in filling)
            if weight(recipe.get) >= weight(recipe.pay):
                assert (name, set(filling)) == ("tango", {"vp", "favor"})


@pytest.mark.parametrize("name", BUILT_IN.dances)
def test_each_dance_can_be_filled_to_gain_more_than_a_standard_recipe(name):
    best = max(dances.gain(BUILT_IN, Teaching(name, 0, filling)) for filling in fillings(name))
    assert best > max(price(recipe.get) - price(recipe.pay) for recipe in RECIPES)


def test_the_normal_bot_teaches_a_dance_with_the_token_that_it_can_pay_and_dances_it():
    components = plain(
        dances={"it": {"name": "It", "get": "9 vp", "blanks": ["pay"]}},
        dance_tokens=BUILT_IN.dance_tokens,
    )
    board = {"dances": (Teaching("it"),)}
    match = position(components, pool=(4,), stock=stock(wax=2), board=board)
    while match.state.board.turn == 0:
        play(match, *SPEC.plan(match.seat_view(0), "normal", random.Random(0)))
    assert match.state.board.players[0].vp == 18
