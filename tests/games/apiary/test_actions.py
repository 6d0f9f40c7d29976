"""The six actions, and the rules of building, frames, planting and teaching."""

import pytest

from hivegames.games.apiary.rules.state import Site, Teaching
from tests.games.apiary.making import (
    MAT,
    SOUTH,
    WEST,
    development,
    faction,
    hive,
    plain,
    planets,
    play,
    position,
    recruit,
    rule,
    seed,
    stock,
    texts,
)


def buyable(match):
    return {text.split()[1] for text in texts(match, "build")}


def test_explore_reaches_the_summed_strength_and_crosses_the_corner():
    match = position(on={"explore": [(1, 1)]}, board={"ship": (1, 0)})
    play(match, "place 1 on explore")
    assert texts(match) == {f"fly {to}" for to in ("2,0", "3,0", "0,1", "1,1", "2,1", "1,2")}
    assert rule(match, "fly 0,0") == rule(match, "fly 1,0") == rule(match, "fly 3,1") == "explore"


def test_explore_discovers_a_planet_whose_slots_fill_once():
    match = position()
    play(match, "place 1 on explore", "fly 1,0")
    assert texts(match) == {"put fiber", "put pollen", "put water"}
    me = play(match, "put fiber")
    assert (me.vp, me.explored, me.stock) == (2, 1, stock(fiber=1, water=1))
    assert match.state.board.sites[0] == Site((1, 0), None, "planet0", ("fiber",))
    play(match, "end", "place 1 on explore", "fly 2,0", "put water", "end")
    me = play(match, "place 2 on explore", "land", "fly 1,0", "end")
    assert (me.vp, me.explored, me.stock) == (2, 1, stock(fiber=2, water=2))


def test_explore_reveals_the_planet_only_after_the_tokens_choice():
    match = position(plain(explore_tokens=["1 basic"] * 15), pool=(4,))
    play(match, "place 4 on explore", "fly 1,0")
    assert texts(match) == {"take fiber", "take pollen", "take water"}
    assert match.seat_view(0).view.board.sites[0].planet is None
    assert not match.steps[-1].reveals
    play(match, "take pollen")
    assert match.state.board.sites[0] == Site((1, 0), None, "planet0")
    assert match.steps[-1].reveals and "bonus" in texts(match)


def test_explore_fills_one_slot_a_visit_on_an_old_planet_too():
    sites = (Site((1, 0), None, "planet0", ("pollen",)), Site((0, 1), 0))
    match = position(plain(planets=planets(slots=3, printed=[])), board={"sites": sites})
    me = play(match, "place 1 on explore", "fly 1,0", "put fiber", "end")
    assert (me.stock, me.explored) == (stock(fiber=1, pollen=1), 0)


@pytest.mark.parametrize(
    ("moves", "vp"),
    [(("bonus", "put water"), 5), (("put water", "bonus"), 5), (("put water", "done"), 2)],
)
def test_explore_with_a_4(moves, vp):
    me = play(position(pool=(4,)), "place 4 on explore", "fly 1,0", *moves, "end")
    assert (me.vp, me.stock) == (vp, stock(water=2))


def test_a_strength_4_benefit_needs_the_placed_worker_to_be_the_4():
    match = position(on={"explore": [(1, 4)]})
    play(match, "place 1 on explore", "fly 1,0")
    assert rule(match, "bonus") == "explore"


@pytest.mark.parametrize(
    ("strength", "there", "columns", "vp"),
    [
        (1, 0, 1, 0),
        (2, 0, 1, 0),
        (3, 0, 2, 0),
        (4, 0, 2, 3),
        (2, 1, 1, 0),
        (2, 4, 3, 0),
        (4, 2, 3, 3),
    ],
)
def test_advance(strength, there, columns, vp):
    on = {"advance": [(1, there)] if there else []}
    match = position(pool=(strength,), on=on, stock=stock(fiber=2, honey=1))
    play(match, f"place {strength} on advance")
    assert buyable(match) == {f"farm{n}" for n in range(columns)}
    me = play(match, "build farm0 at 2,0", "end")
    assert (me.vp, me.stock, me.tiles) == (vp, stock(fiber=1, honey=1), hive("farm0"))


