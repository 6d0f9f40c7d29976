"""The list of games: its filters, deleting many, and its index."""

import shutil

import pytest

from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from tests.players.evening import enter
from tests.saves.listed import entries
from tests.saves.making import fixture


def begin(player, game, *clicks):
    player.click(f"play:{game}", *clicks, "start")
    player.await_turn()
    player.port.play(player.seat_view.legal_moves[0])
    player.click("menu", "leave")


@pytest.fixture
def three_games(launch):
    player = launch()
    player.click("players")
    enter(player, "Ann", "Ben")
    player.click("back")
    begin(player, "beez", "person:0")
    begin(player, "nectar", "person:1")
    player.click("play:beez", "person:0", "add-guest", "name:1")
    player.type("Gran")
    player.click("back")
    begin(player, "beez")
    player.click("games")
    return player


def test_the_list_names_the_players_and_is_filtered_by_game_and_person(three_games):
    player = three_games
    assert "Ben Gran" in player.words and "Ann Marigold" in player.words
    player.check_text()
    for dropdown, value, games in (
        ("of-game", "beez", 2),
        ("of-person", "Ann", 1),
        ("of-game", "", 2),
        ("of-person", "Gran", 1),
        ("of-game", "apiary", 0),
    ):
        player.choose(dropdown, value)
        assert len(player.spots("game:")) == games


def test_many_are_deleted_at_once_but_none_that_is_unlisted_or_open_elsewhere(three_games):
    player, held = three_games, Autosaver(entries()[0].path)
    player.click("several", "game:1", "delete", "no")
    player.choose("of-game", "beez")
    assert "Delete 0" in player.words and held.claim()
    player.click("all", "delete", "yes")
    assert "another window" in player.words
    assert [entry.header.game for entry in entries()] == ["beez", "nectar"]
    held.close()


def test_with_many_saves_a_frame_reads_only_a_few_and_none_is_read_twice(launch, home, monkeypatch):
    (home / "saves").mkdir()
    for number in range(300):
        shutil.copy(fixture("beez"), home / "saves" / f"{number}.hivesave")
    read, entry = [], library.entry
    monkeypatch.setattr(library, "entry", lambda path: read.append(path) or entry(path))
    player = launch()
    assert len(read) < 300 and player.has("resume")
    player.wait_for(lambda: player.app.saves.is_checked, step=10)
    player = launch()
    player.click("settings", "done", "games")
    player.wait_for(lambda: player.app.saves.is_checked, step=10)
    assert len(read) == 300 and "Page 1 of 50" in player.words

    (home / "saves" / "7.hivesave").unlink()
    shutil.copy(fixture("apiary-finished"), home / "saves" / "8.hivesave")
    player.click("back", "games")
    player.wait_for(lambda: player.app.saves.is_checked, step=10)
    player.click("several")
    assert len(read) == 301 and "Choose all 298" in player.words
