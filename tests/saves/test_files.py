"""`match.save` and `load_match`, with good files and bad."""

import json
import shutil

import pytest

import hivegames
from hivegames import catalogue
from hivegames.cli import main
from hivegames.storage import folders
from hivegames.storage.packs import pack
from hivegames.storage.saves import layout, migrations
from hivegames.storage.saves.reading import read_header, read_save
from tests.saves.making import FIXTURES, edit, play, saved

every_fixture = pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a gäme.hivesave"


def seen(match):
    views = [match.view(seat) for seat in range(match._match.players)]
    return views, match.history, match.to_move, match.result


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_a_loaded_match_is_the_same_and_goes_on_and_back_the_same(path, game):
    match = saved(path, game)
    loaded = hivegames.load_match(str(path))
    assert seen(loaded) == seen(match)
    for one in (match, loaded):
        one.undo()
        play(one, 30)
    assert seen(loaded) == seen(match)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_laid_out_anew_still_opens(path, encoding):
    match = saved(path, "apiary")
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), encoding, newline="\r\n")
    assert seen(hivegames.load_match(path)) == seen(match)


def test_there_is_a_fixture_for_each_variant_of_each_game():
    saves = [json.loads(path.read_bytes()) for path in FIXTURES]
    assert {(save["game"], save["setup"]["variant"]) for save in saves} == {
        (game, variant.name)
        for game in catalogue.GAMES
        for variant in catalogue.spec(game).variants
    }


@every_fixture
def test_a_save_from_an_earlier_release_opens_whole_and_plays_to_its_end(fixture):
    plain, match = json.loads(fixture.read_bytes()), hivegames.load_match(fixture)
    assert [list(move) for move in match.history] == [
        [move["seat"], move["text"], move["at"]] for move in plain["moves"]
    ]
    assert match.to_move == plain["summary"]["to_move"]
    assert read_save(fixture, catalogue.spec).match.sealed == 0, "its moves no longer replay"
    assert play(match).result is not None


@pytest.fixture
def rebalanced(tmp_path, monkeypatch):
    """The built-in components, with other numbers, other cards and a picture gone."""
    shutil.copytree(folders.DATA, tmp_path / "data")
    changes = {
        "beez": ("rainbow:", "spectrum:"),
        "nectar": ("target: 10", "target: 3"),
        "honeycombs": ("core: 5", "core: 50"),
        "apiary": ("full_mat: 8", "full_mat: 80"),
    }
    for game, (old, new) in changes.items():
        file = tmp_path / "data" / game / "components.yaml"
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")

    def rebalance():
        monkeypatch.setattr(folders, "DATA", tmp_path / "data")
        # Around the cache, which other tests share.
        monkeypatch.setattr(pack, "_built_in", pack._built_in.__wrapped__)

    return rebalance


@every_fixture
def test_a_save_keeps_its_own_components_when_the_built_in_ones_change(fixture, rebalanced):
    before = play(hivegames.load_match(fixture))
    kept = read_save(fixture, catalogue.spec).pack
    rebalanced()
    assert pack.load_pack(kept.spec).components != kept.components
    assert seen(play(hivegames.load_match(fixture))) == seen(before)