@pytest.mark.parametrize(("space", "columns"), [("advance", 3), ("advance-2", 1)])
def test_advance_pairs_are_summed_separately_and_share_the_market(space, columns):
    match = position(players=4, on={"advance": [(1, 4)]}, stock=stock(fiber=1))
    play(match, f"place 2 on {space}")
    assert buyable(match) == {f"farm{n}" for n in range(columns)}
    assert rule(position(players=3, stock=stock(fiber=1)), "place 2 on advance-2")


def test_advance_sells_a_reserve_at_any_sum_to_its_owner_only():
    match = position(reserve=("dev5",), rival={"reserve": ("dev6",)}, stock=stock(wax=1))
    play(match, "place 1 on advance")
    assert buyable(match) == {"dev0", "dev5"}
    me = play(match, "build dev5 at 2,0")
    assert (me.reserve, me.stock, me.favor) == ((), stock(), 2)


def test_grow():
    match = position(pool=(3,), stock=stock(pollen=3, fiber=1, water=1))
    play(match, "place 3 on grow", "expand", "pay 1 fiber + 1 water", "frame 0,2 turn 0")
    assert texts(match) == {"hatch", "done"} and rule(match, "upgrade") == "grow"
    me = play(match, "hatch")
    assert (me.pool, me.stock, len(me.frames)) == ((1,), stock(pollen=2), 1)
    assert "end" in texts(match)
    assert play(match, "end", "place 1 on research", "end", "retrieve").pool == (1, 4)


def test_grow_with_a_4_upgrades_once_and_keeps_the_resources():
    match = position(pool=(4,), stock=stock(pollen=5))
    me = play(match, "place 4 on grow", "upgrade")
    assert me.upgraded and me.stock == stock(pollen=5) and rule(match, "upgrade") == "grow"
    assert play(match, "hatch", "hatch", "hatch", "end").pool == (1, 1, 1)


def test_research():
    match = position(pool=(3,))
    play(match, "place 3 on research")
    assert texts(match) == {"keep seed0", "keep seed1", "keep seed2"}
    assert match.seat_view(1).view.drawn == ()
    play(match, "keep seed1")
    assert match.seat_view(0).view.hand == ("seed1",) and match.seat_view(1).view.hand == ()
    assert match.state.secrets.discards == ("seed0", "seed2")
    assert rule(match, "plant seed1") == "plant"


def test_research_remakes_the_deck_and_takes_what_there_is():
    match = position(pool=(4,), piles={"deck": ("seed0",), "discards": ("seed5", "seed6")})
    play(match, "place 4 on research")
    assert texts(match) == {"keep seed0", "keep seed5", "keep seed6"}


def test_plant():
    match = position(pool=(4,), hand=["seed9"])
    play(match, "place 4 on research", "keep seed0")
    assert texts(match) == {"plant seed9", "plant seed0", "done"}
    me = play(match, "plant seed9")
    assert (me.planted, me.vp, me.cards) == (("seed9",), 0, 1)
    assert rule(match, "play seed9") == "play-seeds"


@pytest.mark.parametrize(("frames", "slots"), [(0, 2), (1, 3), (2, 4), (3, 4)])
def test_plant_needs_a_slot_and_the_first_two_frames_open_one(frames, slots):
    for held in (slots - 1, slots):
        planted = tuple(f"seed{9 - n}" for n in range(held))
        match = position(pool=(4,), planted=planted, frames=(SOUTH,) * frames)
        play(match, "place 4 on research", "keep seed0")
        assert ("plant seed0" in texts(match)) == (held < slots)


