import pytest

import hivegames
from hivegames.files import folders
from hivegames.files.packs import load_pack
from hivegames.games.honeycombs import BOX
from tests.files.packing import BUILT_IN, edited, pack_of, with_only_tiles

FIRST_TILE = "[crown, leaf, hive, crown, leaf, flower]"
CROWN = "honeycombs/crown.svg"


def test_edited_points_change_the_score(tmp_path):
    pack = pack_of(tmp_path, edited("unused: -1", "unused: -3"))
    match = hivegames.new_match("honeycombs", 1, seed=1, options={"tiles": 7}, pack=pack)
    match.play(0, "give-up")
    assert match.result.scores == [-21]


def test_edited_symbols_change_what_is_legal(tmp_path):
    def moves(pack):
        match = hivegames.new_match("honeycombs", 2, "shared", seed=1, pack=pack)
        return set(map(str, match.legal_moves(0)))

    wild_crowns = pack_of(tmp_path, edited(CROWN, f"{CROWN}, wild: true"))
    assert moves(wild_crowns) > moves(None)


def test_fewer_tiles_make_smaller_hands(tmp_path):
    pack = str(pack_of(tmp_path, with_only_tiles(20)))
    assert len(hivegames.new_match("honeycombs", 2, seed=1, pack=pack).view(0)["tray"]) == 10


def test_a_pack_is_read_afresh_after_an_edit(tmp_path):
    assert load_pack(BOX, pack_of(tmp_path)).components.points.core == 5
    pack_of(tmp_path, edited("core: 5", "core: 9"))
    assert load_pack(BOX, tmp_path).components.points.core == 9


def test_a_packs_own_sprite_comes_before_the_built_in_one(tmp_path):
    (tmp_path / "honeycombs").mkdir()
    (tmp_path / CROWN).write_text("<svg/>")
    pack = load_pack(BOX, pack_of(tmp_path))
    assert pack.sprite(CROWN) == (tmp_path / CROWN).resolve()
    assert pack.sprite("honeycombs/leaf.svg") == folders.SPRITES / "honeycombs/leaf.svg"


SAVED_OTHERWISE = {
    "windows line ends": BUILT_IN.replace("\n", "\r\n"),
    "byte-order mark": BUILT_IN.encode("utf-8-sig"),
    "utf-16": BUILT_IN.encode("utf-16"),
    "quoted number": edited("core: 5", 'core: "5"'),
}


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_the_same_components_saved_another_way_read_the_same(tmp_path, way):
    pack = load_pack(BOX, pack_of(tmp_path, SAVED_OTHERWISE[way]))
    assert pack.components == load_pack(BOX).components


BAD = {
    "must have `version: 1` and `game: honeycombs`": "",
    "has format version 2": edited("version: 1", "version: 2"),
    "holds components for beez": edited("game: honeycombs", "game: beez"),
    "line 2: ": "points:\n\tcore: 5",
    "line 2: 'core' is given twice": "core: 5\ncore: 6",
    "aliases": "a: &a [1]\nb: *a",
    "nested more than 40 deep": "[" * 50 + "]" * 50,
    "larger than the limit": "#" * 1_000_001,
    "save it again as UTF-8": f"# café\n{BUILT_IN}".encode("cp1252"),
    "a value that cannot be read": edited("core: 5", "core: 2020-13-45"),
    "tags (!name) are not supported": edited("core: 5", "core: !!bool five"),
    "could not determine a constructor": edited("core: 5", "core: !!python/tuple [5]"),
    "write 010 with no leading zero": edited("core: 5", "core: 010"),
    "at `points.core`": edited("core: 5", "core: five"),
    "unknown field `cores`": edited("core: 5", "cores: 5"),
    "missing required field `core`": edited("core: 5", ""),
    "at `shared.hand`": edited("hand: 3", "hand: 0"),
    "tile 1 has 2 symbols": edited(FIRST_TILE, "[crown, leaf]"),
    "tile 1 has the symbol 'wasp'": edited(FIRST_TILE, FIRST_TILE.replace("hive", "wasp")),
    "tiles 1 and 2 are alike": edited(FIRST_TILE, "[hive, bee, drop, hive, drop, leaf]"),
    "the sprite 'gone.svg'": edited(CROWN, "gone.svg"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_pack_is_told_the_file_and_the_cause(tmp_path, cause):
    with pytest.raises(hivegames.FileProblem) as raised:
        hivegames.new_match("honeycombs", 2, pack=pack_of(tmp_path, BAD[cause]))
    file, told = str(raised.value).split(": ", 1)
    assert file == str(tmp_path / "components.yaml")
    assert cause in told


def test_a_sprite_outside_the_pack_is_not_used(tmp_path):
    (tmp_path / "beside.svg").write_text("<svg/>")
    (tmp_path / "pack").mkdir()
    with pytest.raises(hivegames.FileProblem, match="inside this folder"):
        load_pack(BOX, pack_of(tmp_path / "pack", edited(CROWN, "../beside.svg")))


def test_a_pack_is_a_folder_that_holds_a_components_file(tmp_path):
    with pytest.raises(hivegames.FileProblem, match="is not a folder"):
        load_pack(BOX, tmp_path / "missing")
    with pytest.raises(hivegames.FileProblem, match=r"components\.yaml: cannot be read"):
        load_pack(BOX, tmp_path)


def test_too_few_tiles_to_deal_is_the_packs_problem(tmp_path):
    pack = pack_of(tmp_path, with_only_tiles(6))
    with pytest.raises(hivegames.FileProblem, match="2 seats need 7 tiles"):
        hivegames.new_match("honeycombs", 2, "shared", pack=pack)
