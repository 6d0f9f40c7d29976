"""Nim in the window, by input events."""

import pytest

import hivegames
from hivegames import catalogue
from tests.saves.listed import entries


@pytest.fixture
def player(launch):
    """At a new game against the hard bot, reached from the title, with the first move."""
    player = launch()
    assert player.spots("play:") == [f"play:{game}" for game in catalogue.GAMES]
    player.check_text()
    player.click("play:nim")
    player.choose("kind:1", "hard")
    player.choose("first", 0)
    player.check_text()
    player.click("start")
    player.await_turn()
    return player


def test_a_counter_is_taken_by_a_drag_or_by_two_clicks(player):
    player.drag("counter:3:4", "bowl")
    player.await_turn()
    player.click("counter:2:0" if player.view.board.heaps[1] < 4 else "counter:2:1", "bowl")
    assert player.history[0] == "take 2 from 3" and player.history[2].endswith("from 2")
    player.check_text()
    player.click("log")
    assert "took 2 counters from heap 3." in player.words


def test_too_many_are_refused_with_a_way_to_the_rule(player):
    player.drag("counter:3:0", "bowl")
    assert (player.refusal.rule, player.history) == ("how-many", [])
    assert "a move takes from 1 to 3 counters" in player.words.lower()
    player.click("callout:rule")
    assert "13 counters, in heaps of 3, 4 and 6" in player.words


def test_hints_beat_the_hard_bot_and_lead_to_the_results(player):
    hints = player.table_scene.hints
    while player.session.match.result is None:
        player.click("hint")
        player.wait_for(lambda: hints.advice)
        player.wait(400)
        assert "no winning move" in player.words
        player.perform(player.table_scene.guide.gesture)
        player.await_turn()
    player.await_results()
    assert "You win" in player.words and "The last counter" in player.words
    player.check_text()


def test_a_game_is_saved_and_resumed(player, launch):
    player.drag("counter:1:2", "bowl")
    player.await_turn()
    view, history = player.view, player.history
    player = launch()
    assert "Continue: Nim" in player.words
    (entry,) = entries()
    assert [move.text for move in hivegames.load_match(entry.path).history] == history
    player.click("resume")
    assert (player.view, len(player.history)) == (view, 2)