@pytest.mark.parametrize(
    ("move", "after", "hand"),
    [
        ("convert wax", stock(pollen=1, water=1, wax=1), "seed9"),
        ("convert honey", stock(fiber=1, honey=1), "seed9"),
        ("swap fiber for water", stock(pollen=2, water=2), "seed9"),
        ("discard seed9", stock(fiber=1, pollen=2, water=1), "seed0"),
    ],
)
def test_convert(move, after, hand):
    match = position(stock=stock(fiber=1, pollen=2, water=1), hand=["seed9"])
    assert play(match, "place 1 on convert", move, "end").stock == after
    assert match.state.secrets.hands[0] == (hand,)


def test_convert_repeats_up_to_the_strength():
    match = position(stock=stock(fiber=3, pollen=3))
    play(match, "place 2 on convert", "convert wax")
    assert rule(match, "swap wax for fiber") == rule(match, "convert honey") == "convert"
    assert "done" in texts(match)
    assert play(match, "convert wax").stock == stock(fiber=1, pollen=1, wax=2)
    assert texts(match, "convert") == set()


def test_teach():
    match = position(pool=(4,), stock=stock(fiber=4), rival={"stock": stock(fiber=2)})
    play(match, "place 4 on convert", "teach jig", "fill fiber")
    assert rule(match, "fill fiber") == "teach"
    me = play(match, "fill vp", *["convert jig"] * 4)
    assert (me.vp, me.favor, me.stock) == (12, 0, stock())
    me = play(match, "end", "place 2 on convert", "convert jig", "convert jig")
    assert (me.favor, match.state.board.players[1].vp) == (2, 6)


@pytest.mark.parametrize(
    ("strength", "teacher", "first", "offered"),
    [
        (4, 1, (), {"teach jig"}),
        (4, 0, (), set()),
        (3, 1, (), set()),
        (4, 1, ("convert waltz",), set()),
    ],
)
def test_teach_is_once_a_player_by_a_4_before_converting(strength, teacher, first, offered):
    dances = (Teaching("jig"), Teaching("waltz", teacher, ("fiber",)))
    match = position(pool=(strength,), stock=stock(fiber=2), board={"dances": dances})
    play(match, f"place {strength} on convert", *first)
    assert texts(match, "teach") == offered and "convert waltz" in texts(match)


def test_carve():
    match = position(pool=(3, 4), stock=stock(honey=1, fiber=1))
    assert rule(match, "place 3 on carve") == "carve"
    play(match, "place 4 on carve")
    assert buyable(match) == {f"carving{n}" for n in range(6)}
    me = play(match, "build carving1 at 2,0", "end")
    assert (me.tiles, me.stock) == (hive("carving1"), stock(fiber=1))
    assert match.state.board.carvings[:3] == ("carving0", None, "carving2")


def test_build_is_on_an_empty_hex_beside_a_tile():
    match = position(stock=stock(fiber=1), tiles=(((1, 1), "dev6"),), frames=(SOUTH,))
    play(match, "place 1 on advance")
    cells = {(2, 0), (2, -1), (1, -1), (0, -1), (-1, 0), (0, 2), (1, 2)}
    assert texts(match) == {f"build farm0 at {q},{r}" for q, r in cells}
    for cell in ("3,0", "1,1", "0,0", "-1,1", "0,3"):
        assert rule(match, f"build farm0 at {cell}") == "build"


def test_build_pays_and_takes_the_hex_before_the_development():
    components = plain(
        developments={"dev0": development({"do": "gain", "goods": "5 vp", "per": {"of": "wax"}})}
    )
    match = position(components, stock=stock(wax=2))
    me = play(match, "place 1 on advance", "build dev0 at -1,0")
    assert (me.vp, me.stock, me.tiles) == (10, stock(wax=2), ((MAT[-1], "dev0"),))
    assert rule(position(components), "place 1 on advance") == "must-act"


