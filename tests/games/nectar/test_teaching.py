"""Nectar's set positions, hints, tips and gestures, and the numbers in its rulebook."""

import dataclasses
import itertools
import random

import pytest
from msgspec.structs import replace

from hivegames.games.nectar.bots import levels
from hivegames.games.nectar.bots.turn_plans import Skill
from hivegames.games.nectar.rules.components import Bloom
from hivegames.games.nectar.rules.moves import Chain
from hivegames.games.nectar.spec import SPEC
from hivegames.games.nectar.teaching import TEACHER
from hivegames.games.nectar.teaching.hints import explained
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.positions import TableSetup
from hivegames.teaching.rulebook import load_rulebook
from hivegames.ui.table import Gesture
from tests.games.nectar.making import ENTRANCES_OF_A, A, about_to_roll, dealt, play, position
from tests.quick import amount

PACK = load_pack(SPEC)


def set_out(variant=None, **changes):
    return TableSetup(variant, position=changes).match(PACK, TEACHER)


def hint(match):
    """In a turn, the words for a plan by set prices, which do not change with training."""
    seat_view = match.seat_view(match.to_move[0])
    if (board := seat_view.view.board).phase != "act":
        return TEACHER.advise(seat_view, random.Random(0))
    skill = Skill(12, True, 0, thrift=0.004)
    return explained(seat_view, levels.plan_turn(match.game.layout, board, skill, random.Random(0)))


def follow_hints(match):
    """To the end of the turn."""
    seat, taken = match.to_move[0], []
    while match.to_move == (seat,):
        first = TEACHER.advise(match.seat_view(seat), random.Random(0))
        for advice in (first, *first.then):
            taken.append(advice)
            match.play(seat, advice.move)
        assert len(taken) < 40, [str(advice.move) for advice in taken]
    return taken


def tips_after(match, move):
    events = match.play(match.to_move[0], move).events
    return TEACHER.notice(match.seat_view(0), events)


def test_a_position_is_set_out_and_its_tokens_come_from_the_supply():
    match = set_out("resources", mine=["2,0 with 4+1", "3,0", "4,0"], banks=[[], [4]], spent=[4])
    board = match.state.board
    assert board.bee_at((2, 0)).load == (1, 4) and board.banks == ((), (4,))
    assert [board.supply.count(value) for value in (1, 2, 4)] == [14, 12, 2]
    assert {bee.cell for bee in board.swarm(1)} == set(PACK.components.combs["c"].cells)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_position_can_fix_the_roll_to_come(face):
    assert play(set_out(rolls=face), "roll").die == face


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"bees": []}, "unknown field"),
        ({"mine": ["0,0"]}, "has 3 bees"),
        ({"mine": ["0,0", "1,0", "east"]}, "not a bee"),
        ({"mine": ["0,0", "1,0", "1,0"]}, "Two things"),
        ({"mine": ["0,0", "1,0", "2,0"], "nectar": {"0,0": 4}}, "Two things"),
        ({"mine": ["0,0", "1,0", "0,4"]}, "cannot stand"),
        ({"mine": ["0,0", "1,0", "4,0 with 1"]}, "would have banked"),
        ({"mine": ["0,0", "1,0", "2,0 with 3"]}, "no token is worth 3"),
        ({"nectar": {"2,0": 4}}, "no roll puts a 4"),
        ({"nectar": {"middle": 4}}, "not a cell"),
        ({"banks": [[4, 4, 2]]}, "would have finished"),
        ({"banks": [[], [], []]}, "only 2 seats"),
        ({"round": 50}, "within 40 rounds"),
        ({"spent": [1]}, "back to the supply"),
        ({"variant": "resources", "spent": [4] * 6}, "too few 4-tokens"),
    ],
)
def test_a_position_that_play_could_not_reach_is_refused(changes, said):
    with pytest.raises(ValueError, match=said):
        set_out(**changes)


def test_hints_lead_through_a_relay_to_the_win():
    match = set_out(mine=["0,-3 with 2", "0,1", "2,1"], nectar={"0,0": 4}, banks=[[2, 4]])
    first = hint(match)
    assert [advice.why for advice in (first, *first.then)] == [
        "Spends a 2 to fly 3 cells onto the 4, and picks it up, "
        "on the way to banking 4 points this turn.",
        "Passes the 4 along the chain, on the way to banking 4 points this turn.",
        "Steps into a chain, so that the 4 can be passed on.",
        "Passes the 4 along the chain, on the way to banking 4 points this turn.",
        "Steps home and banks 4 points: with 10, you win.",
    ]
    follow_hints(match)
    assert match.result.winners == (0,)