def test_a_save_carries_its_packs_pictures_and_outlives_the_pack(path, tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    text = (folders.DATA / "beez/components.yaml").read_text("utf-8")
    (folder / "components.yaml").write_text(text.replace("beez/leaf.svg", "mine.svg"), "utf-8")
    picture = shutil.copy(folders.SPRITES / "beez/start.svg", folder / "mine.svg").read_bytes()
    saved(path, pack=folder)
    shutil.rmtree(folder)
    hivegames.load_match(path).save(path)
    pack = read_save(path, catalogue.spec).pack
    assert pack.sprite("mine.svg").read_bytes() == picture
    assert pack.sprite("beez/withdrawn.svg").is_file(), "a lost picture has a stand-in"


def test_moves_that_no_longer_replay_stop_only_the_stepping_back(path):
    match = saved(path)
    edit(path, lambda plain: plain["moves"][4].update(text="fly 99,99"))
    loaded = hivegames.load_match(path)
    assert (loaded.view(0), len(loaded.history)) == (match.view(0), 12)
    with pytest.raises(ValueError, match="no longer replay"):
        loaded.undo()
    play(loaded, 3).save(path)
    again = hivegames.load_match(path)
    for _ in range(3):
        again.undo()
    assert again.view(1) == match.view(1)
    assert play(again).result == play(match).result


def change(*keys, to):
    def make(plain):
        for key in keys[:-1]:
            plain = plain[key]
        plain[keys[-1]] = to

    return make


BAD = {
    "format version 4": (change("version", to=4), False),
    "checksum does not agree": (change("state", "board", "round", to=7), False),
    "of the game 'chess'": (change("game", to="chess"), True),
    "at `moves[0].seat`": (change("moves", 0, "seat", to="one"), False),
    "a seat that is not at the table": (change("state", "board", "turn", to=9), True),
    "makes no sense": (change("state", "hands", to=[]), True),
    "takes 2 to 4 players": (change("setup", "players", to=9), True),
    "its picture '../x.svg'": (change("sprites", to={"../x.svg": "AAAA"}), True),
    "nested more than 100 deep": (change("start", to=json.loads("[" * 150 + "]" * 150)), True),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_save_is_told_the_file_and_the_cause_and_is_left_alone(path, cause):
    saved(path)
    edit(path, *BAD[cause])
    before = path.read_bytes()
    with pytest.raises(hivegames.FileProblem) as raised:
        hivegames.load_match(path)
    assert str(raised.value).startswith(f"{path}: ") and cause in str(raised.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is damaged"), (b"\x80\x04pickle", "is damaged"), (b"[" * 10**6, "is damaged")],
    ids=["empty", "pickle", "deep"],
)
def test_what_is_no_save_is_refused(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(hivegames.FileProblem, match=cause):
        hivegames.load_match(path)


def test_the_limits_of_size_and_count(path, monkeypatch):
    saved(path)
    monkeypatch.setattr(layout, "MOST_MOVES", 11)
    with pytest.raises(hivegames.FileProblem, match="more moves than the limit of 11"):
        hivegames.load_match(path)
    with path.open("r+b") as file:
        file.truncate(layout.MOST_BYTES + 1)
    with pytest.raises(hivegames.FileProblem, match="larger than the limit"):
        hivegames.load_match(path)


def test_bad_paths(path):
    match = hivegames.new_match("nectar", 2)
    for call in (match.save, hivegames.load_match):
        with pytest.raises(ValueError, match="path must be"):
            call(None)
        for bad in (path / "nowhere" / "x", path.parent, "nul\0", "/"):
            with pytest.raises(hivegames.FileProblem):
                call(bad)


def test_the_command_tells_a_bad_file_with_exit_code_1(path, capsys):
    path.write_text("{}")
    assert main([str(path)]) == 1
    assert capsys.readouterr().err.startswith(f"hivegames: {path}: is damaged")


def test_a_save_is_migrated_step_by_step_after_its_checksum_is_checked(path, monkeypatch):
    def rename(old, new):
        def step(plain):
            plain["state"][new] = plain["state"].pop(old)

        return step

    match = saved(path)
    edit(path, rename("hands", "first name"), sign=True)
    monkeypatch.setattr(layout, "SAVE_VERSION", 5)
    monkeypatch.setitem(migrations.STEPS, 3, rename("first name", "second name"))
    monkeypatch.setitem(migrations.STEPS, 4, rename("second name", "hands"))
    assert seen(hivegames.load_match(path)) == seen(match)
    assert read_header(path).version == 5
    edit(path, lambda plain: plain["state"].pop("first name"), sign=True)
    with pytest.raises(hivegames.FileProblem, match="not laid out as its version"):
        hivegames.load_match(path)
