"""Every kind of effect, trigger, modifier and count, each with its exact result."""

from typing import get_args

import pytest

from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.state import Teaching
from tests.games.apiary.making import (
    SOUTH,
    WEST,
    carving,
    comb,
    development,
    faction,
    farm,
    hive,
    lines,
    plain,
    play,
    position,
    recruit,
    rule,
    seed,
    stock,
    texts,
)


def do(step, **fields):
    return {"do": step, **fields}


FARMS = hive("farm0", "farm1", "farm3")
# The effect of a seed card, the position, the moves that follow, and what the player has then.
EFFECTS = [
    (
        "2 fiber + 1 honey + 3 vp + 2 favor + 2 seed",
        {},
        [],
        {"stock": stock(fiber=2, honey=1), "vp": 3, "favor": 2, "cards": 2},
    ),
    (
        "2 basic + 1 wax/honey",
        {},
        ["take water", "take pollen", "take wax"],
        {"stock": stock(water=1, pollen=1, wax=1)},
    ),
    (["1 wax", do("trade", pay="1 wax", get="4 vp")], {}, ["accept"], {"vp": 4, "stock": stock()}),
    (
        do("gain", goods="2 vp + 1 water", per={"of": "farm"}),
        {"tiles": FARMS},
        [],
        {"vp": 6, "stock": stock(water=3)},
    ),
    (do("gain", goods="1 basic", per={"of": "farm"}), {}, [], {"stock": stock()}),
    (
        do("trade", pay="1 fiber", get="3 vp", times=2),
        {"stock": stock(fiber=3)},
        ["accept"] * 2,
        {"vp": 6, "stock": stock(fiber=1)},
    ),
    (
        do("trade", pay="1 fiber", get="3 vp", times=2),
        {"stock": stock(fiber=3)},
        ["done"],
        {"vp": 0, "stock": stock(fiber=3)},
    ),
    (
        do("trade", pay="1 basic", get="3 vp"),
        {"stock": stock(fiber=1, water=1)},
        ["accept", "pay 1 water"],
        {"vp": 3, "stock": stock(fiber=1)},
    ),
    (
        do("trade", pay="2 vp + 1 favor + 1 seed", get="1 wax"),
        {"vp": 3, "favor": 1, "hand": ["it", "seed0", "seed1"]},
        ["accept", "discard seed1"],
        {"vp": 1, "favor": 0, "cards": 1, "stock": stock(wax=1)},
    ),
    (do("trade", pay="1 vp + 1 vp", get="1 wax"), {"vp": 1}, [], {"vp": 1, "stock": stock()}),
    (do("trade", pay="1 favor", get="1 wax"), {}, [], {"favor": 0, "stock": stock()}),
    (do("trade", pay="1 seed", get="1 wax"), {}, [], {"stock": stock()}),
    (do("choose", options=["1 vp", "2 favor"]), {}, ["choose 2"], {"vp": 0, "favor": 2}),
    (
        do("build"),
        {"stock": stock(fiber=2)},
        ["build farm2 at 2,0"],
        {"tiles": hive("farm2"), "stock": stock(fiber=1)},
    ),
    (do("build"), {"stock": stock(fiber=2)}, ["done"], {"tiles": ()}),
    (do("build", kinds=["recruit"]), {"stock": stock(fiber=2)}, [], {"tiles": ()}),
    (
        do("build", kinds=["carving"], free=True),
        {},
        ["build carving3 at 2,0"],
        {"tiles": hive("carving3")},
    ),
    (
        do("build", discount=1, reserve=True),
        {"reserve": ("dear",), "stock": stock(fiber=3)},
        ["build dear at 2,0"],
        {"tiles": hive("dear"), "stock": stock(fiber=1), "reserve": ()},
    ),
    (do("build", free=True, reserve=True), {}, [], {"tiles": ()}),
    (do("plant"), {"hand": ["it", "seed0"]}, ["plant seed0"], {"planted": ("seed0",), "vp": 0}),
    (do("worker", strength=3), {}, [], {"pool": (1, 2, 3)}),
    (do("worker"), {"landing": (3,), "on": {"grow": [(0, 2)]}}, [], {"pool": (1, 2)}),
    (do("strengthen"), {}, ["strengthen 2 in pool"], {"pool": (1, 3)}),
    (
        do("strengthen"),
        {"landing": (1,)},
        ["strengthen 1 in landing"],
        {"pool": (1, 2), "landing": (2,)},
    ),
    (
        do("strengthen"),
        {"landing": (4,)},
        ["strengthen 4 in landing", "hibernate 3"],
        {"landing": (), "favor": 3},
    ),
    (do("income", farms=2), {"tiles": FARMS}, ["collect farm3", "collect farm1"], {"vp": 6}),
    (do("income", farms=9), {"tiles": FARMS[:2]}, ["collect farm1"], {"vp": 3}),
    (do("frame"), {}, ["frame 0,2 turn 0"], {"frames": (SOUTH,)}),
    (do("frame"), {}, ["done"], {"frames": ()}),
    (do("upgrade"), {}, ["upgrade"], {"upgraded": True}),
    (do("upgrade"), {"upgraded": True}, [], {"upgraded": True}),
    (
        [do("redeal"), do("build", free=True)],
        {},
        ["redeal farm", "build farm5 at 2,0"],
        {"tiles": hive("farm5")},
    ),
    (
        [do("redeal", row="recruit"), do("build", free=True)],
        {},
        ["build recruit5 at 2,0"],
        {"tiles": hive("recruit5")},
    ),
    (do("repeat"), {"tiles": hive("dev0", "dev1")}, ["repeat dev1"], {"favor": 2}),
    (do("repeat"), {}, [], {"favor": 0}),
]


