"""Lessons, hints, tips and "Show the rule" as a person meets them, whatever the game."""

import pygame
import pytest

from hivegames.cli.arguments import parse
from hivegames.scenes import navigation
from hivegames.teaching.hints import HintJob
from hivegames.teaching.run import StepPhase
from hivegames.ui.coaching import ghost_hand, hand_pose
from hivegames.ui.render.drawing import Drawing
from tests.teaching.learner import finish, follow_the_hand, settle


def open_lesson(launch, number):
    player = launch()
    player.click("learn:beez", f"lesson:{number}")
    settle(player)
    return player


def at_first_flight(player):
    while player.await_turn() or player.view.board.phase != "fly":
        if player.has("ready"):
            player.click("ready")
        player.perform(player.gesture_for(player.seat_view.legal_moves[0]))


def test_the_learn_command_opens_that_games_lessons(launch):
    player = launch()
    navigation.lessons(player.app, parse(["learn", "nectar"]).game)
    player.wait(500)
    assert "Learn Nectar" in player.words
    player.check_text()


def test_the_ghost_hand_is_whole_at_the_foot_of_the_window(launch, monkeypatch):
    player = launch()
    player.click("learn:apiary", "lesson:11")
    settle(player)
    while "Press Retrieve" not in player.words:
        player.click("skip")
        settle(player)
    feet, blit = [], Drawing.blit
    hands = [ghost_hand._turned(player.app.canvas, angle) for angle in hand_pose._ANGLES]

    def noting(canvas, picture, centre, alpha=1):
        if picture in hands:
            feet.append(centre[1] - picture.height / 2 + picture.get_bounding_rect().bottom)
        blit(canvas, picture, centre, alpha)

    monkeypatch.setattr(Drawing, "blit", noting)
    for _ in range(10):
        player.wait(100)
    assert feet and 650 < max(feet) <= 720


def test_progress_is_remembered_until_a_new_group_comes(launch):
    player = open_lesson(launch, 1)
    finish(player)
    player.click("speech:next")
    assert "Lesson 2 of" in player.words

    player = launch()
    player.click("learn:beez")
    assert "1 of 9 done" in player.words and "Start lesson 2" in player.words
    player.click("afresh", "yes")
    player = launch()
    player.click("learn:beez")
    assert "0 of 9 done" in player.words


def test_a_step_can_be_skipped_and_a_lesson_gone_back_in_and_repeated(launch):
    player = open_lesson(launch, 1)
    for step in (2, 3, 4):
        player.click("skip")
        settle(player)
        assert f"{step} of 4" in player.words and "Lesson 1 of" in player.words
    assert not player.app.settings.lessons_done
    player.click("learn", "lesson:1", "speech:next")
    settle(player)
    player.click("speech:back")
    assert "1 of 4" in player.words
    finish(player)
    player.click("speech:again")
    assert "1 of 4" in player.words and "Lesson 1 of" in player.words


def test_a_lesson_is_ticked_once_its_last_step_is_done_even_if_it_is_left_there(launch):
    player = open_lesson(launch, 0)
    run = player.table_scene.run
    while not (run.is_last and "Well done" in player.words):
        assert not player.app.settings.lessons_done
        gesture = player.table_scene.guide.gesture
        player.perform(gesture) if gesture else player.click("speech:next")
        settle(player)
    player.click("learn")
    assert player.app.settings.lessons_done


def test_a_lesson_in_which_nothing_was_done_is_not_ticked(launch):
    player = open_lesson(launch, 1)
    while not player.table_scene.finished:
        player.click("skip")
    assert "Skipped" in player.words and not player.app.settings.lessons_done


def test_a_skipped_challenge_is_not_ticked(launch):
    player = open_lesson(launch, 7)
    while not player.table_scene.finished:
        player.click("skip")
    assert "Skipped" in player.words and not player.app.settings.lessons_done
    player.click("skip", "yes")
    assert player.scene == "Coached"


def test_another_move_than_the_hands_counts_and_the_lesson_goes_on_from_it(launch):
    player = open_lesson(launch, 1)
    player.key(pygame.K_RETURN)
    player.wait(1000)
    player.key(pygame.K_RETURN)
    assert player.table_scene.guide.gesture.target == "cell:-1,2"
    player.drag("bee:0", "cell:1,5")
    settle(player)
    assert player.table_scene.guide.gesture.source == "nectar:1,5"
    player.drag("nectar:1,5", "slot:19")
    assert "Well done" in player.words


def test_nothing_moves_while_a_lesson_is_only_talking(launch):
    player = open_lesson(launch, 1)
    player.drag("bee:0", "cell:-1,2")
    assert "read the card" in player.refusal.message and not player.history


def test_being_told_to_wait_goes_once_the_wait_is_over(launch):
    player = launch("beez")
    at_first_flight(player)
    while player.seat_view.to_move:
        player.perform(player.gesture_for(player.seat_view.legal_moves[0]))
    player.click("hint")
    assert "Wait a moment" in player.refusal.message
    player.await_turn()
    assert player.refusal is None


def test_a_move_that_leaves_no_way_to_the_goal_is_taken_back_at_once(launch):
    player = launch()
    player.click("learn:nectar", "lesson:3")
    run = player.table_scene.run
    while settle(player) or not run.is_last:
        follow_the_hand(player) if run.phase is StepPhase.DOING else player.click("speech:next")
    player.drag("bee:0:0", "cell:4,0")
    player.click("pay:4")
    settle(player)
    assert "That did not bank the 4" in player.words and not run.has_moved


