"""Honeycombs' hints, tips, set positions and gestures, and the numbers in its rulebook."""

import random
import re

import pytest
from msgspec.structs import replace

from hivegames.games.honeycombs import teaching
from hivegames.games.honeycombs.rules.moves import Call, Lift, Pass, Place, Swap
from hivegames.games.honeycombs.spec import SPEC
from hivegames.games.honeycombs.teaching import finishing
from hivegames.games.honeycombs.teaching.reasons import on_shared_comb
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.pictured import picture
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.rulebook import load_rulebook
from hivegames.ui.table import Gesture
from tests.games.honeycombs.hands import build, solution
from tests.games.honeycombs.making import (
    BUILT_IN,
    FLOWER,
    PACK,
    TRIANGLE,
    built,
    cut_to_fit,
    dealt,
    shared_of,
)
from tests.quick import amount


def race(name, *moves, position=None, **options):
    position = {"like": name} | (position or {})
    table_setup = TableSetup(options={"tiles": 7} | options, position=position, moves=moves)
    return table_setup.match(PACK, teaching)


def shared_gap():
    return TableSetup("shared", position={"like": "shared-gap"}).match(PACK, teaching)


def stuck_on_shared_comb(stack):
    components, comb = cut_to_fit(TRIANGLE, spares=3)
    return shared_of(components, comb, [[4], [5]], stack)


def hint(match):
    return teaching.advise(match.seat_view(0), random.Random(0))


def follow_hints(match):
    """To the end of the round. Each hint has a generator of its own, so no plan carries over."""
    given = []
    while not given or given[-1].move != Call():
        assert len(given) < 110, "the hints go round in circles"
        given.append(teaching.advise(match.seat_view(0), random.Random(len(given))))
        match.play(0, given[-1].move)
    assert match.seat_view(0).view.finished[-1].caller == 0
    return given


def kinds(given):
    return " ".join(str(advice.move).split()[0] for advice in given)


def build_at_random(match, moves, rng):
    for _ in range(moves):
        kind = Lift if rng.random() < 0.12 else Place
        if choices := [move for move in match.seat_view(0).legal_moves if isinstance(move, kind)]:
            match.play(0, rng.choice(choices))


def tips_after(match, move, seat=0):
    events = [event for event in match.play(seat, move).events if event.seen_by(0)]
    return teaching.notice(match.seat_view(0), events)


def test_a_hint_tells_what_its_tile_does():
    assert hint(race("five-petals"))[:2] == (
        Place(17, (1, -1), 1),
        "This tile matches 3 edges and completes a Core: +8.",
    )
    assert hint(race("dealt")).why.endswith("your other 6 tiles can be built on to it.")
    mending = hint(race("one-tail")).why
    assert re.fullmatch(
        r"This tile matches .* and props up a joint that stood alone: \+[23]\.", mending
    )
    assert "closes a gap in your comb" in " ".join(a.why for a in follow_hints(race("in-pieces")))


def test_a_hint_names_the_symbols_that_meet_and_the_points_that_they_bring():
    match = race("pair")
    advice, before = hint(match), teaching.measure(match.seat_view(0))
    match.play(0, advice.move)
    named = re.findall(r"(\w+) to (\w+)", advice.why)
    edges = BUILT_IN.edges(advice.move.tile, advice.move.turn)
    assert len(named) == 2 and all(a in edges and BUILT_IN.agree(a, b) for a, b in named)
    assert advice.why.endswith(": +2.")
    assert teaching.measure(match.seat_view(0))["joints"] == before["joints"] + 2


def test_a_finished_comb_is_called_for_what_it_scores():
    advice = hint(race("flower"))
    assert advice.move == Call() and advice.why.endswith("end the round with 17 points.")


def test_a_mismatch_is_lifted_and_named():
    advice = hint(race("flawed-flower", referee="table"))
    assert advice.move == Lift(33) and "its leaf meets a crown" in advice.why


def test_a_hint_that_promises_one_lift_needs_no_other():
    given = follow_hints(race("two-tails"))
    assert "too many Single Matches: lift this one tile" in given[0].why
    assert kinds(given) == "lift place call"