@pytest.mark.parametrize(("effect", "before", "moves", "after"), EFFECTS)
def test_an_effect(effect, before, moves, after):
    components = plain(seeds={"it": seed(effect)}, farms={"dear": farm(cost="3 fiber")})
    match = position(components, **{"hand": ["it"]} | before)
    me = play(match, "play it", *moves)
    assert {field: getattr(me, field) for field in after} == after
    assert texts(match, "place"), "the effect asks for more"


# For each moment, a position and the moves that bring it about once.
MOMENTS = {
    "explore": ({}, ["place 1 on explore", "fly 1,0", "put water"]),
    "advance": ({"stock": stock(fiber=1)}, ["place 1 on advance", "build farm0 at 3,0"]),
    "grow": ({"stock": stock(pollen=1)}, ["place 1 on grow"]),
    "research": ({}, ["place 1 on research"]),
    "convert": ({"stock": stock(fiber=1)}, ["place 1 on convert", "swap fiber for water"]),
    "carve": (
        {"stock": stock(honey=1), "pool": (4,)},
        ["place 4 on carve", "build carving0 at 3,0"],
    ),
    **{
        kind: ({"hand": ["builder"]}, ["play builder", f"build {tile} at 3,0"])
        for kind, tile in zip(
            language.TILE_KINDS, ("farm0", "recruit0", "dev0", "carving0"), strict=True
        )
    },
    "bump": ({"on": {"research": [(1, 1)]}}, ["place 1 on research", "land"]),
    "bumped": (
        {"on": {"research": [(0, 1)]}, "landing": (1,), "hand": ["seed0"], "pool": (1,)},
        ["place 1 on research", "land"],
    ),
    "retrieve": ({"landing": (1, 1)}, ["retrieve"]),
    "hibernate": (
        {"hand": ["coach"], "pool": (1, 4)},
        ["play coach", "strengthen 4 in pool", "hibernate 1"],
    ),
    "frame": ({"hand": ["framer"]}, ["play framer", "frame 0,2 turn 0"]),
    "plant": ({"hand": ["sower", "seed0"]}, ["play sower", "plant seed0"]),
}
# What else those moves bring about.
ALSO = {
    "advance": {"farm"},
    "carve": {"carving"},
    "bump": {"research"},
    "bumped": {"research", "bump"},
}
HELPERS = {
    "builder": seed(do("build", kinds=language.TILE_KINDS, free=True)),
    "coach": seed(do("strengthen")),
    "framer": seed(do("frame")),
    "sower": seed(do("plant")),
}


def with_trigger(when, **more):
    trigger = {"when": when, "then": "50 vp", **more}
    return plain(recruits={"it": recruit(trigger=trigger)}, seeds=HELPERS)


