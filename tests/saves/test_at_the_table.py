"""Autosave, Continue, the list of games and files from elsewhere, by input events."""

import errno
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest

import hivegames
from hivegames import catalogue
from hivegames.scenes.crash_recovery import run_carefully
from hivegames.storage import atomic
from hivegames.storage.saves import library
from hivegames.storage.settings import SettingsFile
from tests.games.honeycombs.hands import build, finish_a_heat, solution
from tests.quick import amount, some
from tests.saves import making
from tests.saves.listed import entries
from tests.saves.making import FIXTURES, UNDER_WAY, edit, saved


def make_moves(player, moves):
    for _ in range(moves):
        player.await_turn()
        before = len(player.history)
        while len(player.history) == before:
            player.perform(player.gesture_for(player.seat_view.legal_moves[0]))
    player.await_turn()
    player.session.autosaver.ready(wait=True)
    player.wait(0)


def only_save():
    (entry,) = entries()
    return entry.path


def drop(player, path):
    player.send(pygame.DROPFILE, file=str(path))
    player.wait(500)


@pytest.mark.parametrize(
    ("game", "variant"),
    [("honeycombs", "shared"), ("beez", None), ("nectar", None), ("apiary", None)],
)
def test_every_move_is_saved_and_the_title_continues_the_game(launch, game, variant):
    player = launch(game, variant)
    for _ in range(3):
        make_moves(player, 1)
        assert [move.text for move in hivegames.load_match(only_save()).history] == player.history
    state, history, story = player.session.match.state, player.history, player.port.story()

    player = launch()
    assert f"Continue: {catalogue.spec(game).title}" in player.words
    assert "Your turn against Marigold" in player.words
    player.check_text()
    player.click("resume")
    assert (player.session.match.state, player.port.story()) == (state, story)
    assert [seat.kind for seat in player.session.seats] == ["human", "easy"]
    player.click("undo", *player.spots("yes"))
    player.click(*player.spots("yes"))
    assert len(player.history) < len(history)
    make_moves(player, 1)
    assert len(hivegames.load_match(only_save()).history) == len(player.history)


def test_a_race_resumes_paused_with_its_clock_and_its_bots_plan(launch):
    player = launch("honeycombs", "race")
    player.await_turn()
    plan = solution(player)
    build(player, plan[:3])
    player.wait(30_000)
    clock, history, logs = player.session.clock, player.history, player.session.heats.logs
    player.click("menu", "leave", "resume")
    player.wait(60_000)
    assert "The race is paused" in player.words and player.port.covered
    assert abs(player.session.clock - clock) < 100
    assert (player.history, player.session.heats.logs) == (history, logs)
    player.click("ready")
    player.await_turn()
    build(player, plan[3:])
    player.click("call")
    player.await_results()
    assert player.session.match.result.winners == (0,)
    player.click("title")
    assert not player.has("resume")
    player.click("games")
    assert "You won" in player.words


def test_a_race_in_turn_keeps_the_first_persons_heat(launch):
    player = launch("honeycombs", "race", "human,human")
    finish_a_heat(player)
    first = player.session.heats.logs[0]
    player = launch()
    player.click("resume")
    assert player.session.racers == [1] and player.session.heats.logs[0] == first
    player.click("ready")
    player.await_results()
    assert player.session.match.result.winners == (0,)


def test_a_new_game_never_overwrites_another_and_each_has_a_picture(launch):
    for seed in (1, 1, 2):
        make_moves(launch("nectar", seed=seed), 2)
    player = launch()
    player.click("games")
    player.wait_for(lambda: len(list(library.folder().glob("*.jpg"))) == 3)
    player.wait(500)
    assert len(player.spots("game:")) == 3
    player.check_text()
    player.click("bin:1", "yes")
    assert len(player.spots("game:")) == 2 and len(list(library.folder().iterdir())) == 6
    player.click("game:1")
    assert player.scene == "Game"


def test_a_seat_that_changed_hands_and_a_coached_game_resume_as_they_were(launch):
    player = launch()
    player.click("learn:beez", "lesson:8", "yes")
    make_moves(player, 1)
    player.click("menu")
    player.choose("kind:1", "human")
    player.click("yes")
    player = launch()
    player.click("resume")
    assert player.scene == "Coached"
    assert [(s.name, s.kind) for s in player.session.seats] == [
        ("Amber", "human"),  # With company, nobody is "You".
        ("Marigold", "human"),
    ]