def test_a_comb_that_no_tile_fits_is_said_to_be_unfinishable():
    advice = hint(built(FLOWER, in_tray=1))
    assert isinstance(advice.move, Lift)
    assert "cannot be finished" in advice.why and "others may have to follow" in advice.why


def can_be_finished(seat_view):
    """By trying every legal placement."""
    if not seat_view.view.tray:
        return seat_view.refusal(Call()) is None
    places = (move for move in seat_view.legal_moves if isinstance(move, Place))
    return any(can_be_finished(seat_view.supposing(move)) for move in places)


def test_a_tile_is_lifted_only_if_the_comb_cannot_be_finished_as_it_stands():
    verdicts = set()
    for seed in range(amount(4, 30)):
        match, rng = dealt(seed=seed, tiles=7), random.Random(seed)
        while len(match.seat_view(0).view.tray) > 2:
            build_at_random(match, 1, rng)
        verdicts.add(finishable := can_be_finished(match.seat_view(0)))
        assert isinstance(hint(match).move, Place) == finishable
    assert verdicts == {True, False}


@pytest.mark.parametrize("referee", ["guided", "table"])
@pytest.mark.parametrize(("tiles", "seeds"), amount([(7, 2)], [(7, 8), (13, 4), (26, 1)]))
def test_hints_finish_any_muddle_and_never_lift_once_they_have_placed(referee, tiles, seeds):
    for seed in range(seeds):
        match, rng = dealt(seed=seed, tiles=tiles, referee=referee), random.Random(seed)
        build_at_random(match, rng.randint(tiles // 2, tiles + 3), rng)
        assert re.fullmatch(r"(lift )*(place )*call", kinds(follow_hints(match)))


def test_hints_finish_even_when_the_search_gives_out(monkeypatch):
    def defeated(search, layout, tray):
        search._steps = -1

    monkeypatch.setattr(finishing.Finish, "_search", defeated)
    given = follow_hints(race("triangle"))
    assert given[0].why.startswith("I can find no way to finish")
    assert re.fullmatch(r"(lift )+(place )+call", kinds(given))


def test_hints_on_the_shared_comb():
    seat_view = shared_gap().seat_view(0)
    legal = seat_view.legal_moves
    assert hint(shared_gap()).move in legal
    assert [
        on_shared_comb(PACK.components, seat_view.view, move, legal)
        for move in (Place(37, (1, -1), 2), Place(5, (-2, 2), 3))
    ] == [
        "This tile matches 3 edges and completes a Core: +8, the most that you can score now.",
        "This tile matches 2 edges (drop to bee, drop to drop): +2. "
        "You could score 8 now, but I expect this to do better over the next turns.",
    ]
    swap, passing = hint(stuck_on_shared_comb([6])), hint(stuck_on_shared_comb([]))
    assert swap.move == Swap(4) and "swap this one" in swap.why
    assert passing.move == Pass() and "the stack is empty" in passing.why


def test_a_game_opens_with_the_tips_of_its_variant():
    assert teaching.notice(race("dealt").seat_view(0), []) == ["race"]
    assert teaching.notice(race("dealt", referee="table").seat_view(0), []) == ["race", "table"]
    assert teaching.notice(dealt("puzzle", 1, tiles=7).seat_view(0), []) == ["puzzle"]
    assert teaching.notice(dealt("shared").seat_view(0), []) == ["shared"]


@pytest.mark.parametrize(
    ("name", "move", "tips"),
    [
        ("dealt", "place 6 at 0,0 turn 0", []),
        ("pair", "place 8 at 0,1 turn 0", ["joint"]),
        ("triangle", "place 16 at -1,0 turn 1", ["wild", "joint"]),
        ("one-tail", "place 34 at -1,0 turn 0", ["single-match", "joint"]),
        ("five-petals", "place 17 at 1,-1 turn 1", ["call", "core"]),
        ("bridge", "lift 11", ["pieces"]),
        ("flower", "lift 17", []),
        ("flower", "call", ["rounds"]),
    ],
)
def test_a_tip_comes_when_its_rule_matters(name, move, tips):
    assert tips_after(race(name), move) == tips


def test_tips_give_away_nothing_that_the_table_referee_keeps_quiet():
    assert tips_after(race("five-petals", referee="table"), "place 17 at 1,-1 turn 1") == []
    assert tips_after(race("one-tail", referee="table"), "place 34 at -1,0 turn 0") == []
    assert tips_after(race("flawed-flower", referee="table"), "call") == ["mismatch"]


def test_unused_tiles_are_mentioned_once_a_rival_is_nearly_done():
    match = race("pair", position={"rivals_built": 3})
    assert [tips_after(match, match.seat_view(1).legal_moves[0], 1) for _ in "12"] == [
        [],
        ["unused"],
    ]


def test_tips_on_the_shared_comb():
    assert tips_after(shared_gap(), "place 37 at 1,-1 turn 2") == ["shared-core"]
    assert tips_after(stuck_on_shared_comb([6]), "swap 4") == ["swap"]


def test_a_set_position_has_whole_hands_and_no_tile_twice():
    mine, theirs = race("line", position={"rivals_built": 2}).state.builders
    assert [(len(b.comb), len(b.tray)) for b in (mine, theirs)] == [(4, 3), (2, 5)]
    assert len({t for b in (mine, theirs) for t in (*b.tray, *(p.tile for p in b.comb))}) == 14

    match = shared_gap()
    state = match.state
    tiles = [*(p.tile for p in state.board.comb), *state.hands[0], *state.hands[1], *state.stack]
    assert len(set(tiles)) == len(tiles) == 1 + 2 * 25  # The odd tile stays in the box.
    assert (
        sum(match.seat_view(0).view.scores) == teaching.measure(match.seat_view(0))["joints"] == 11
    )


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"trey": [1]}, "malformed"),
        ({"comb": ["6 on 0,0"]}, "should read like"),
        ({"tray": [53]}, "no tile 53"),
        ({"tray": [6]}, "twice"),
        ({"tray": [1, 2, 3, 4, 5, 9]}, "1 tile too many"),
        ({"comb": ["6 at 0,0 turn 0", "7 at 0,0 turn 0"]}, "taken"),
        ({"comb": ["6 at 0,0 turn 0", "7 at 1,0 turn 0"]}, "edges differ"),
        ({"rivals_built": 7}, "a tile left"),
    ],
)
def test_a_position_that_could_not_arise_is_refused(position, why):
    with pytest.raises(ValueError, match=why):
        race("pair", position=position)