def firings(components, moment, owner):
    before, moves = MOMENTS[moment]
    mine, theirs = (hive("it"), ()) if owner == 0 else (hive("dev6"), hive("it"))
    match = position(components, tiles=mine, rival={"tiles": theirs}, **before)
    play(match, *moves)
    return match.state.board.players[owner].vp // 50


@pytest.mark.parametrize("when", MOMENTS)
def test_a_trigger_fires_once_at_its_own_moment_and_at_no_other(when):
    components = with_trigger(when)
    for moment in MOMENTS:
        assert firings(components, moment, 0) == (when in {moment, *ALSO.get(moment, ())}), moment
        assert firings(components, moment, 1) == ((when, moment) == ("bumped", "bump")), moment


@pytest.mark.parametrize("when", language.ACTIONS)
def test_a_rival_trigger_fires_on_a_rivals_action_only(when):
    components = with_trigger(when, rival=True)
    for moment in language.ACTIONS:
        assert (firings(components, moment, 0), firings(components, moment, 1)) == (
            0,
            when == moment,
        ), moment


@pytest.mark.parametrize(("strength", "vp"), [(2, 2), (3, 52), (4, 52)])
def test_least_is_the_strength_of_the_placed_worker(strength, vp):
    components = with_trigger("explore", least=3)
    match = position(components, tiles=hive("it"), pool=(strength,), on={"explore": [(1, 3)]})
    declined = ["done"] * (strength == 4)
    assert play(match, f"place {strength} on explore", "fly 1,0", "put water", *declined).vp == vp


def test_abilities_fire_after_the_action_in_the_order_built():
    def on_research(then):
        return recruit(trigger={"when": "research", "then": then})

    counter = on_research(do("gain", goods="1 vp", per={"of": "card"}))
    components = plain(recruits={"counter": counter, "drawer": on_research("2 seed")})
    for built, vp in ((("counter", "drawer"), 1), (("drawer", "counter"), 3)):
        assert play(position(components, tiles=hive(*built)), "place 1 on research").vp == vp


def test_a_worker_that_just_leaves_sets_off_no_hibernation_ability():
    full = {"comb": (1,) * 7 + (0,)}
    match = position(with_trigger("hibernate"), tiles=hive("it"), landing=(4,), board=full)
    assert play(match, "retrieve", "end").vp == 0


def change(kind, **fields):
    return {"change": kind, **fields}


def built(tile):
    return f"build {tile} at 3,0"


# The modifier, the position, moves that need it, and what the player has at the end of them.
MODIFIERS = [
    (change("cost", of="farm"), {}, ["place 1 on advance", built("farm0")], {"stock": stock()}),
    (
        change("cost", of="recruit"),
        {"stock": stock(pollen=1)},
        ["place 1 on advance", built("recruit0")],
        {"stock": stock(pollen=1)},
    ),
    (change("cost", of="development"), {}, ["place 1 on advance", built("dev0")], {"favor": 2}),
    (
        change("cost", of="carving"),
        {"pool": (4,)},
        ["place 4 on carve", built("carving0")],
        {"tiles": hive("it", "carving0")},
    ),
    (
        change("cost", of="farm"),
        {"stock": stock(wax=1)},
        ["place 1 on advance", built("dev0")],
        {"stock": stock()},
    ),
    (
        change("cost", of="frame"),
        {"stock": stock(fiber=3)},
        ["place 2 on grow", "frame 0,2 turn 0"],
        {"stock": stock(fiber=2)},
    ),
    (
        change("cost", of="frame", less=2),
        {},
        ["place 2 on grow", "frame 0,2 turn 0"],
        {"frames": (SOUTH,)},
    ),
    (change("cost", of="worker"), {}, ["place 1 on grow"], {"pool": (1, 2)}),
    (
        change("strength", at="explore", more=2),
        {},
        ["place 1 on explore", "fly 3,0", "put water"],
        {"explored": 1},
    ),
    (
        change("strength", at="advance", more=2),
        {"stock": stock(fiber=1)},
        ["place 1 on advance", built("farm1")],
        {"tiles": hive("it", "farm1")},
    ),
    (
        change("strength", at="advance"),
        {"stock": stock(fiber=1), "pool": (3,)},
        ["place 3 on advance", built("farm1")],
        {"vp": 0},
    ),
    (
        change("strength", at="grow"),
        {"stock": stock(fiber=4)},
        ["place 1 on grow", "frame 0,2 turn 0"],
        {"stock": stock(fiber=2)},
    ),
    (change("strength", at="research"), {}, ["place 1 on research", "keep seed1"], {"cards": 1}),
    (
        change("strength", at="convert"),
        {"stock": stock(fiber=3)},
        ["place 1 on convert", *["swap fiber for water"] * 2],
        {"stock": stock(fiber=1, water=2)},
    ),
    (change("draw", more=2), {}, ["place 1 on research", "keep seed2"], {"cards": 1}),
    (
        change("keep"),
        {"pool": (3,)},
        ["place 3 on research", "keep seed2", "keep seed0"],
        {"cards": 2},
    ),
    (change("keep", more=2), {}, ["place 2 on research"], {"cards": 2}),
    (
        change("conversions", more=2),
        {"stock": stock(fiber=4)},
        ["place 1 on convert", *["swap fiber for water"] * 3],
        {"stock": stock(fiber=1, water=3)},
    ),
    (
        change("stand-in", spend="water", like="wax"),
        {"stock": stock(water=1, wax=1)},
        ["place 1 on advance", built("dev0"), "pay 1 water"],
        {"stock": stock(wax=1)},
    ),
    (
        change("stand-in", spend="water", like="pollen"),
        {"stock": stock(water=3)},
        ["place 1 on convert", "convert honey"],
        {"stock": stock(honey=1)},
    ),
]