def test_save_as_takes_a_name_without_a_click(launch, tmp_path):
    make_moves(player := launch("nectar"), 1)
    player.app.settings.last_folder = str(tmp_path)
    player.click("menu", "save-as")
    player.type("Copy")
    player.key(pygame.K_RETURN)
    assert hivegames.load_match(tmp_path / "Copy.hivesave").history


@pytest.mark.parametrize("source", ["replay", "file"])
def test_save_and_leave_keeps_a_game_that_has_only_just_been_taken_up(launch, tmp_path, source):
    make_moves(player := launch("nectar"), 1)
    if source == "replay":
        player.click("menu", "replay")
        player.key(pygame.K_END)
        player.click("flag", "yes")
    else:
        (file := tmp_path / "copy.hivesave").write_bytes(only_save().read_bytes())
        drop(player := launch(), file)
    player.click("menu", "leave")
    assert len(list(entries())) == 2


def test_save_as_and_open(launch, tmp_path):
    (tmp_path / "games").mkdir()
    player = launch("nectar")
    player.app.settings.last_folder = str(tmp_path)
    make_moves(player, 2)
    history = player.history
    player.click("menu", "save-as", "folder:games", "name")
    player.type("a/b")
    player.click("save")
    assert "Choose another name" in player.words
    player.click("yes", "name")
    player.type("Zoë’s game")
    player.check_text(shortened=True)
    player.key(pygame.K_RETURN)
    file = tmp_path / "games" / "Zoë’s game.hivesave"
    copy = file.read_bytes()
    player.click("yes", "save-as", f"file:{file.name}", "save")
    assert "Replace that file?" in player.words

    player = launch()
    player.click("games", "open", f"file:{file.name}")
    assert player.history == history
    make_moves(player, 1)
    assert file.read_bytes() == copy and len(list(entries())) == 2


@pytest.mark.parametrize("fixture", some(UNDER_WAY, 4), ids=lambda path: path.name)
def test_a_dropped_file_opens_and_plays_on(launch, fixture):
    player = launch()
    drop(player, fixture)
    assert player.history == [move.text for move in hivegames.load_match(fixture).history]
    player.click(*player.spots("ready"))
    make_moves(player, 1)
    drop(player, fixture)
    assert "Leave this game?" in player.words


@pytest.mark.parametrize(
    ("glow", "auto_turn", "shown"),
    [
        (True, True, "Full guidance"),
        *amount([], [(False, True, "Turn to fit"), (False, False, "No help")]),
        (True, False, "Cells that fit glow"),
    ],
)
def test_a_race_of_version_1_keeps_its_help(launch, tmp_path, glow, auto_turn, shown):
    path = Path(shutil.copy(making.fixture("honeycombs-race"), tmp_path))
    edit(path, lambda plain: plain["company"]["choices"].update(glow=glow, auto_turn=auto_turn))
    player = launch()
    drop(player, path)
    player.click("ready")
    player.await_turn()
    player.click(f"tile:{player.view.tray[0]}")
    assert shown in player.words and bool(player.app.controls.lit) == glow
    assert player.table_scene.table.input.turns_to_fit == auto_turn


def test_a_match_saved_from_python_opens_with_a_person_in_every_seat(launch, tmp_path):
    match = saved(path := tmp_path / "race.hivesave", "honeycombs", 3)
    player = launch()
    drop(player, path)
    player.click("ready")
    player.await_turn()
    assert player.session.people == [0, 1] and list(player.view.tray) == match.view(0)["tray"]


def test_moves_that_no_longer_replay_leave_play_and_the_log(launch):
    make_moves(launch("nectar"), 3)
    player = launch()
    edit(only_save(), lambda plain: plain["moves"][0].update(text="comb z"))
    player.click("resume")
    assert "no longer replay" in player.words
    player.click("notice", "undo")
    assert "cannot be taken back" in player.refusal.message
    player.click("log")
    assert "rolled" in player.words
    player.click("log:close")
    make_moves(player, 1)