@pytest.mark.parametrize(
    ("match", "said"),
    [
        (position({(3, 0): [1, 2]}, banks=((4,), ())), "banks 3 points: that makes 7 of 10."),
        (position({(0, 0): [1]}, {(2, 0): [4, 4]}), "Spends a 1 to fly 2 cells onto a rival’s bee"),
        (position([(0, 0)], {(1, 0): [1, 4]}), "stings it for 5 points"),
        (position({(0, 0): [4]}), "towards home with 4 points: 3 cells to go."),
        (position({(1, 0): [4]}, [(0, 0)]), "out of your rivals’ reach, with its 4 points."),
        (position([(1, 0)], {(0, 0): [4], (-1, 0): []}), "though a rival could sting it there."),
        (position([(2, 0)], nectar={(0, 0): 4}), "Steps next to the 4."),
        (position(A, ENTRANCES_OF_A), "since none of your bees can move."),
        (about_to_roll(position([(0, 0)]), 1), "a 1 or 2 would bring new nectar."),
        (dealt(3, "fast"), "2 cells from a gold field."),
    ],
)
def test_a_hint_says_what_its_move_does(match, said):
    assert said in hint(match).why


def test_a_stung_bee_is_sent_where_it_cannot_sting_back():
    match = position([(-1, 2)], {(-2, 3): [4]})
    play(match, "fly -1,2 to -2,3 by step")
    assert hint(match).move.cell != (-3, 4)


def test_the_last_token_is_put_near_ones_own_bees():
    match = about_to_roll(position([(0, -1)], variant="resources", supply=(1, 4, 4, 4)), 1)
    play(match, "roll")
    move, why, _ = hint(match)
    assert str(move) == "put 0,-2" and why.endswith("1 cell away.")


@pytest.mark.parametrize("players", amount([2], [2, 3, 4]))
def test_hints_end_every_turn_and_never_pass_a_token_straight_back(players):
    match = dealt(players, seed=players)
    while match.result is None:
        moves = [advice.move for advice in follow_hints(match)]
        for one, following in itertools.pairwise(moves):
            assert not (
                isinstance(one, Chain) and following == Chain(one.value, one.end, one.start)
            )
    assert match.result.ending == "ten"


@pytest.mark.parametrize(
    ("match", "move", "tips"),
    [
        (about_to_roll(position(A), 1), "roll", ["bloom", "steps"]),
        (about_to_roll(position([(0, 0)]), 4), "roll", ["field-taken"]),
        (about_to_roll(position([(0, 0)]), 3), "roll", []),
        (about_to_roll(position([(0, 0)], {(1, 0): [1]}), 3), "roll", ["sting"]),
        (about_to_roll(position([(0, 0)], [(1, 0)]), 3), "roll", ["blocked"]),
        (position([(1, 0)], nectar={(0, 0): 4}), "fly 1,0 to 0,0 by step", ["boost"]),
        (position({(0, 0): [1], (2, 0): []}), "fly 0,0 to 1,0 by step", ["chain"]),
        (position({(0, 0): [1]}, [(2, 0)]), "fly 0,0 to 1,0 by step", ["warning"]),
        (position({(0, 0): [1]}, [(1, 0)], turn=1), "fly 1,0 to 0,0 by step", ["stung"]),
        (position({(3, 0): [4]}), "fly 3,0 to 4,0 by step", ["banked"]),
        (position({(3, 0): [4]}, banks=((2,), ())), "fly 3,0 to 4,0 by step", ["nearly"]),
        (position(A, turn=1, moved=True, round=9), "end", []),
        (position(A, turn=1, moved=True, round=10), "end", ["stall"]),
    ],
)
def test_a_tip_comes_when_its_rule_matters(match, move, tips):
    assert tips_after(match, move) == tips


def test_a_variant_is_explained_as_its_game_opens():
    assert TEACHER.notice(dealt().seat_view(0), []) == []
    assert TEACHER.notice(dealt(4).seat_view(0), []) == ["multiplayer"]


def test_the_rulebooks_numbers_follow_the_components():
    components = PACK.components
    dice = components.dice | {"usual": {6: Bloom(4, ("gold",))}}
    pack = dataclasses.replace(PACK, components=replace(components, target=17, stall=23, dice=dice))
    book = load_rulebook(pack, TEACHER)
    text = {page.title: " ".join((*page.text, page.ours)) for page in book.pages}
    assert "A 6 puts a token worth 4 on each gold field. A 1, 2, 3, 4 or 5 " in text["The die"]
    assert "bank 17 points" in text["Winning"] and "after 23 rounds" in text["When nobody banks"]
    assert "17" in book.summary("fast").end and "A 6 puts" in book.summary(None).points[0].text


def test_the_hand_goes_on_to_the_payment_and_a_hint_can_be_asked_for_meanwhile(seated):
    player = seated("nectar", position({(0, 0): [1, 2]}))
    read_move = player.session.match.game.read_move
    fly = read_move("fly 0,0 to 2,0 by 2")
    assert player.gesture_for(read_move("fly 0,0 to 1,0 by 1")) is None
    player.perform(player.gesture_for(fly))
    player.click("hint")
    assert player.gesture_for(fly) == Gesture("pay:2")
    assert player.gesture_for(read_move("end")) == Gesture("no-boost")
