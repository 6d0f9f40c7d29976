"""What the records make of a game that was not an even one, and what the screen says of it."""

import random

import pytest

from hivegames import catalogue
from tests.players.evening import family, finish, names


def start_racing(player):
    player.wait_for(lambda: player.has("ready"))
    player.click("ready")
    player.await_turn()


def build_and_call(player):
    player.wait(3000)
    for move in catalogue.spec("honeycombs").plan(player.seat_view, "hard", random.Random(0)):
        player.port.play(move)


@pytest.mark.parametrize("tiles", [0, 1])
def test_a_race_that_all_gave_up_is_nobodys_win(launch, tiles):
    player = family(launch, "honeycombs", ["Ann", "Ben"])
    player.click("variant:race", "start")
    for placed in (tiles, 0):
        start_racing(player)
        for move in player.seat_view.legal_moves[:placed]:
            player.make(move)
        player.click("give-up", "yes")
    player.await_results()
    assert "with no winner" in player.words
    assert "not in the records" in player.words and "Wins tonight" not in player.words
    player.click("title", "games")
    assert "Nobody won, −" in player.words
    player.click("back", "players")
    assert player.words.count("No game yet") == 4


def test_a_race_that_a_rival_gave_up_is_won_by_calling(launch):
    player = family(launch, "honeycombs", ["Ann", "Ben"])
    player.click("variant:race", "start")
    start_racing(player)
    build_and_call(player)
    player.wait_for(lambda: player.has("ready"))
    assert "Plays back from 00:00" in player.words
    start_racing(player)
    player.click("give-up", "yes")
    player.await_results()
    assert "Every comb counts as it stood at 00:0" in player.words
    assert "2 new badges" in player.words or "without lifting a tile" in player.words
    player.check_text()
    player.click("title", "players", "person:0")
    assert "1 win in 1 game" in player.words


@pytest.mark.parametrize("rival_has_begun", [False, True])
def test_a_call_wins_nothing_if_the_game_is_ended_before_the_rival_has_raced(
    launch, rival_has_begun
):
    player = family(launch, "honeycombs", ["Ann", "Ben"])
    player.click("variant:race", "start")
    start_racing(player)
    build_and_call(player)
    player.wait_for(lambda: player.has("ready"))
    if rival_has_begun:
        start_racing(player)
    player.click("menu", "end", "yes")
    player.await_results()
    scores = player.session.match.result.scores
    assert scores[0] > 0 > scores[1]
    assert "with no winner" in player.words and "new badge" not in player.words
    player.click("title", "players", "person:0")
    assert player.words.count("No game yet") == 4


def test_a_racer_who_began_ahead_earns_no_badge(launch):
    player = family(launch, "honeycombs", ["Ann", "Ben"])
    player.click("variant:race", "more")
    player.choose("head_start:0", 5)
    player.click("start")
    start_racing(player)
    build_and_call(player)
    start_racing(player)
    player.click("give-up", "yes")
    player.await_results()
    assert "Ann wins" in player.words and "new badge" not in player.words


def test_a_known_deal_earns_no_badge(launch):
    player = family(launch, "honeycombs", ["Ann"])
    player.click("variant:puzzle", "more", "deal")
    player.type("7")
    player.click("start")
    if player.has("ready"):
        player.click("ready")
    player.await_turn()
    build_and_call(player)
    player.await_results()
    assert "A known deal earns no badge" in player.words and "new badge" not in player.words


def test_games_with_a_head_start_fill_the_pages_and_say_who_had_it(launch):
    player = family(launch, "beez", ["Ann", "Ben"])
    player.click("more")
    player.choose("head_start:1", 10)
    player.click("start")
    result = finish(player)
    assert "recorded as a game with help, slow bots or a head start" in player.words
    player.click("title", "games")
    assert "Ben, 10 ahead" in player.words
    player.click("back", "players", "person:1")
    won, lost = (int(result.winners == (seat,)) for seat in (1, 0))
    assert "in 1 game with help or head starts in play" in player.words
    player.check_text()
    player.click("tab:rivals")
    assert f"With help or a head start: {won} win{'s' * (won != 1)}, {lost} loss" in player.words
    player.check_text()


def test_a_finished_game_has_its_players_new_names_and_leads_back_to_their_setup(launch):
    player = family(launch, "beez")
    player.click("start")
    finish(player)
    player.click("title", "play:beez", "person:1", "person:2", "back")
    player.click("players", "person:2", "change")
    player.type("Cyril")
    player.click("done", "back", "games")
    assert "Cyril" in player.words
    player.click("resume:0")
    player.await_results()
    player.click("setup", "start")
    assert names(player) == ["Ann", "Ben", "Cyril"]
