"""Changes to a pack's YAML leave all else as it was typed."""

import difflib
import json

import msgspec
import pytest

from hivegames import FileProblem, catalogue
from hivegames.storage.packs.open_pack import OpenPack
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from tests.storage.packing import BUILT_IN, built_in, edited, pack_of

TILE = "[crown, leaf, hive, crown, leaf, flower]"
BEES = ["bee"] * 5 + ["leaf"]
WRITTEN = "[bee, bee, bee, bee, bee, leaf]"
CARD = {
    "name": "No: #1",
    "family": "rows",
    "points": 3,
    "each": {"kind": "token", "which": "large"},
}


def opened(folder, game="honeycombs", text=None):
    return OpenPack(catalogue.spec(game), pack_of(folder, text or built_in(game)))


def text_of(folder):
    return (folder / "components.yaml").read_bytes().decode()


def differences(before, after):
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0)
    return [line for line in list(lines)[2:] if line[0] != "@"]


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_any_picture_can_be_changed_by_one_line_that_keeps_its_comment(game, tmp_path):
    pack = opened(tmp_path, game)
    places = [place for _, place in sprites_named(pack.pack.components)]
    for place in places[:3] + places[-2:]:
        before = text_of(tmp_path)
        pack.change(place, "title/logo.png")
        assert ("title/logo.png", place) in sprites_named(pack.pack.components)
        *old, new = differences(before, text_of(tmp_path))
        assert [line.partition("#")[2] for line in old] in ([new.partition("#")[2]], [])
    assert not pack.faults


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n  - ", "\n- "),
        lambda text: text.replace("\ntiles:", "\nTILES:"),
    ],
    ids=["plain", "windows", "dashes level with the key", "capitals"],
)
def test_tiles_are_changed_added_and_removed(saved, tmp_path):
    text = edited(TILE, f"{TILE}  # torn\n  # from the lid")
    pack = opened(tmp_path, text=saved(text))
    pack.change(("tiles", 0), BEES)
    assert [*map(str.split, text_of(tmp_path).split("\n"))] == [
        *map(str.split, saved(text.replace(TILE, WRITTEN)).split("\n"))
    ]
    pack.change(("tiles", 0), None)
    pack.change(("tiles", 51), BEES)
    assert text_of(tmp_path) == saved(edited(f"- {TILE}", "# from the lid") + f"  - {WRITTEN}\n")


def test_a_card_is_changed_in_place_and_a_new_one_reads_back(tmp_path):
    text = built_in("beez").replace("name: Bend", "Name: Bend  # mine\n    # from the box")
    pack = opened(tmp_path, "beez", text.replace("6], colours", "6], colors"))
    before = text_of(tmp_path)
    each = {"kind": "shape", "called": "pair", "slots": (9, 10), "colours": "any"}
    pack.change(("cards", "bend"), {"name": "Bend", "family": "shapes", "points": 9, "each": each})
    assert differences(before, text_of(tmp_path))[2:] == [
        "+    points: 9",
        "+    each: {kind: shape, called: pair, slots: [9, 10], colors: any}",
    ]
    pack.change(("cards", "new"), CARD)
    assert pack.pack.components.cards["new"].name == "No: #1" and not pack.faults
    assert "# mine\n    # from the box" in text_of(tmp_path)


def test_a_file_in_json_or_utf_16_can_be_changed(tmp_path):
    plain = msgspec.to_builtins(load_pack(catalogue.spec("honeycombs")).components)
    as_json = json.dumps({"version": 1, "game": "honeycombs", **plain}, indent=2)
    for content in (as_json, BUILT_IN.encode("utf-16")):
        pack = opened(tmp_path, text=content)
        pack.change(("tiles", 3), BEES)
        assert pack.pack.components.tiles[3] == tuple(BEES) and not pack.faults


@pytest.mark.parametrize("typed", [TILE[:-1], TILE[1:-1], "[crown leaf]"])
def test_a_faulty_tile_can_be_mended(typed, tmp_path):
    pack = opened(tmp_path, text=edited(TILE, typed))
    assert pack.faults
    pack.change(("tiles", 0), BEES)
    assert text_of(tmp_path) == edited(TILE, WRITTEN)


def test_undo_and_redo_give_back_the_very_bytes_but_never_lose_what_was_typed(tmp_path):
    pack = opened(tmp_path)
    pack.change(("tiles", 0), BEES)
    pack.undo()
    assert text_of(tmp_path) == BUILT_IN
    pack.redo()
    assert text_of(tmp_path) == edited(TILE, WRITTEN)
    pack_of(tmp_path, typed := edited("core: 5", "core: 66"))
    pack.undo()
    assert text_of(tmp_path) == typed and pack.pack.components.points.core == 66


def test_a_file_that_cannot_be_read_is_left_alone(tmp_path):
    pack = opened(tmp_path)
    pack_of(tmp_path, broken := edited("  core: 5", "\tcore: 5"))
    with pytest.raises(FileProblem, match="tab"):
        pack.change(("tiles", 0), BEES)
    assert text_of(tmp_path) == broken and pack.pack and not pack.is_current
