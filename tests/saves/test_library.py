"""The user's folder of games, and the files that lie outside it."""

import errno
import os
import shutil

import pytest

import hivegames
from hivegames import catalogue
from hivegames.storage.saves import library
from hivegames.storage.saves.lock import SaveLock
from tests.saves.listed import entries
from tests.saves.making import FIXTURES, saved
from tests.saves.test_at_the_table import drop, make_moves, only_save

NECTAR = next(path for path in FIXTURES if path.name == "nectar.hivesave")


@pytest.fixture
def folder():
    library.folder().mkdir()
    return library.folder()


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("way", ["dropped", "symbolic link", "hard link"])
def test_a_file_from_elsewhere_is_never_changed(launch, tmp_path, folder, way, damaged):
    path = outside = tmp_path / "game.hivesave"
    outside.write_bytes(NECTAR.read_bytes()[: 900 if damaged else None])
    shutil.copy(NECTAR, library.previous(outside))
    if way != "dropped":
        path = folder / outside.name
        for name in os.listdir(tmp_path):  # noqa: PTH208
            (os.link if way == "hard link" else os.symlink)(tmp_path / name, folder / name)
    before, player = contents(tmp_path), launch()
    player.click("games")
    player.wait(500)  # Thumbnails are drawn.
    drop(player, path)
    assert ("was damaged" in player.words) == damaged
    player.click(*player.spots("notice"))
    make_moves(player, 2)
    launch()
    assert contents(tmp_path) == before
    assert path.is_symlink() == (way == "symbolic link")


def test_no_damaged_copy_is_overwritten(folder):
    path = folder / "game.hivesave"
    shutil.copy(NECTAR, library.previous(path))
    for damage in (b"first", b"second"):
        path.write_bytes(damage)
        library.open_save(path, catalogue.spec)
    kept = [file.read_bytes() for file in sorted(folder.glob("*.damaged-*"))]
    assert kept == [b"first", b"second"]
    assert path.read_bytes() == library.previous(path).read_bytes() == NECTAR.read_bytes()


def test_a_damaged_save_that_cannot_be_set_aside_is_not_played_over(launch, folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (path := folder / "game.hivesave").write_bytes(b"damaged")
    shutil.copy(NECTAR, library.previous(path))
    player = launch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.click("resume")
        player.session.autosaver.ready(wait=True)
    while player.has("notice"):
        player.click("notice")
    make_moves(player, 2)
    assert path.read_bytes() == b"damaged"
    assert library.previous(path).read_bytes() == NECTAR.read_bytes()


def test_resume_and_the_list_go_by_the_saves_own_times(launch, folder):
    latest_first = [
        folder / f"{name}.hivesave"
        for name in ("a", "b", "nectar-2021-03-01-090000-0a", "nectar-2020-12-31-235959-ff", "z")
    ]
    for path in latest_first[2:]:
        shutil.copy(NECTAR, path)
    saved(latest_first[1], "beez")
    saved(latest_first[0], "apiary")
    for place, path in enumerate(latest_first):
        os.utime(path, (2e9 + place, 2e9 + place))
    assert [entry.path for entry in entries()] == latest_first
    player = launch()
    assert "Continue: Apiary" in player.words
    player.click("games")
    assert "1 Mar 2021, 09:00" in player.words and "1970" not in player.words


def test_the_lock_is_taken_again_after_the_users_folder_is_deleted(launch, home):
    player = launch("nectar")
    make_moves(player, 1)
    shutil.rmtree(home)
    make_moves(player, 1)
    assert len(hivegames.load_match(only_save()).history) == len(player.history)
    assert not SaveLock(only_save()).take()


def test_a_game_whose_lock_has_passed_to_another_window_goes_on_as_a_copy(launch):
    player = launch("nectar")
    make_moves(player, 1)
    path, before = only_save(), only_save().read_bytes()
    path.with_suffix(".lock").unlink()
    other = SaveLock(path)
    assert other.take()
    make_moves(player, 1)
    assert len(hivegames.load_match(entries()[0].path).history) == len(player.history)
    launch()
    assert path.read_bytes() == before and other.held
    other.close()


@pytest.mark.parametrize("odd", ["\u3000", "\xa0", "\u202f", "\u200d", "\u200e", "\xad"])
def test_the_browser_lists_names_with_odd_spaces_and_marks(launch, tmp_path, odd):
    (inner := tmp_path / f"my{odd}games").mkdir()
    shutil.copy(NECTAR, inner / f"our{odd}game.hivesave")
    player = launch()
    player.app.settings.last_folder = str(tmp_path)
    player.click("games", "open", f"folder:{inner.name}")
    assert ("our game" if odd.isspace() else "ourgame") in player.words
    player.click(f"file:our{odd}game.hivesave")
    assert player.scene == "Game"


def test_save_as_refuses_names_that_some_system_cannot_hold(launch, tmp_path, monkeypatch):
    player = launch("nectar")
    player.app.settings.last_folder = str(tmp_path)
    player.click("menu", "save-as")
    for name, cause in {
        "CON": "keeps the name CON",
        "nul.txt": "keeps the name NUL",
        "com1 .hivesave": "keeps the name COM1",
        "LPT²": "keeps the name LPT²",
        "game.": "ends in a dot",
        "🐝" * 60: "too long",
    }.items():
        player.click("name")
        player.type(name)
        player.click("save")
        assert cause in player.words
        player.click("yes")
    player.click("name")
    player.type("Conrad v. Nul")
    player.click("save")
    assert [path.name for path in tmp_path.iterdir()] == ["Conrad v. Nul.hivesave"]
