"""What the results and the log say of how a game was played."""

import random

import pygame
import pytest
from msgspec.structs import replace

from hivegames.bots.bot import Bot
from hivegames.scenes.saved.listing import listing
from tests.saves.listed import entries

GAMES = [
    ("honeycombs", "race"),
    ("honeycombs", "shared"),
    ("beez", None),
    ("nectar", None),
    ("apiary", None),
]


def end_early(player):
    player.click("menu", "end", "yes")
    player.await_results()


def play_a_move(player):
    player.await_turn()
    player.session.play(0, player.seat_view.legal_moves[0])
    player.wait(100)


@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_nobody_wins_a_game_that_is_ended_early(launch, game, variant):
    player = launch(game, variant)
    play_a_move(player)
    end_early(player)
    assert "Ended early, with no winner" in player.words
    assert "Easy bot" in player.words
    assert "win!" not in player.words and "wins" not in player.words
    assert player.session.save_now() is None
    assert listing(entries()[0]).standing.startswith("Known deal: Ended early at ")


def test_a_nectar_player_who_has_reached_the_target_still_wins_if_the_rest_stop(launch):
    player = launch("nectar", "multiplayer", "human,easy,easy,easy")
    match = player.session.match
    match.state = replace(match.state, board=replace(match.state.board, finished=(2,)))
    end_early(player)
    assert "Mallow wins!" in player.words


@pytest.mark.parametrize(("game", "variant"), GAMES)
def test_the_results_count_hints_across_a_restart(launch, game, variant):
    player = launch(game, variant)
    player.await_turn()
    player.click("hint")
    player.key(pygame.K_h)  # The same hint again.
    play_a_move(player)
    player.session.save_now()
    player = launch()
    player.click("resume")
    end_early(player)
    assert player.words.count("1 hint") == 1


def test_hammering_space_stops_at_the_results(launch):
    player = launch("honeycombs", "race")
    player.await_turn()
    player.key(pygame.K_SPACE)
    player.session.stop()
    for _ in range(30):
        player.wait(300)
        player.key(pygame.K_SPACE)
    assert player.scene == "Results"
    player.wait(1100)
    player.key(pygame.K_SPACE)
    assert player.scene == "Game"


@pytest.mark.parametrize("button", ["rematch", "title"])
def test_clicks_that_were_hurrying_the_bots_stop_at_the_results(launch, button):
    player = launch("beez")
    play_a_move(player)
    player.session.stop()
    player.wait_for(lambda: player.scene == "Results", step=2000)
    for _ in range(10):
        player.wait(400)
        player.click(button)
    assert player.scene == "Results"
    player.wait(1100)
    player.click(button)
    assert player.scene != "Results"


def test_a_tip_leaves_the_focus_alone_in_a_race(launch):
    player = launch("honeycombs", "race", tips=True)
    player.key(pygame.K_SPACE)
    player.await_turn()
    assert player.table_scene.coach.tip
    assert player.app.controls.pointers["keyboard"].over.piece


def test_the_bar_of_a_paused_race_promises_no_countdown(launch, monkeypatch):
    player = launch("honeycombs", "race")
    player.await_turn()
    leads = set()  # What lies under a dialog is not among the player's words.
    monkeypatch.setattr("hivegames.scenes.play.bar._draw_prompt", lambda *a: leads.add(a[2].lead))
    player.click("menu")
    assert "The race is paused." in leads
    assert "Get ready." not in leads


@pytest.mark.parametrize(("game", "variant"), GAMES[1:])
def test_the_log_tells_when_a_bot_has_played_for_a_person(launch, game, variant):
    player = launch(game, variant, "human,human")
    seat = player.port.seat
    whose = player.session.seats[seat].whose
    player.click("menu")
    player.choose(f"kind:{seat}", "easy")
    player.click("resume")
    player.wait_for(lambda: player.history)
    player.session.save_now()
    player = launch()
    player.click("resume")
    told = [turn.did(None, terse=True) for turn in player.table_scene.log.turns]
    assert f"The easy bot plays {whose} seat from here." in told[0]
    assert sum("seat from here" in words for words in told) == 1


@pytest.mark.parametrize("bot_moves", [False, True])
def test_a_seat_has_changed_hands_only_if_the_bot_moved(launch, bot_moves):
    player = launch("honeycombs", "shared", "human,human")
    seat = player.port.seat
    player.session.hand_over(seat, "easy")
    player.wait_for(lambda: player.history or not bot_moves)
    player.session.hand_over(seat, "human")
    end_early(player)
    assert ("A person and a bot" in player.words) == bot_moves


def test_the_list_of_games_says_how_many_hints_a_winner_took(launch):
    player = launch("honeycombs", "shared")
    player.await_turn()
    player.click("hint")
    session = player.session
    while session.match.result is None:
        seat = session.match.to_move[0]
        level = "random" if seat else "hard"
        bot = Bot(session.pack.spec, session.pack.components, level)
        session.play(seat, *bot.plan(session.match.seat_view(seat), random.Random(0)))
    session.save_now()
    assert listing(entries()[0]).standing.startswith("Known deal: You won with 1 hint, ")


@pytest.mark.parametrize("last", ["human", "hard"])
def test_a_person_whose_seat_a_bot_has_played_wins_with_its_help(launch, last):
    player = launch("honeycombs", "shared", "human,random")
    session = player.session
    session.hand_over(0, "hard")
    player.wait_for(lambda: session.match.result, step=2000)
    session.hand_over(0, last)
    player.await_results()
    assert "You win, with a bot’s help" in player.words
    session.save_now()
    assert "You won with a bot’s help, " in listing(entries()[0]).standing
