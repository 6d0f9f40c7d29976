"""The settings file never stops the program, and never loses what a person chose."""

import errno
import json
import os
from pathlib import Path

import msgspec
import pytest

from hivegames import catalogue
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.settings import Choices, SeatChoice, Settings, SettingsFile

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_version_1_file_keeps_opening(path, encoding):
    path.write_text(VERSION_1, encoding)
    assert opened() == (CHOSEN, None)


@pytest.mark.parametrize(
    ("variant", "glow", "auto_turn", "level"),
    [
        ("race", True, True, "none"),
        ("puzzle", True, True, "none"),
        ("shared", True, True, "full"),
        ("shared", False, True, "fit"),
        ("shared", False, False, "none"),
    ],
)
def test_of_version_1s_help_only_the_shared_comb_keeps_any(path, variant, glow, auto_turn, level):
    plain = json.loads(VERSION_1)
    plain["setups"]["honeycombs"] |= {"variant": variant, "glow": glow, "auto_turn": auto_turn}
    plain["setups"]["beez"] = {"variant": "standard", "seats": [], "glow": False}
    path.write_text(json.dumps(plain))
    for _ in ("as it was", "as it is written back"):
        file = SettingsFile()
        form = Form(load_pack(catalogue.spec("honeycombs")), file.settings.setups["honeycombs"])
        form.choices.options.clear()  # The sample's referee would allow no help.
        assert (form.help_of(0), file.notice) == (level, None)
        assert not file.settings.setups["beez"].glow
        file.save()
    assert json.loads(path.read_text())["version"] == 2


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
        pytest.param(b"\x81\xd8\x00", id="no-text"),
        pytest.param(b"[]", id="a-list"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-be"])
@pytest.mark.parametrize("name", ["é", "Zoë", "ÅÄÖ åäö ÉÈÊ", "蜜蜂"])
def test_a_short_file_with_many_accents_is_not_misread(path, name, encoding):
    name = name.encode(encoding, "replace").decode(encoding)
    path.write_text(f'{{"version":1,"packs":["/a/{name}","{name}","{name}"]}}', encoding)
    assert opened() == (Settings(packs=[f"/a/{name}", name, name]), None)


def put(plain, keys, value):
    for key in keys[:-1]:
        plain = plain[key]
    plain[keys[-1]] = value
    return plain


SETUP = ("setups", "honeycombs")
BAD_VALUES = [
    ("volume", ("volume",), 101, 70),
    ("version", ("version",), "one", 2),
    ("muted", ("muted",), None, False),
    ("lessons_done.beez[2]", ("lessons_done", "beez"), ["a", 5, "b"], ["a", "b"]),
    ("lessons_done.nectar", ("lessons_done",), {"beez": ["a"], "nectar": 1}, {"beez": ["a"]}),
    ("setups.honeycombs.glow", (*SETUP, "glow"), "no", True),
    ("setups.honeycombs.variant", (*SETUP, "variant"), 7, ""),
    ("setups.honeycombs.seats[1].colour", (*SETUP, "seats", 0, "colour"), 5, "amber"),
    ("setups.honeycombs.seats[2].colour", (*SETUP, "seats", 1, "colour"), "puce", "amber"),
    ("setups.honeycombs.seats[1].name", (*SETUP, "seats", 0, "name"), [], ""),
    ("options.race.tiles", (*SETUP, "options", "race"), {"tiles": [], "rounds": 1}, {"rounds": 1}),
]


@pytest.mark.parametrize(("place", "keys", "bad", "good"), BAD_VALUES)
def test_only_the_bad_value_falls_back_and_the_notice_names_it(path, place, keys, bad, good):
    plain = json.loads(VERSION_1) | {"lessons_done": {"beez": ["flying"]}}
    put(plain, keys, bad)
    path.write_text(typed := json.dumps(plain))
    put(plain, keys, good)
    settings, notice = opened()
    assert settings == msgspec.convert(plain | {"version": 2}, Settings)
    kept = path.with_name("settings.damaged.json")
    assert f"{place} could not" in notice and str(kept) in notice and kept.read_text() == typed
    assert opened() == (settings, None), "it is told only once"


def test_a_file_with_no_version_keeps_its_values(path):
    path.write_text('{"volume": 5}')
    settings, notice = opened()
    assert settings == Settings(volume=5) and "version could not" in notice


def test_no_backup_is_overwritten(path):
    texts = ['{"version": 1, "volume": 101}', "{", '{"version": 1, "speed": 3}']
    for text, name in zip(texts, ("damaged", "damaged-2", "damaged-3"), strict=True):
        path.write_text(text)
        assert f"settings.{name}.json" in opened()[1]
    assert sorted(kept.read_text() for kept in path.parent.glob("*.damaged*")) == sorted(texts)


@pytest.mark.parametrize(
    ("typed", "speed"),
    [(VERSION_1.replace("35", "350").replace("fast", "slow"), "slow"), (VERSION_1[:50], "fast")],
)
def test_a_file_that_is_damaged_meanwhile_is_kept_and_merged(path, typed, speed):
    path.write_text(VERSION_1)
    file = SettingsFile()
    path.write_text(typed)
    file.settings.tips = False
    file.save()
    kept = path.with_name("settings.damaged.json")
    assert str(kept) in file.notice and kept.read_text() == typed
    assert opened() == (msgspec.structs.replace(CHOSEN, tips=False, speed=speed), None)


def test_a_damaged_file_that_cannot_be_backed_up_is_not_replaced(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path.write_text(typed := VERSION_1.replace("35", "350"))
    monkeypatch.setattr(os, "fsync", full)
    settings, notice = opened()
    assert settings.speed == "fast" and "volume" in notice and "cannot be saved" in notice
    assert list(path.parent.iterdir()) == [path] and path.read_text() == typed


def test_a_newer_version_is_left_alone(path):
    newer = '{"version": 3, "volume": {"music": 10}}'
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


def test_the_setup_names_a_variant_or_a_level_that_the_game_lacks_just_once(path, launch):
    path.write_text(
        VERSION_1.replace('"variant": "race"', '"variant": "rice"').replace("hard", "hrad")
    )
    player = launch()
    player.click("play:honeycombs")
    assert "the variant “rice” and the bot level “hrad” could not be used" in player.words
    player.click("back")
    seats = SettingsFile().settings.setups["honeycombs"].seats
    assert [(seat.kind, seat.name) for seat in seats] == [("team", "Red, Blue"), ("easy", "")]
    player = launch()
    player.click("play:honeycombs")
    assert player.scene == "Setup" and "could not be used" not in player.words