def test_a_damaged_save_falls_back_on_the_last_good_copy_and_is_kept(launch):
    player = launch("nectar")
    make_moves(player, 3)
    history, path = player.history, only_save()
    launch()
    path.write_bytes(damaged := path.read_bytes()[:900])
    player = launch()
    player.click("resume")
    (kept,) = library.folder().glob("*.damaged-*")
    assert "was damaged" in player.words and kept.name in player.words
    assert kept.read_bytes() == damaged and player.history == history[:-1]
    player.check_text()


def test_a_save_from_a_newer_version_is_refused_by_name_and_left_alone(launch):
    make_moves(launch("nectar"), 2)
    launch()
    edit(path := only_save(), lambda plain: plain.update(version=plain["version"] + 1))
    files = {file: file.read_bytes() for file in library.folder().iterdir()}
    player = launch()
    assert not player.has("resume")
    player.click("games", "game:0")
    assert path.name in player.words and "newer Hive Games" in player.words
    assert {file: file.read_bytes() for file in library.folder().iterdir()} == files


def test_on_a_full_disk_play_goes_on_under_a_warning_until_there_is_room(launch, monkeypatch):
    player = launch("nectar")
    make_moves(player, 1)
    good = only_save().read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        make_moves(player, 1)
        assert "not being saved" in player.words
        player.click("notice", "warn")
        assert "No space left" in player.words
        player.click("yes")
        make_moves(player, 1)
        assert "Not saved" in player.words and only_save().read_bytes() == good
        player.check_text()
        player.send(pygame.WINDOWCLOSE)
        assert player.app.running and "it will be lost" in player.words
        player.click("no", "menu", "leave", "no", "resume")
    make_moves(player, 1)
    assert not player.has("warn")
    assert len(hivegames.load_match(only_save()).history) == len(player.history)
    player.send(pygame.WINDOWCLOSE)
    assert not player.app.running, "there is nothing to lose, so nothing is asked"


def test_a_folder_that_cannot_be_written_gives_the_warning(launch, home):
    (home / "saves").touch()  # A file in the way stops even root.
    player = launch("nectar")
    make_moves(player, 2)
    assert player.has("warn")


def test_saving_is_off_the_drawing_path(launch, monkeypatch):
    write, threads = atomic.write, set()

    def spy(path, *rest, **more):
        threads.add(threading.current_thread())
        write(path, *rest, **more)

    player = launch("nectar")
    monkeypatch.setattr(atomic, "write", spy)
    make_moves(player, 2)
    assert threads and threading.main_thread() not in threads


def test_a_game_that_another_copy_is_playing_goes_on_as_a_copy(launch):
    library.folder().mkdir()
    path = Path(shutil.copy(next(f for f in FIXTURES if "nectar" in f.name), library.folder()))
    before = path.read_bytes()
    code = (
        "import sys, pathlib; from hivegames.storage.saves.autosaver import Autosaver;"
        "k = Autosaver(pathlib.Path(sys.argv[1])); print(k.claim(), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code, path], **pipes) as other:
        assert other.stdout.readline() == "True\n"
        player = launch()
        player.click("games", "bin:0", "yes", "notice", "game:0")
        assert "open in another window" in player.words
        player.click("notice")
        make_moves(player, 1)
        other.communicate("\n")
    assert path.read_bytes() == before and len(list(entries())) == 2


def test_two_copies_keep_each_others_settings():
    one, other = SettingsFile(), SettingsFile()
    one.settings.volume, one.settings.lessons_done["beez"] = 10, ["flying"]
    other.settings.speed, other.settings.lessons_done["beez"] = "fast", ["storing"]
    for file in (one, other, one):
        file.save()
    settings = SettingsFile().settings
    assert (settings.volume, settings.speed) == (10, "fast")
    assert settings.lessons_done == {"beez": ["flying", "storing"]}
    one.settings.lessons_done = {}
    one.save()
    assert SettingsFile().settings.lessons_done == {}


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(launch, home, monkeypatch):
    player = launch("nectar")
    make_moves(player, 2)
    history, app = player.history, player.app

    def broken(canvas):
        raise ZeroDivisionError("planted")

    monkeypatch.setattr(player.table_scene.table, "draw", broken)
    monkeypatch.setattr(
        app.scenes[0], "uncovered", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    app.redraw()
    run_carefully(app)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: planted" in log.read_text()
    assert "something went wrong" in player.words and log.name in player.words
    player.check_text()
    player = launch()
    player.click("resume")
    assert player.history == history