@pytest.mark.parametrize(
    ("comb", "why"),
    [([], "starts with"), (["6 at 0,0 turn 0", "7 at 2,0 turn 2"], "stands alone")],
)
def test_a_shared_comb_that_could_not_arise_is_refused(comb, why):
    with pytest.raises(ValueError, match=why):
        TableSetup("shared", position={"comb": comb}).match(PACK, teaching)


def test_the_rulebook_follows_the_components_in_play():
    components = replace(
        BUILT_IN,
        points=replace(BUILT_IN.points, match=2, core=9, unused=-3, mismatch=-7),
        race=replace(BUILT_IN.race, rounds=5, head_starts=(4,)),
    )
    pack = Pack(SPEC, PACK.folder, components)
    pages = {rule: page for page in load_rulebook(pack, teaching).pages for rule in page.rules}
    said = {"match": "+2", "core": "+9", "unused": "−3", "mismatch-penalty": "−7"}
    for rule, words in (said | {"rounds": "5 rounds", "deal": "26, 17 or 13"}).items():
        assert words in " ".join(pages[rule].text)
    assert "0 or 4 tiles" in pages["deal"].ours
    assert "33 points" in picture(pages["core"].figures[1], pack, teaching).caption


def test_the_hand_first_brings_a_tile_or_a_cell_into_view(launch):
    player = launch("honeycombs", "race")
    player.await_turn()
    moves = solution(player)
    build(player, moves[:3])
    player.click(*["felt:plus"] * 6)
    player.wait(800)
    places = [move for move in player.seat_view.legal_moves if isinstance(move, Place)]
    hidden = next(move for move in places if player.gesture_for(move) == Gesture("felt:fit"))
    for _ in range(2):
        player.perform(player.gesture_for(hidden))
    assert str(hidden) in player.history