def test_a_legal_move_does_not_pass_for_the_invited_mistake(launch):
    player = open_lesson(launch, 2)
    player.drag("bee:0", "cell:-1,2")
    settle(player)
    assert "That move is allowed" in player.words and not player.history
    player.drag("bee:0", "cell:3,0")
    settle(player)
    assert player.refusal.rule == "no-straight" and player.has("speech:next")


def test_show_the_rule_opens_that_page_and_closing_it_leaves_the_game_as_it_was(launch):
    player = launch("beez")
    at_first_flight(player)
    state = player.session.match.state
    player.drag("bee:0", "cell:0,0")
    assert player.refusal.rule == "distance"
    player.click("callout:rule")
    assert player.app.scenes[-1].page.title == "How far"
    player.wait(60_000)
    player.key(pygame.K_ESCAPE)
    assert player.scene == "Game" and player.session.match.state is state


def ask_for_a_hint(player):
    player.key(pygame.K_h)
    player.wait_for(lambda: player.table_scene.hints.advice)
    player.wait(400)
    return player.table_scene.hints.advice


def test_a_hint_shows_its_move_changes_nothing_and_goes_once_a_move_is_made(launch):
    player = launch("beez")
    at_first_flight(player)
    before, advice = player.history, ask_for_a_hint(player)
    assert advice.why in player.words and player.history == before
    player.perform(player.table_scene.guide.gesture)
    assert str(advice.move) in player.history[len(before) :] and advice.why not in player.words


def test_with_others_at_the_screen_a_hint_warns_first_and_goes_when_the_cards_turn_down(launch):
    player = launch("beez", seats="human,human")
    at_first_flight(player)
    player.click("hint")
    assert "look away" in player.words
    player.click("yes")
    advice = ask_for_a_hint(player)
    player.click(player.spots("card:")[-1])
    assert player.port.covered and advice.why not in player.words


def test_a_tip_comes_once_and_again_for_a_new_group(launch):
    def tip_at_first_flight():
        player = launch("beez", tips=True)
        at_first_flight(player)
        return player, "Tip: Turn, then fly" in player.words

    player, shown = tip_at_first_flight()
    assert shown
    player.click("speech:rule")
    assert player.app.scenes[-1].page.title == "How far"
    player, shown = tip_at_first_flight()
    assert not shown
    player.click("menu", "settings", "afresh", "yes")
    assert tip_at_first_flight()[1]


def test_tips_can_be_switched_off_from_a_tip(launch):
    player = launch("beez", tips=True)
    player.await_turn()
    player.perform(player.gesture_for(player.seat_view.legal_moves[0]))
    player.await_turn()
    player.click("speech:off")
    player = launch("beez", tips=True)
    at_first_flight(player)
    assert "Tip:" not in player.words and not player.app.settings.tips


def test_a_coached_player_who_ponders_is_given_a_hint_unasked(launch):
    player = launch()
    player.click("learn:beez", "lesson:8", "yes")
    player.wait(3000)
    assert player.table_scene.hints.advice is None
    player.wait_for(lambda: player.table_scene.hints.advice)
    player.wait(400)
    player.click("speech:close")
    player.wait(60_000)
    assert not player.has("speech")


def test_hints_keep_to_one_plan_for_as_long_as_it_is_followed(launch, monkeypatch):
    player = launch("nectar")
    player.await_turn()
    while player.view.board.phase != "act":
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    first = ask_for_a_hint(player)
    assert first.then
    with monkeypatch.context() as patch:
        patch.setattr(player.app.worker, "ask", lambda job: pytest.fail("it planned afresh"))
        for made, advice in enumerate(first.then):
            player.make((first, *first.then)[made].move)
            assert ask_for_a_hint(player) == advice


def test_a_hint_that_is_no_longer_wanted_is_cancelled(launch, monkeypatch):
    player = launch("beez")
    player.await_turn()
    monkeypatch.setattr(player.app.worker, "poll", lambda: None)
    player.key(pygame.K_h)
    assert len(player.app.worker._waiting) == 1
    player.make(player.seat_view.legal_moves[0])
    assert not any(isinstance(one.job, HintJob) for one in player.app.worker._waiting)


def test_the_ghost_of_a_tile_that_turns_itself_is_shown_turned(launch, monkeypatch):
    player, angles, rotozoom = (
        launch("honeycombs", "shared", "human,easy", seed=5),
        set(),
        pygame.transform.rotozoom,
    )

    def noting(picture, angle, scale):
        angles.add(angle % 360)
        return rotozoom(picture, angle, scale)

    player.await_turn()
    player.click("hint")
    player.wait_for(lambda: player.table_scene.guide.gesture)
    gesture = player.table_scene.guide.gesture
    sixths = (gesture.turn - player.app.canvas.hotspots[gesture.source].piece.turn) % 6
    monkeypatch.setattr(pygame.transform, "rotozoom", noting)
    for _ in range(15):
        player.wait(100)
    assert gesture.turns_itself and sixths and -60 * sixths % 360 in angles
    assert "Turn it" not in player.words