@pytest.mark.parametrize(("modifier", "before", "moves", "after"), MODIFIERS)
def test_a_modifier(modifier, before, moves, after):
    match = position(plain(recruits={"it": recruit(modifier=modifier)}), tiles=hive("it"), **before)
    me = play(match, *moves, "end")
    assert {field: getattr(me, field) for field in after} == after


@pytest.mark.parametrize(
    ("modifier", "space", "refused"),
    [
        (change("strength", at="explore", more=2), "explore", "fly 3,1"),
        (change("strength", at="advance", more=2), "explore", "fly 2,0"),
        (change("strength", at="advance", more=3), "advance", built("farm2")),
        (change("draw", more=2), "research", "keep seed3"),
        (change("stand-in", spend="wax", like="fiber"), "advance", built("dev0")),
    ],
)
def test_a_modifier_goes_no_further(modifier, space, refused):
    components = plain(recruits={"it": recruit(modifier=modifier)})
    match = position(components, tiles=hive("it"), stock=stock(fiber=1))
    play(match, f"place 1 on {space}")
    assert rule(match, refused) == space


def test_a_dance_can_take_and_give_cards():
    taught = {"dances": (Teaching("jig", 1, ("seed", "water")),)}
    me = play(position(hand=["seed0"], board=taught), "place 1 on convert", "convert jig")
    assert (me.cards, me.vp, me.stock) == (0, 1, stock(water=1))


THINGS = {
    **{"farm": 4, "recruit": 3, "development": 2, "carving": 2, "tile": 11},
    **{"fiber": 4, "pollen": 2, "water": 0, "wax": 1, "honey": 3, "resource": 10, "spot": 10},
    **{"frame": 2, "full-frame": 1, "worker": 4, "planted": 3, "card": 5, "explore-token": 6},
    **{"hibernation": 3, "sector": 2, "favor": 13},
}
COUNTS = [
    *(({"of": thing}, number) for thing, number in THINGS.items()),
    ({"of": "farm", "adjacent": True}, 2),
    ({"of": "recruit", "adjacent": True}, 1),
    ({"of": "carving", "adjacent": True}, 0),
    ({"of": "tile", "adjacent": True}, 3),
    ({"of": "favor", "every": 5}, 2),
    ({"of": "favor", "most": 4}, 4),
    ({"of": "favor", "every": 3, "most": 3}, 3),
    ({"of": "farm", "most": 9}, 4),
    ({"of": ["farm", "recruit", "development"]}, 2),
    ({"of": ["farm", "recruit"], "adjacent": True}, 1),
    ({"of": "water", "absent": True}, 1),
    ({"of": "farm", "absent": True}, 0),
    ({"of": ["water", "farm"], "absent": True}, 0),
    ({"of": "development", "absent": True, "adjacent": True}, 1),
]


