"""Nectar, played through input events."""

import random

import pygame
import pytest

from build_scripts.screen import alike
from hivegames.games.nectar.spec import SPEC
from tests.games.nectar.making import ENTRANCES_OF_A, A, about_to_roll, combo, position
from tests.quick import soak_only


@soak_only
def test_a_whole_game_from_the_title(launch, monkeypatch):
    monkeypatch.setattr("hivegames.scenes.play.scene.fresh_seed", lambda: 1)
    player, rng = launch(), random.Random(0)
    player.click("play:nectar", "start")
    player.await_turn()
    while player.scene == "Game":
        for move in SPEC.plan(player.seat_view, "normal", rng):
            player.check_text()
            made = len(player.history)
            player.make(move)
            assert player.history[made] == str(move)
        player.await_turn()
    player.await_results()
    assert "You win!" in player.words and "1st Place" in player.words
    assert f"Total {player.session.match.result.scores[0]}" in player.words
    player.check_text()


def test_the_combo(seated):
    player = seated("nectar", combo())
    player.pick_up("bee:0:0")
    player.move("cell:0,0")
    assert "Spend a 2 and pick up a 4. It could be stung there" in player.words
    player.check_text()
    player.release()
    player.wait(600)
    player.drag("load:0,0:4", "bee:0:2")
    player.click("end-turn")
    assert player.history == ["fly -3,0 to 0,0 by step+2", "chain 4 from 0,0 to 2,0", "end"]


def test_a_sting_and_the_victim_is_dragged_home(seated):
    player = seated("nectar", position([(0, 0)], {(1, 0): [4]}))
    player.hover("bee:1:0")
    assert "a rival could reach it" in player.words
    player.drag("bee:0:0", "cell:1,0")
    assert "Drag the stung bee" in player.words
    player.click("end-turn")
    assert "Send the stung bee home first" in player.words
    player.drag("bee:1:0", "cell:4,0")
    assert "Not its comb" in player.words
    player.drag("bee:1:0", "cell:-4,3")
    assert player.history == ["fly 0,0 to 1,0 by step", "send -4,3"]
    rival = player.session.seats[1].name
    assert player.table_scene.log.turns[-1].did(0, terse=True) == f"stung {rival}"


def test_a_refusals_tail_crosses_no_words(seated):
    player = seated("nectar", position([(0, 0)], {(1, 0): [4]}))
    player.drag("bee:0:0", "cell:1,0")
    player.wait(3000)
    beside = ("Stung!", "Bank", "Bring 10 home to win.")
    captions = [text.rect for text in player.app.canvas.texts if text.words in beside]
    before = player.picture().copy()
    player.click("end-turn")
    player.wait(3000)
    assert "Send the stung bee home first" in player.words
    assert [alike(player.picture(), before, rect) for rect in captions] == [True] * 3


def test_where_several_tokens_would_do_the_player_picks_or_calls_it_off(seated):
    player = seated("nectar", position({(0, 0): [1, 2]}))
    player.drag("bee:0:0", "cell:2,0")
    assert player.spots("pay:") == ["pay:step+1", "pay:2"]
    player.check_text()
    player.click((640, 680))
    assert player.history == [] and not player.spots("pay:")
    player.click("bee:0:0", "cell:2,0", "pay:2")
    player.wait(1200)
    player.drag("bee:0:0", "cell:3,0")
    assert player.history == ["fly 0,0 to 2,0 by 2", "fly 2,0 to 3,0 by step"]


def test_step_cells_and_boost_cells_glow_differently(seated):
    player = seated("nectar", position({(0, 0): [1]}))

    def colours():
        return [
            player.picture().get_at(round(player.where(f"cell:{q},1") + (0, 24))) for q in range(3)
        ]

    before = colours()
    player.pick_up("bee:0:0")
    step, boost, beyond = colours()
    assert step.r > before[0].r + 50 and boost.b > boost.r and beyond == before[2]


@pytest.mark.parametrize(
    ("piece", "target", "said"),
    [
        ("bee:0:0", "cell:3,0", "Too far: that takes 4 cells, and this bee can fly 2."),
        ("bee:0:0", "cell:1,0", "with no load, it cannot be stung"),
        ("bee:0:1", "cell:0,4", "Not your comb"),
        ("bee:1:0", "cell:2,0", "Not yours"),
        ("load:0,0:1", "bee:0:1", "No chain"),
        ("load:0,0:1", "cell:0,1", "Nobody to take it"),
    ],
)
def test_a_wrong_drop_says_why_and_changes_nothing(seated, piece, target, said):
    player = seated("nectar", position({(0, 0): [1], (0, 3): []}, [(1, 0)]))
    player.drag(piece, target)
    assert said in player.words and player.history == []
    player.check_text()


