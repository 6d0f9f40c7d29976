import pickle
import time

import pytest

import hivegames
from hivegames.games.honeycombs.spec import SPEC
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from tests.storage.packing import BUILT_IN, SQUARE, edited, pack_of, with_only_tiles

FIRST_TILE = "[crown, leaf, hive, crown, leaf, flower]"
CROWN = "honeycombs/crown.svg"


def core(line):
    return edited("core: 5", line)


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
    assert load_pack(SPEC, pack_of(tmp_path)).components.points.core == 5
    pack_of(tmp_path, edited("core: 5", "core: 9"))
    assert load_pack(SPEC, tmp_path).components.points.core == 9


def test_a_packs_own_sprite_comes_before_the_built_in_one(tmp_path):
    (tmp_path / "honeycombs").mkdir()
    (tmp_path / CROWN).write_text(SQUARE)
    pack = load_pack(SPEC, pack_of(tmp_path))
    assert pack.sprite(CROWN).read_text() == SQUARE
    assert pack.pictures == {CROWN: SQUARE.encode()}
    assert pack.sprite("honeycombs/leaf.svg") == folders.SPRITES / "honeycombs/leaf.svg"


SAVED_OTHERWISE = {
    "windows line ends": BUILT_IN.replace("\n", "\r\n"),
    "byte-order mark": BUILT_IN.encode("utf-8-sig"),
    "utf-16": BUILT_IN.encode("utf-16"),
    "old Mac line ends": BUILT_IN.replace("\n", "\r"),
    "utf-16 big-endian": f"\ufeff{BUILT_IN}".encode("utf-16-be"),
    "utf-16 with no mark": BUILT_IN.encode("utf-16-le"),
    "ansi": f"# café\n{BUILT_IN}".encode("cp1252"),
    "stray spaces": BUILT_IN.replace("\n", " \t\n").replace(": ", " :   "),
    "no-break spaces": BUILT_IN.replace(" ", "\xa0"),
    "code fence": f"```yaml\n{BUILT_IN}```\n",
    "curly quotes": edited("core: 5", "core: “5”").replace("[crown,", "[“crown”,"),
    "real minus": edited("unused: -1", "unused: −1"),
    "backslashes": BUILT_IN.replace("/", "\\"),
    "yes for true": edited("wild: true", "wild: Yes"),
    "quoted number": edited("core: 5", 'core: "5"'),
}


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_the_same_components_saved_another_way_read_the_same(tmp_path, way):
    pack = load_pack(SPEC, pack_of(tmp_path, SAVED_OTHERWISE[way]))
    assert pack.components == load_pack(SPEC).components