@pytest.mark.parametrize(("per", "number"), COUNTS)
def test_a_count(per, number):
    tiles = hive(
        *("it", "farm0", "farm1", "recruit0", "farm2", "farm3"),
        *("recruit1", "recruit2", "dev0", "dev1", "carving0"),
    )
    match = position(
        plain(carvings={"it": carving(vp=3, plus=1, per=per)}),
        tiles=tiles,
        frames=(SOUTH, WEST),
        stock=stock(fiber=7, pollen=2, wax=1, honey=3),  # Three fiber would not fit.
        landing=(1,),
        on={"explore": [(0, 1), (1, 1)]},
        planted=("seed0", "seed1", "seed2"),
        hand=[f"seed{n}" for n in range(3, 8)],
        explored=6,
        favor=13,
        board={"comb": comb(0, 0, 1, 1, None, 0)},
        rival={"tiles": hive("farm8"), "favor": 20},
    )
    assert lines(match)["carvings"] == 8 + 1 + 3 * number


@pytest.mark.parametrize(
    ("per", "cell", "upgraded", "number"),
    [
        ({"of": "farm"}, (2, 0), True, 1),
        ({"of": "farm"}, (2, 0), False, 0),
        ({"of": "recruit"}, (2, 0), True, 0),
        ({"of": "tile"}, (2, 0), True, 2),
        ({"of": "farm", "adjacent": True}, (1, 1), True, 1),
        ({"of": "farm", "adjacent": True}, (3, 0), True, 0),
    ],
)
def test_a_faction_counts_as_a_tile_only_if_it_says_so(per, cell, upgraded, number):
    components = plain(
        carvings={"it": carving(vp=1, per=per)},
        factions={"faction0": faction(upgraded={"counts_as": "farm"})},
    )
    scored = lines(position(components, tiles=((cell, "it"),), upgraded=upgraded))
    assert (scored["carvings"], scored["farms"]) == (number, 0)


def test_a_faction_is_adjacent_to_what_touches_any_of_its_hexes():
    goal = {"vp": 1, "per": {"of": "tile", "adjacent": True}}
    components = plain(factions={"faction0": faction(plain={"goal": goal, "counts_as": "farm"})})
    tiles = hive(*(f"farm{n}" for n in range(7)))
    assert lines(position(components, tiles=tiles))["faction"] == 6


def test_a_repeated_development_counts_from_its_own_hex():
    plaza = development(do("gain", goods="2 vp", per={"of": "farm", "adjacent": True}))
    components = plain(developments={"plaza": plaza}, seeds={"it": seed(do("repeat"))})
    match = position(
        components, tiles=hive("plaza", "farm0", "farm1", "recruit0", "farm2"), hand=["it"]
    )
    assert play(match, "play it").vp == 4


def _words(literal):
    return set(get_args(literal))


def _untested(kinds, tag, given):
    """Each kind's tag, and each of its fields, that no test gives."""
    return [
        (name, field)
        for kind in kinds
        for name in [kind.__struct_config__.tag]
        for field in (tag, *kind.__struct_fields__)
        if not any(one[tag] == name and field in one for one in given)
    ]


def test_nothing_in_the_language_is_without_an_exact_test():
    effects = [row[0] if isinstance(row[0], list) else [row[0]] for row in EFFECTS]
    steps = [step for effect in effects for step in effect if isinstance(step, dict)]
    modifiers = [row[0] for row in MODIFIERS]
    assert _untested(_words(language.Step) - {language.Goods}, "do", steps) == []
    assert _untested(_words(language.Modifier), "change", modifiers) == []
    for kind, field in ((language.Cost, "of"), (language.Might, "at")):
        assert {one.get(field) for one in modifiers} - {None} == _words(kind.__annotations__[field])
    assert set(MOMENTS) == _words(language.Moment)
    assert set(THINGS) == _words(language.Thing)
    assert {field for per, _ in COUNTS for field in per} == set(language.Count.__struct_fields__)
    assert set(language.Trigger.__struct_fields__) == {"when", "then", "rival", "least"}
    assert set(language.Goal.__struct_fields__) == {"vp", "per", "plus"}
