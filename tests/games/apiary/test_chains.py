"""Components that feed themselves come to an end."""

import pytest

from tests.games.apiary.making import (
    development,
    hive,
    plain,
    play,
    position,
    recruit,
    say_yes,
    seed,
    stock,
    texts,
)

FRAME, REPEAT = {"do": "frame"}, {"do": "repeat"}


@pytest.mark.parametrize("again", [1, 3])
def test_an_ability_that_sets_itself_off_fires_eight_times_a_turn(again):
    trigger = {"when": "frame", "then": ["1 vp", *[FRAME] * again]}
    components = plain(
        recruits={"it": recruit(trigger=trigger)},
        seeds={"a": seed(FRAME), "b": seed(FRAME)},
        numbers={"frames": 40},
    )
    match = position(components, tiles=hive("it"), hand=["a", "b"])
    play(match, "play a")
    me = say_yes(match)
    assert (me.vp, len(me.frames)) == (8, 1 + 8 * again)
    play(match, "place 1 on research", "end", "place 1 on research", "land", "end", "play b")
    assert say_yes(match).vp == 16


def test_an_ability_that_hibernates_a_new_worker_ends_with_the_tokens():
    again = [{"do": "worker", "strength": 4}, {"do": "strengthen"}]
    components = plain(
        recruits={"it": recruit(trigger={"when": "hibernate", "then": again})},
        comb=[{"name": "Sector", "prizes": [1, 0], "spots": ["1 vp"] * 9}] * 4,
    )
    match = position(components, tiles=hive("it"), pool=(), landing=(4,))
    play(match, "retrieve")
    assert (say_yes(match).vp, match.state.board.closing) == (7, "last-token")


@pytest.mark.parametrize(
    "benefit",
    [
        REPEAT,
        [REPEAT, REPEAT],
        {"do": "choose", "options": [REPEAT, REPEAT]},
        {"do": "trade", "pay": "1 fiber", "get": ["1 fiber", REPEAT]},
    ],
)
def test_a_repeat_never_repeats_a_repeat(benefit):
    echo = development(benefit)
    components = plain(developments={"echo": echo, "echo2": echo}, seeds={"it": seed(REPEAT)})
    match = position(
        components, tiles=hive("echo", "echo2", "dev0"), hand=["it"], stock=stock(fiber=1)
    )
    assert play(match, "play it").favor == 2 and texts(match, "place")


def test_developments_that_build_developments_end_with_the_market():
    builder = development([{"do": "build", "kinds": ["development"], "free": True}] * 2)
    match = position(plain(developments={f"dev{n}": builder for n in range(7)}), stock=stock(wax=1))
    play(match, "place 1 on advance")
    assert [tile for _, tile in say_yes(match).tiles] == ["dev0", "dev1", "dev2"]


def test_seeds_that_draw_seeds_end_with_the_deck():
    match = position(
        plain(seeds={f"seed{n}": seed("2 seed + 1 vp") for n in range(10)}), hand=["seed0"]
    )
    for _ in range(10):
        me = play(match, min(texts(match, "play")))
    assert (me.vp, me.cards) == (10, 0)