@pytest.mark.parametrize("when", ["recruit", "advance"])
def test_build_does_not_set_off_the_recruit_that_is_bought(when):
    components = plain(recruits={"recruit0": recruit(trigger={"when": when, "then": "5 vp"})})
    match = position(components, stock=stock(pollen=2))
    assert play(match, "place 1 on advance", "build recruit0 at 2,0", "end").vp == 0
    play(match, "place 1 on research", "end")
    assert play(match, "place 2 on advance", "build recruit1 at 3,0").vp == 5


def test_build_discounts_stop_at_nothing():
    cheap = faction(plain={"modifier": {"change": "cost", "of": "farm", "less": 3}})
    match = position(plain(factions={"faction0": cheap}))
    assert play(match, "place 1 on advance", "build farm0 at 2,0").stock == stock()


def test_frame():
    def near(a, b):
        return max(abs(a[0] - b[0]), abs(a[1] - b[1]), abs(sum(a) - sum(b))) == 1

    match = position(stock=stock(fiber=2), frames=(WEST,))
    play(match, "place 2 on grow")
    taken = {(0, 0), (1, 0), (0, 1), *MAT, *WEST}
    rhombi = (
        ((0, 0), (1, 0), (0, 1), (1, 1)),
        ((0, 0), (1, 0), (1, -1), (0, 1)),
        ((0, 0), (1, 0), (0, 1), (-1, 1)),
    )
    everywhere = (
        frozenset((q + dq, r + dr) for dq, dr in shape)
        for shape in rhombi
        for q in range(-9, 9)
        for r in range(-9, 9)
    )
    expected = {
        cells
        for cells in everywhere
        if not cells & taken and any(near(a, b) for a in cells for b in taken)
    }
    offered = [frozenset(play(match.copy(), move).frames[1]) for move in texts(match)]
    assert set(offered) == expected and len(offered) == len(expected)
    assert rule(match, "frame 2,0 turn 0") == rule(match, "frame 9,9 turn 0") == "frame"


def test_frame_supply_runs_out():
    match = position(plain(numbers={"frames": 1}), stock=stock(fiber=2), rival={"frames": (WEST,)})
    assert rule(match, "place 2 on grow") == "must-act"


def test_frame_supply_limits_an_effect_too():
    components = plain(numbers={"frames": 1}, seeds={"it": seed({"do": "frame"})})
    match = position(components, hand=["it"], rival={"frames": (WEST,)})
    assert play(match, "play it").frames == () and texts(match, "place")


def test_build_takes_its_benefits_before_abilities_fire():
    then = {"do": "gain", "goods": "1 vp", "per": {"of": "favor"}}
    seat_view = {"trigger": {"when": "development", "then": then}}
    match = position(plain(factions={"faction0": faction(plain=seat_view)}), stock=stock(wax=1))
    assert play(match, "place 1 on advance", "build dev0 at 2,0").vp == 2


def test_teach_needs_a_token_for_every_blank():
    long = {"name": "Long", "blanks": ["pay", "get"]}
    dances = (
        Teaching("jig"),
        Teaching("waltz"),
        Teaching("long", 1, ("water", "vp")),
        Teaching("short", 2, ("seed",)),
    )
    components = plain(dances={"long": long, "short": long | {"get": "1 vp", "blanks": ["pay"]}})
    match = position(components, 3, pool=(4,), stock=stock(pollen=1), board={"dances": dances})
    play(match, "place 4 on convert")
    assert texts(match, "teach") == {"teach waltz"}


def test_research_with_nothing_to_draw_must_plant():
    match = position(pool=(3, 4), hand=["seed0", "seed1"], piles={"deck": ()})
    assert rule(match, "place 3 on research") == "must-act"
    play(match, "place 4 on research")
    assert texts(match) == {"plant seed0", "plant seed1"}


def test_grow_names_the_limit_of_workers_when_that_is_what_stops_it():
    match = position(pool=(1, 1, 2, 2), stock=stock(pollen=2))
    assert "you have all 4 workers" in match.refusal(0, "place 1 on grow").message
