"""Every built-in component does something: among plain ones, it changes how a position goes."""

import itertools

import msgspec
import pytest

from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.state import Teaching
from tests.games.apiary.making import (
    BUILT_IN,
    MAT,
    SOUTH,
    WEST,
    comb,
    faction,
    farm,
    hive,
    lines,
    mat,
    plain,
    planets,
    play,
    position,
    say_yes,
    sector,
    seed,
    stock,
    texts,
)

BARNS = {f"barn{n}": farm(spots=["any"] * 6) for n in range(3)}
BUILT = hive(
    *("?", "barn0", "recruit6", "dev6", "barn1", "carving7"),
    *("?", "barn2", "farm8", "recruit5", "dev5"),
)
RICH = {
    "tiles": tuple((cell, tile) for cell, tile in BUILT if tile != "?"),
    "frames": (SOUTH, WEST),
    "stock": stock(fiber=4, pollen=4, water=4, wax=4, honey=4),
    "reserve": ("farm7", "recruit4", "dev4"),
    "planted": ("seed9", "seed8"),
    "hand": ["seed7", "seed6"],
    "vp": 10,
    "favor": 10,
    "explored": 6,
    "landing": (1,),
    "board": {"comb": comb(None, 0, 0, None, None, 0)},
}
BARE = {"hand": [], "tiles": (), "landing": (1,), "board": {}}  # For what rewards an absence.


def data(piece):
    return msgspec.to_builtins(piece)


def outcome(components, base, moves, *, tile=None, card=None, **changes):
    """What can be seen after these moves, and after taking up every offer that follows."""
    given = base | changes | {"hand": [*base["hand"], *filter(None, [card])]}
    given["tiles"] += ((MAT[0], tile),) if tile else ()
    match = position(components, **given)
    play(match, *moves)
    say_yes(match)
    return match.state.board.players[0], match.state.board.market


def assert_it_matters(part, blank, run):
    """`run(part, base)` differs from a run with a blank in its place."""
    assert any(run(data(part), base) != run(blank, base) for base in (RICH, BARE))


def with_barns(**changes):
    return plain(**changes | {"farms": BARNS | changes.get("farms", {})})


@pytest.mark.parametrize("name", BUILT_IN.farms)
def test_a_farm_pays(name):
    piece = BUILT_IN.farms[name]

    def run(income, base):
        components = with_barns(farms={"a": data(piece) | {"income": income}})
        return outcome(components, base, ["retrieve"], tile="a")  # It is first in the alphabet.

    assert_it_matters(piece.income, [], run)


@pytest.mark.parametrize("name", BUILT_IN.developments)
def test_a_development_gives_its_benefit(name):
    piece = BUILT_IN.developments[name]

    def run(benefit, base):
        components = with_barns(developments={"dev0": data(piece) | {"benefit": benefit}})
        return outcome(
            components, base, ["place 1 on advance", "build dev0 at 2,0"], stock=RICH["stock"]
        )

    assert_it_matters(piece.benefit, [], run)


@pytest.mark.parametrize("name", BUILT_IN.seeds)
def test_a_seed_gives_its_benefit(name):
    def run(benefit, base):
        return outcome(with_barns(seeds={"it": seed(benefit)}), base, ["play it"], card="it")

    assert_it_matters(BUILT_IN.seeds[name].benefit, [], run)


@pytest.mark.parametrize(
    "benefit", [one.benefit for m in BUILT_IN.mats.values() for one in m.hexes if one.benefit]
)
def test_a_mat_hex_gives_its_benefit(benefit):
    def run(effect, base):
        moves = ["place 1 on advance", "build farm0 at -1,0"]
        return outcome(with_barns(mats={"mat0": mat(effect)}), base, moves, stock=RICH["stock"])

    assert_it_matters(benefit, [], run)


@pytest.mark.parametrize("name", BUILT_IN.planets)
def test_a_planet_yields_and_gives_its_benefit(name):
    planet = BUILT_IN.planets[name]

    def run(bonus, base, strength=4):
        components = with_barns(planets=planets(**data(planet) | {"bonus": bonus}))
        return outcome(
            components, base, [f"place {strength} on explore", "fly 1,0"], pool=(strength,)
        )

    assert sum(run(None, BARE, 1)[0].stock) == len(planet.printed) + (planet.slots > 0)
    if planet.bonus:
        assert_it_matters(planet.bonus, [], run)


@pytest.mark.parametrize("token", BUILT_IN.explore_tokens)
def test_an_explore_token_gives_its_benefit(token):
    def run(effect, base):
        return outcome(
            with_barns(explore_tokens=[effect] * 15), base, ["place 1 on explore", "fly 1,0"]
        )

    assert_it_matters(token, [], run)


@pytest.mark.parametrize("spot", [spot for _, spot in BUILT_IN.comb_spots])
def test_a_comb_spot_gives_its_benefit(spot):
    def run(effect, base):
        components = with_barns(comb=[sector([1, 0], *[effect] * 4)] * 4)
        return outcome(components, base, ["retrieve", "hibernate 1"], landing=(4,))

    assert_it_matters(spot, [], run)