# By what is said: the file, the line and the field.
BAD = {
    "must have `version: 1` and `game: honeycombs`": ("", 1, "top level"),
    "has format version 2": (edited("version: 1", "version: 2"), 2, "version"),
    "holds components for beez": (edited("game: honeycombs", "game: beez"), 3, "game"),
    "indented with a tab": ("points:\n\tcore: 5", 2, "core"),
    "'core' is given twice, here and on line 19": (core("core: 5\n  Core: 6"), 20, "points.core"),
    "aliases": ("a: [1]\nb: *a", 2, "b"),
    "nested more than 40 deep": ("[" * 50 + "]" * 50, 1, "layout"),
    "more than 50,000 keys and values": ("a: [" + "1," * 400_000 + "]", 1, "a"),
    "a second document": ("a: 1\n---\nb: 2", 3, "b"),
    "Save the file again as UTF-8": (b"# \x81\n\xff", 1, "top level"),
    "control character here (U+0000)": (core("core: \0"), 19, "core"),
    "'2020-13-45' is not a number": (core("core: 2020-13-45"), 19, "points.core"),
    "tags (!name) are not supported": (core("core: !!bool five"), 19, "core"),
    "tags (!name)": (core("core: !!python/tuple [5]"), 19, "core"),
    "Drop the leading zero": (core("core: 010"), 19, "points.core"),
    "Write a whole number from -1000 to 1000": (core("core: five"), 19, "points.core"),
    "'{0.x}' is not a number": (core("core: '{0.x}'"), 19, "points.core"),
    "the comma in 1,5 is ambiguous": (core("core: 1,5"), 19, "points.core"),
    "the point in 1.000 is ambiguous": (core("core: 1.000"), 19, "points.core"),
    "the comma in 7,5": (edited("normal: 7", "normal: 7,5"), 27, "race.pace.normal"),
    "no space after the colon": (core("core:5"), 19, "core"),
    "colon in 'hard:4'": (edited("hard: 4", "hard:4"), 27, "race.pace"),
    "a list does not belong here": (core("core: [5]"), 19, "points.core"),
    "there is no value": (core("core:"), 19, "points.core"),
    "Did you mean `core`?": (core("cores: 5"), 19, "points.cores"),
    "the key `core` is missing": (core(""), 17, "points"),
    "0 is out of range": (edited("hand: 3", "hand: 0"), 30, "shared.hand"),
    "the brackets that open here": (edited(FIRST_TILE, FIRST_TILE[:-1]), 38, "tiles[1]"),
    "tile 1 has 2 symbols": (edited(FIRST_TILE, "[crown, leaf]"), 38, "tiles[1]"),
    "tile 1 has the symbol 'wasp'": (
        edited(FIRST_TILE, FIRST_TILE.replace("hive", "wasp")),
        38,
        "tiles[1]",
    ),
    "tiles 1 and 2 are alike": (
        edited(FIRST_TILE, "[hive, bee, drop, hive, drop, leaf]"),
        39,
        "tiles[2]",
    ),
    "the sprite 'gone.svg'": (edited(CROWN, "gone.svg"), 10, "symbols.crown.sprite"),
    f"Did you mean '{CROWN}'?": (edited(CROWN, "honeycombs/crwn.svg"), 10, "symbols.crown.sprite"),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_pack_is_told_the_file_line_field_and_cause(tmp_path, cause):
    content, line, field = BAD[cause]
    with pytest.raises(hivegames.FileProblem) as raised:
        hivegames.new_match("honeycombs", 2, pack=pack_of(tmp_path, content))
    (told,) = str(raised.value).splitlines()
    assert told.startswith(f"{tmp_path / 'components.yaml'}:{line}: {field}: ")
    assert cause in told
    assert str(pickle.loads(pickle.dumps(raised.value))) == told


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with pytest.raises(hivegames.FileProblem, match="yaml: is larger than the limit"):
        load_pack(SPEC, pack_of(tmp_path, "#" * 1_000_001))


@pytest.mark.parametrize("unit", ["\r", ": “", " ", "\u0301\u0323", "- ", "a"])
def test_a_file_of_one_thing_over_and_over_is_refused_quickly(tmp_path, unit):
    began = time.process_time()
    with pytest.raises(hivegames.FileProblem):
        load_pack(SPEC, pack_of(tmp_path, unit * 190_000 + "é: :"))
    assert time.process_time() - began < 5


def test_faults_are_told_together(tmp_path):
    two = core("core: x").replace("hand: 3", "hnd: 3")
    for content, lines in (
        (two, [19, 30]),
        (BUILT_IN.replace("  - [", "  - [[], "), range(38, 90)),
    ):
        with pytest.raises(hivegames.FileProblem) as raised:
            load_pack(SPEC, pack_of(tmp_path, content))
        assert [fault.line for fault in raised.value.faults] == list(lines)


def test_a_sprite_outside_the_pack_is_not_used(tmp_path):
    (tmp_path / "beside.svg").write_text(SQUARE)
    (tmp_path / "pack").mkdir()
    with pytest.raises(hivegames.FileProblem, match="inside this folder"):
        load_pack(SPEC, pack_of(tmp_path / "pack", edited(CROWN, "../beside.svg")))


def test_a_pack_is_a_folder_that_holds_a_components_file(tmp_path):
    with pytest.raises(hivegames.FileProblem, match="is not a folder"):
        load_pack(SPEC, tmp_path / "missing")
    with pytest.raises(hivegames.FileProblem, match=r"has no components\.yaml"):
        load_pack(SPEC, tmp_path)


def test_too_few_tiles_to_deal_is_the_packs_problem(tmp_path):
    pack = pack_of(tmp_path, with_only_tiles(6))
    with pytest.raises(hivegames.FileProblem, match="yaml:37: tiles: 2 seats need 7 tiles"):
        hivegames.new_match("honeycombs", 2, "shared", pack=pack)