def test_the_die_comes_first_and_its_nectar_appears_after_it_settles(seated):
    player = seated("nectar", about_to_roll(position(A), 4))
    player.drag("bee:0:1", "cell:3,0")
    assert "Roll first" in player.words
    player.key(pygame.K_ESCAPE)

    def on_centre():
        return [
            t.words
            for t in player.app.canvas.texts
            if t.rect.collidepoint(player.where("cell:0,0"))
        ]

    player.click("die")
    assert on_centre() == []
    player.wait(1500)
    assert on_centre() == ["4"]


def test_scarce_tokens_are_dragged_to_fields_and_a_game_can_end_with_no_winner(seated):
    match = position({(0, 0): [2]}, variant="resources", supply=(1, 4, 4))
    player = seated("nectar", about_to_roll(match, 1))
    assert "11 points not yet banked" in player.words
    player.key(pygame.K_RETURN)
    player.wait(1500)
    player.drag("scarce", "cell:0,2")
    assert "Not there" in player.words
    player.drag("scarce", "cell:2,0")
    player.drag("bee:0:0", "cell:0,2")
    assert "Too little nectar is left" in player.words
    player.await_results()
    assert "Nobody wins" in player.words and "Too little nectar is left" in player.words
    player.check_text()


def test_a_sealed_player_who_cannot_move_is_told_so_and_the_game_stalls(seated):
    player = seated("nectar", position(A, ENTRANCES_OF_A, round=39, first=1), "human,human")
    assert "No bee can move. Press End turn." in player.words
    assert "Amber’s comb is sealed. The game ends in 2 rounds if nobody banks." in player.words
    player.drag("bee:0:1", "cell:3,0")
    assert "boxed in" in player.words
    player.click("end-turn", "roll")
    player.wait(1500)
    player.drag("bee:1:0", "cell:2,-1")
    player.click("end-turn", "roll")
    player.wait(1500)
    player.drag("bee:0:0", "cell:3,-1")
    player.click("end-turn")
    player.await_results()
    assert "Nobody wins" in player.words and "Nobody banked for 40 rounds" in player.words


@pytest.mark.parametrize(("answer", "scene"), [("yes", "Results"), ("no", "Game")])
def test_after_the_first_win_the_table_offers_to_stop(seated, answer, scene):
    match = position({(3, 0): [2]}, [(-3, 3)], [(0, -3)], banks=((4, 4), (1,), (2,)))
    player = seated("nectar", match, "human,human,human")
    player.drag("bee:0:0", "cell:4,0")
    player.wait_for(lambda: player.has(answer))
    assert "Amber wins!" in player.words and "Play on" in player.words
    player.click(answer)
    player.wait(500)
    assert player.scene == scene
    assert scene == "Results" or ("Winner" in player.words and "3rd so far" in player.words)


def test_a_boost_home_that_would_leave_nothing_to_bank_is_warned_of(seated):
    player = seated("nectar", position({(2, 0): [2]}))
    player.pick_up("bee:0:0")
    player.move("cell:4,0")
    assert "Spend a 2, and have nothing left to bank" in player.words


def test_a_fourth_player_changes_the_variant_and_a_callout_leaves_the_swarm_in_reach(launch):
    player = launch()
    player.click("play:nectar", "add-bot", "add-bot", "start")
    assert player.session.choices.variant == "multiplayer"

    player = launch("nectar")
    player.await_turn()
    player.drag("swarm", "cell:0,4")
    spots = player.app.controls.hotspots
    assert "Not in this game" in player.words
    assert not spots["callout"].rect.colliderect(spots["swarm"].rect)


def test_the_table_offers_to_end_a_game_in_which_nobody_is_banking(seated):
    match = position([(0, 0)], banks=((1,), (4,)), round=14, last_bank=3)
    player = seated("nectar", match)
    player.check_text()
    player.click("end-stall")
    assert "Nobody has banked for 10 rounds" in player.words and "nobody will win" in player.words
    player.click("no")
    assert (player.scene, match.result) == ("Game", None)
    player.wait(600)
    player.click("end-stall", "yes")
    player.await_results()
    assert "Ended early, with no winner" in player.words and match.result.ending == "stopped"
    assert [match.state.board.place(seat) for seat in range(2)] == [2, 1]


def test_the_offer_to_end_waits_for_ten_idle_rounds_and_goes_once_somebody_banks(seated):
    player = seated("nectar", position({(3, 0): [1]}, round=13, last_bank=3))
    assert "End game" not in player.words
    player = seated("nectar", position({(3, 0): [1]}, round=14, last_bank=3))
    assert "End game" in player.words
    player.drag("bee:0:0", "cell:4,0")
    assert "End game" not in player.words


def test_the_question_of_how_to_pay_has_a_cancel_button(seated):
    player = seated("nectar", position({(0, 0): [1, 2]}))
    player.drag("bee:0:0", "cell:2,0")
    assert "Cancel" in player.words
    player.click("cancel-flight")
    assert player.history == [] and not player.spots("pay:") and not player.has("cancel-flight")
    assert player.has("end-turn")