@pytest.mark.parametrize("name", BUILT_IN.dances)
def test_a_dance_can_be_danced_with_any_tokens(name):
    components = with_barns(
        dances={"it": data(BUILT_IN.dances[name])}, dance_tokens=BUILT_IN.dance_tokens
    )
    for tokens in itertools.permutations(BUILT_IN.dance_tokens, len(BUILT_IN.dances[name].blanks)):
        match = position(components, **RICH | {"board": {"dances": (Teaching("it", 1, tokens),)}})
        play(match, "place 1 on convert", "convert it")
        say_yes(match)
        told = [event for step in match.steps for event in step.events]
        mine = {type(event).__name__ for event in told if event.seat == 0}
        assert mine & {"Paid", "Shed"} and mine & {"Gained", "Drew"}, tokens


SIDES = {
    f"{name}-{side}": getattr(piece, side)
    for name, piece in BUILT_IN.factions.items()
    for side in ("plain", "upgraded")
}
ABLE = BUILT_IN.recruits | SIDES


def test_every_recruit_and_side_has_something_to_test():
    assert all(one.trigger or one.modifier for one in BUILT_IN.recruits.values())
    assert all(one.trigger or one.modifier or one.goal or one.counts_as for one in SIDES.values())


def able_box(name, ability, **changes):
    """The components and the tile, for an ability that is where the built-in one is."""
    if name in SIDES:
        return with_barns(factions={"faction0": faction(plain=ability)}, **changes), None
    return with_barns(
        recruits={"it": data(ABLE[name]) | {"trigger": None, "modifier": None} | ability}, **changes
    ), "it"


@pytest.mark.parametrize("name", [name for name, one in ABLE.items() if one.trigger])
def test_a_trigger_fires(name):
    trigger = ABLE[name].trigger
    when, changes, benefit = trigger.when, {}, []
    if trigger.rival:
        moves = ["place 1 on research", "end", f"place 4 on {when}"]
        changes = {"rival": {"pool": (4,), "stock": RICH["stock"]}}
    elif when in language.ACTIONS:
        moves, changes = [f"place 4 on {when}"], {"pool": (4,), "stock": RICH["stock"]}
    elif when in ("bump", "bumped"):
        moves, changes = ["place 1 on research"], {"on": {"research": [(0, 1)]}}
    elif when in ("retrieve", "hibernate"):
        moves, changes = ["retrieve"], {"landing": (1 if when == "retrieve" else 4,)}
    else:
        building = when in language.TILE_KINDS
        moves, benefit = (
            ["play cue"],
            {"do": "build", "kinds": [when], "free": True} if building else {"do": when},
        )

    def run(then, base):
        ability = {"trigger": data(trigger) | {"then": then}}
        components, tile = able_box(name, ability, seeds={"cue": seed(benefit)})
        return outcome(components, base, moves, tile=tile, card="cue", **changes)

    assert_it_matters(trigger.then, [], run)


@pytest.mark.parametrize("name", [name for name, one in ABLE.items() if one.modifier])
def test_a_modifier_changes_what_an_action_offers_or_costs(name):
    def seen(modifier):
        components, tile = able_box(name, {"modifier": modifier})
        tiles = hive(tile) if tile else ()
        for held in (
            RICH["stock"],
            *(stock(**{kind: 1}) for kind in ("fiber", "pollen", "water", "wax", "honey")),
        ):
            match = position(components, tiles=tiles, pool=(1, 2, 4), stock=held)
            for move in sorted(texts(match)):
                twin = match.copy()
                play(twin, move)
                yield move, texts(twin), say_yes(twin)

    assert any(a != b for a, b in zip(seen(data(ABLE[name].modifier)), seen(None), strict=False))


GOALS = {
    **{name: ("carvings", one.goal) for name, one in BUILT_IN.carvings.items()},
    **{name: ("seeds", one.goal) for name, one in BUILT_IN.seeds.items()},
    **{name: ("faction", side.goal) for name, side in SIDES.items() if side.goal},
}


@pytest.mark.parametrize("name", GOALS)
def test_a_goal_scores(name):
    line, goal = GOALS[name]

    def run(aim, base):
        components = with_barns(
            carvings={"it": {"name": "It", "cost": "1 honey", "goal": aim}},
            seeds={"sown": seed() | {"goal": aim}} if line == "seeds" else {},
            factions={"faction0": faction(plain={"goal": aim})},
        )
        placed = {
            "carvings": {"tiles": (*base["tiles"], (MAT[0], "it"))},
            "seeds": {"planted": (*base.get("planted", ()), "sown")},
        }
        return lines(position(components, **base | placed.get(line, {})))[line]

    assert_it_matters(goal, {"vp": 0, "plus": goal.plus}, run)


def test_every_comb_spot_that_redeals_names_its_row():
    effects = (language.steps(spot) for _, spot in BUILT_IN.comb_spots)
    rows = [step.row for steps in effects for step in steps if isinstance(step, language.Redeal)]
    assert rows == ["recruit", "farm", "development", "farm"]


def test_one_honey_buys_little_before_a_carvings_condition_is_met():
    cheap = [carving.goal for carving in BUILT_IN.carvings.values() if carving.cost == "1 honey"]
    assert cheap and all(goal.per and goal.plus <= 4 for goal in cheap)


def test_no_ability_takes_honey_off_every_carving():
    sides = [side for one in BUILT_IN.factions.values() for side in (one.plain, one.upgraded)]
    modifiers = [owner.modifier for owner in (*sides, *BUILT_IN.recruits.values())]
    cheaper = {modifier.of for modifier in modifiers if isinstance(modifier, language.Cost)}
    assert "farm" in cheaper and "carving" not in cheaper, "most cost 1, so they would be free"
