"""The settings file never stops the program, and never loses what a person chose."""

import errno
import os
from pathlib import Path

import pytest

from hivegames.files.settings import Choices, SeatChoice, Settings, SettingsFile

# Players have files like this one. Never edit it: a new format gets a sample of its own.
VERSION_1 = """{
  "version": 1, "volume": 35, "muted": true, "speed": "fast",
  "reduced_motion": true, "full_screen": true,
  "setups": {
    "honeycombs": {
      "variant": "race",
      "seats": [
        {"kind": "team", "colour": "mint", "name": "Red, Blue", "options": {"head_start": 3}},
        {"kind": "hard", "colour": "coral", "name": "", "options": {}}
      ],
      "options": {"race": {"tiles": 13, "rounds": 3, "referee": "table"}},
      "glow": false, "auto_turn": false, "open_hands": true, "slow_bots": true, "races_first": 1
    }
  }
}"""
CHOSEN = Settings(
    volume=35,
    muted=True,
    speed="fast",
    reduced_motion=True,
    full_screen=True,
    setups={
        "honeycombs": Choices(
            "race",
            [
                SeatChoice("team", "mint", "Red, Blue", {"head_start": 3}),
                SeatChoice("hard", "coral"),
            ],
            {"race": {"tiles": 13, "rounds": 3, "referee": "table"}},
            glow=False,
            auto_turn=False,
            open_hands=True,
            slow_bots=True,
            races_first=1,
        )
    },
)


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("HIVEGAMES_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def saved(settings):
    file = SettingsFile()
    file.settings = settings
    file.save()
    return file


def opened():
    file = SettingsFile()
    return file.settings, file.notice


def test_a_first_run_has_the_defaults_and_writes_nothing(tmp_path):
    assert opened() == (Settings(), None)
    assert not list(tmp_path.iterdir())


def test_every_setting_survives_a_round_trip(path):
    assert saved(CHOSEN).notice is None
    assert opened() == (CHOSEN, None)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_version_1_file_keeps_opening(path, encoding):
    path.write_text(VERSION_1, encoding)
    assert opened() == (CHOSEN, None)


def test_missing_keys_take_their_defaults_and_unknown_keys_are_ignored(path):
    path.write_text('{"version": 1, "volume": 5, "flavour": "heather"}')
    assert opened() == (Settings(volume=5), None)


def test_names_and_folders_may_be_in_any_script(tmp_path, monkeypatch):
    home = tmp_path / "蜂の巣" / "улей"
    monkeypatch.setenv("HIVEGAMES_HOME", str(home))
    seats = [SeatChoice("human", "sky", name) for name in ("пчела", "蜜蜂", "نحلة", "🐝")]
    settings = Settings(setups={"honeycombs": Choices("shared", seats)})
    saved(settings)
    assert opened() == (settings, None)
    assert "蜜蜂" in (home / "settings.json").read_text("utf-8")


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(b"", id="empty"),
        pytest.param(VERSION_1[:200].encode(), id="cut-short"),
        pytest.param(VERSION_1.encode("utf-16"), id="utf-16"),
        pytest.param(VERSION_1.encode().replace(b"Red", b"R\xe9d"), id="latin-1"),
        pytest.param(b"[]", id="a-list"),
        pytest.param(b'{"volume": 5}', id="no-version"),
        pytest.param(b'{"version": 1, "volume": 101}', id="out-of-range"),
        pytest.param(b'{"version": 1, "speed": "warp"}', id="no-such-choice"),
        pytest.param(b'{"version": 1, "x": ' + b"[" * 100_000, id="deeply-nested"),
    ],
)
def test_a_damaged_file_is_set_aside(path, damaged):
    path.write_bytes(damaged)
    kept = path.with_name("settings.damaged.json")
    file = SettingsFile()
    assert file.settings == Settings()
    assert str(kept) in file.notice
    file.save()
    assert kept.read_bytes() == damaged
    assert opened() == (Settings(), None)


def test_a_newer_version_is_left_alone(path):
    newer = '{"version": 2, "volume": {"music": 10}}'
    path.write_text(newer)
    file = SettingsFile()
    assert file.settings == Settings()
    assert "newer version" in file.notice
    file.save()
    assert path.read_text() == newer
    assert list(path.parent.iterdir()) == [path]


def test_an_unreadable_file_is_left_alone(path):
    path.mkdir()
    assert "cannot be read" in saved(CHOSEN).notice
    assert path.is_dir()


def test_an_unwritable_folder_gives_a_notice(tmp_path, monkeypatch):
    # A file in the way stops even root, as permissions would not.
    (tmp_path / "file").touch()
    home = tmp_path / "file" / "home"
    monkeypatch.setenv("HIVEGAMES_HOME", str(home))
    assert saved(CHOSEN).notice.startswith(f"Settings cannot be saved in {home} (")


def test_a_full_disk_leaves_the_old_file_whole(path, monkeypatch):
    saved(CHOSEN)
    write = Path.write_bytes

    def write_half(self, data):
        write(self, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "cannot be saved" in saved(Settings(volume=1)).notice
    assert opened() == (CHOSEN, None)
    assert list(path.parent.iterdir()) == [path]
