"""With saving made to fail, every way out of a game asks first."""

import errno
import os
from unittest import mock

import pygame
import pytest

import hivegames
from hivegames import catalogue
from hivegames.scenes.crash_recovery import recover
from hivegames.storage.packs.new_pack import write_pack
from tests.quick import pairings
from tests.saves.making import fixture
from tests.saves.test_at_the_table import drop, make_moves, only_save


@pytest.fixture
def disk(monkeypatch):
    """A list that holds something for as long as the disk is full."""
    full, fsync = [True], os.fsync

    def flush(descriptor):
        if full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", flush)
    return full


def drop_a_pack(player, folder):
    with mock.patch("os.fsync"):  # It comes from another disk.
        pack = write_pack(catalogue.spec("beez"), folder / "pack").parent
    drop(player, pack)


def close_the_window(player, _):
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT) * 2:  # As SDL tells a double click on the cross.
        player.send(kind)


# Each with the scene that it leads to, or None if it ends the program.
AT_ANY_TIME = {
    "close": (close_the_window, None),
    "quit": (lambda player, _: player.send(pygame.QUIT), None),
    "drop a save": (lambda player, _: drop(player, fixture("beez")), "Game"),
    "drop a pack": (drop_a_pack, "Setup"),
}
IN_PLAY = AT_ANY_TIME | {
    "leave": (lambda player, _: player.click("menu", "leave"), "Title"),
    "play on": (lambda player, _: player.click("menu", "replay", "flag", "yes"), "Game"),
}
AT_THE_RESULTS = AT_ANY_TIME | {
    "rematch": (lambda player, _: player.click("rematch"), "Game"),
    "rematch by key": (lambda player, _: player.key(pygame.K_RETURN), "Game"),
    "setup": (lambda player, _: player.click("setup"), "Setup"),
    "title": (lambda player, _: player.click("title"), "Title"),
    "play on": (lambda player, _: player.click("replay", "flag", "yes"), "Game"),
}
AFTER_COACHING = {
    "play for real": (lambda player, _: player.click("setup"), "Setup"),
    "lessons": (lambda player, _: player.click("lessons"), "Learn"),
    "title": (lambda player, _: player.click("title"), "Title"),
}


def finish(player):
    player.click("menu", "end", "yes")
    player.await_results()
    player.wait(1000)


def check_way_out(player, way, folder):
    (leave, lands_on), game = way, player.table_scene
    leave(player, folder)
    assert player.scene == "UnsavedDialog" and "it will be lost" in player.words
    assert player.app.running and game in player.app.scenes
    player.check_text()
    player.click("yes")
    if lands_on is None:
        assert not player.app.running
    else:
        assert player.scene == lands_on and game not in player.app.scenes


@pytest.mark.parametrize("way", IN_PLAY)
def test_in_play(launch, disk, tmp_path, way):
    make_moves(player := launch("nectar"), 1)
    check_way_out(player, IN_PLAY[way], tmp_path)


@pytest.mark.parametrize("way", AT_THE_RESULTS)
def test_at_the_results(launch, disk, tmp_path, way):
    make_moves(player := launch("nectar"), 1)
    finish(player)
    assert [way.id for way in player.table_scene.ways_on()] == [
        "rematch",
        "review",
        "replay",
        "setup",
        "title",
    ]
    check_way_out(player, AT_THE_RESULTS[way], tmp_path)


@pytest.mark.parametrize("way", AFTER_COACHING)
def test_after_a_coached_game(launch, disk, tmp_path, way):
    player = launch()
    player.click("learn:beez", "lesson:8", "yes")
    make_moves(player, 1)
    finish(player)
    check_way_out(player, AFTER_COACHING[way], tmp_path)


def test_a_race_whose_disk_fills_after_its_last_move(launch, disk, tmp_path):
    disk.clear()
    make_moves(player := launch("honeycombs", "race"), 1)
    disk.append(True)
    check_way_out(player, IN_PLAY["leave"], tmp_path)


def test_staying_keeps_the_game_and_once_there_is_room_it_is_saved_without_a_word(launch, disk):
    make_moves(player := launch("nectar"), 2)
    history = player.history
    player.click("menu", "leave")
    player.key(pygame.K_RETURN)
    assert player.scene == "Menu"
    disk.clear()
    player.click("leave")
    assert player.scene == "Title"
    assert [move.text for move in hivegames.load_match(only_save()).history] == history


def test_a_copy_can_be_saved_from_the_question_and_after_a_crash(launch, home, tmp_path):
    (home / "saves").touch()
    make_moves(player := launch("nectar"), 2)
    player.app.settings.last_folder, history = str(tmp_path), player.history
    player.click("menu", "leave", "save-as", "save")
    player.key(pygame.K_ESCAPE)
    assert "nothing is lost" in player.words and "will be lost" not in player.words
    (copy,) = tmp_path.glob("*.hivesave")
    copy.unlink()
    recover(player.app, ZeroDivisionError())
    player.wait(0)
    assert "could not be saved" in player.words and "it is kept" not in player.words
    player.click("yes", "save")
    (copy,) = tmp_path.glob("*.hivesave")
    assert [move.text for move in hivegames.load_match(copy).history] == history


@pytest.mark.parametrize(("game", "size"), pairings(catalogue.GAMES, [(1280, 720), (1366, 690)]))
def test_the_notice_covers_no_button(launch, disk, game, size):
    def check():
        spots = player.app.controls.hotspots
        buttons = [s for s in spots.values() if s.click and s.id not in ("outside", "notice")]
        covered = [s.id for s in buttons if s.rect.colliderect(spots["notice"].rect)]
        assert buttons and not covered

    player = launch(game, seats="human,human", size=size)
    player.click(*player.spots("ready"))
    make_moves(player, 1)
    check()
    player.click("menu")
    check()
    player.click("end", "yes")
    player.await_results()
    assert not player.has("notice"), "there is no playing on, and every way out asks"
    player.app.notify("Some other trouble with a file, which takes a line or so to tell.")
    player.wait(0)
    check()


def test_the_notice_leaves_the_table_and_the_bar_goes_on_telling(launch, disk):
    make_moves(player := launch("nectar", seats="human,human"), 1)
    lies = player.app.controls.hotspots["notice"].rect
    player.wait(5000)
    assert player.app.controls.hotspots["notice"].rect == lies
    player.wait(5000)
    player.wait(5001)  # The notice may have come in the very last frame of the move.
    assert not player.has("notice")
    player.click("warn")
    assert "No space left" in player.words


def test_the_menu_promises_no_save_until_there_is_something_to_save(launch):
    player = launch("nectar", seats="human,human")
    player.click("menu")
    assert "Save and leave" not in player.words and "Leave" in player.words
    player.click("resume")
    make_moves(player, 1)
    player.click("menu")
    assert "Save and leave" in player.words
