"""The title, the setup, the menu and the settings, for every game."""

import re

import pygame
import pytest

from hivegames import catalogue
from tests.quick import some

every_game = pytest.mark.parametrize("game", catalogue.GAMES)


@pytest.mark.parametrize("size", [(1280, 720), (1366, 690), (800, 1000), (3840, 2160)])
def test_the_title_offers_each_game_in_the_catalogue(launch, size):
    player = launch(size=size)
    assert player.spots("play:") == [f"play:{game}" for game in catalogue.GAMES]
    player.check_text()
    player.click("quit")
    assert not player.app.running


@every_game
def test_every_variant_starts_with_a_full_table_and_can_be_scored_as_it_stands(launch, game):
    for variant in some(catalogue.spec(game).variants[::-1], 3):
        player = launch()
        player.click(f"play:{game}")
        if len(catalogue.spec(game).variants) > 1:
            player.click(f"variant:{variant.name}")
        while len(player.spots("kind:")) < variant.players[-1]:
            player.click("add-bot")
        player.check_text()
        player.click("start")
        player.await_turn()
        assert len(player.session.seats) == variant.players[-1]
        player.check_text()
        player.click("menu")
        player.check_text()
        player.click("end", "yes")
        player.await_results()
        assert player.session.match.result.ending == "stopped"
        player.check_text()
        player.click("title")
        assert player.scene == "Title"


def test_the_setup_is_remembered_from_one_run_to_the_next(launch):
    player = launch()
    player.click("play:honeycombs", "add-bot", "more", "tiles:13", "help:0:fit", "name:0")
    player.type("Zoë")
    player.choose("colour:0", "mint")
    player.choose("kind:2", "hard")
    player.click("start")

    player = launch()
    player.click("play:honeycombs", "start")
    seats = player.session.seats
    assert (seats[0].name, seats[0].colour, seats[2].kind) == ("Zoë", "mint", "hard")
    assert len(player.view.tray) == 13 and player.port.help(0) == "fit"


@pytest.mark.parametrize("name", ["{0} %s <b>", "蜜蜂", "نحلة", "W" * 60, "a\u200b\tb"])
def test_any_name_is_shown_as_text_and_kept_within_its_room(launch, name):
    player = launch()
    player.click("play:honeycombs", "variant:shared", "name:0")
    player.type(name)
    player.click("start")
    player.await_turn()
    assert name[0] in player.words
    player.check_text(shortened=True)


def test_settings_take_effect_and_are_kept(launch):
    player = launch()
    player.click("settings", "sound", "speed:fast", "reduced_motion")
    player.check_text()
    player.click("done")
    app = launch().app
    assert (app.sounds.volume, app.motion.slowness, app.motion.reduced) == (0, 0.5, True)


def test_damaged_settings_are_told_on_screen_and_the_game_goes_on(launch, home):
    (home / "settings.json").write_text("{oops")
    player = launch()
    assert "Your settings file was damaged" in player.words
    player.click("notice", "play:honeycombs", "start")
    assert player.scene == "Game" and "damaged" not in player.words


def test_the_menu_stops_the_clock(launch):
    player = launch("honeycombs", "race")
    player.await_turn()
    player.key(pygame.K_ESCAPE)
    clock = player.session.clock
    player.wait(60_000)
    player.click("resume")
    assert player.session.clock - clock < 100


@pytest.mark.parametrize("variant", ["race", "shared"])
def test_the_menu_hands_a_seat_to_a_bot_and_back(launch, variant):
    player = launch("honeycombs", variant)
    player.await_turn()
    player.click("menu")
    player.choose("kind:0", "hard")
    player.click("resume")
    player.wait_for(lambda: any(step.seat == 0 for step in player.session.shown.steps))
    player.click("menu")
    player.choose("kind:0", "human")
    player.click("resume")
    player.await_turn()
    made = sum(step.seat == 0 for step in player.session.shown.steps)
    player.wait(20_000)
    assert sum(step.seat == 0 for step in player.session.shown.steps) == made
    assert player.seat_view.seat == 0 and player.seat_view.to_move


def test_the_log_tells_the_game_in_sentences(launch):
    player = launch("honeycombs", "shared", "easy,easy")
    player.wait_for(lambda: len(player.history) >= 2)
    player.click("log")
    assert re.search(r"Marigold began with .* and placed .* Mallow placed ", player.words)
    player.check_text()


def test_setting_a_races_options_keeps_it_a_race_and_the_real_table_turns_no_tile(launch):
    player = launch()
    player.click("play:honeycombs")
    assert player.has("help:0:fit")
    player.click("more", "referee:table")
    player.choose("kind:1", "human")
    assert player.has("side-by-side:True") and not player.has("help:0:fit")
