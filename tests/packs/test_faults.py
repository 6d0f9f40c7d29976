"""A pack's faults come all at once, and each names its cause."""

import re
from pathlib import Path

import pytest

from hivegames import FileProblem, catalogue
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import load_pack
from tests.storage.packing import BUILT_IN, built_in, pack_of

every_game = pytest.mark.parametrize("game", catalogue.GAMES)


def problem(game, folder, text=None):
    with pytest.raises(FileProblem) as raised:
        load_pack(catalogue.spec(game), folder if text is None else pack_of(folder, text))
    return raised.value


def test_every_fault_of_every_tile_comes_in_one_check(tmp_path):
    typed = [
        ("[crown leaf hive crown leaf flower]", ["commas missing"]),
        ("bee, drop, hive, drop, leaf, hive", ["a pair of brackets is missing"]),
        ("[crwn, leaf, drop, wasp, crown]", ["has 5 symbols", "mean `crown`?", "'wasp'"]),
        ("[drop, crown, flower, crown, leaf, hive", ["not closed"]),
        ("[crown, drop, drop leaf, crown, flower]", ["commas missing"]),
        ("[hive, flower, crown, drop, flower, crown]", []),
        ("[crown, hive, flower, crown, drop, flower]", ["tiles 6 and 7 are alike"]),
        ("[flower, drop, bee, hive, flower, leaf]]", ["does not fit"]),
        ("[drop; drop; hive; hive; crown; flower]", ["commas missing"]),
    ]
    lines = BUILT_IN.replace("core: 5", "core: five").replace("/leaf.svg", "/lef.svg").splitlines()
    lines[37 : 37 + len(typed)] = [f"  - {tile}" for tile, _ in typed]
    wanted = [("symbols.leaf.sprite", "lef.svg"), ("points.core", "not a number")]
    wanted += [(f"tiles[{n}]", said) for n, (_, all_) in enumerate(typed, 1) for said in all_]
    found = problem("honeycombs", tmp_path, "\n".join(lines))
    assert [fault.field for fault in found.faults] == [field for field, _ in wanted]
    for fault, (_, said) in zip(found.faults, wanted, strict=True):
        assert said in fault.told
    assert found.draft.components.tiles[5] == ("hive", "flower", "crown", "drop", "flower", "crown")


@pytest.mark.parametrize(
    ("game", "old", "new", "said"),
    [
        ("beez", "[9, 10, 6]", "[9 10 6]", "commas are missing"),
        ("beez", "[9, 10, 6]", "9, 10, 6", "a pair of brackets is missing"),
        ("beez", "[[8, 9, 10, 11, 12]]", "[8, 9, 10, 11, 12]", "a pair of brackets is missing"),
        ("beez", "[[1, 2, 3], [17, 18, 19]]", "[1, 2, 3], [17, 18, 19]", "a pair of brackets"),
        ("beez", "[[1, 2, 3], [17, 18, 19]]", "[[1, 2, 3] [17, 18, 19]]", "a comma is missing"),
        ("beez", "kind: set, size: 2", "kind: set size: 2", "a comma is missing"),
        ("beez", "[1, 5], sharp", "[1, 5] sharp", "a comma is missing"),
        ("beez", "{kind: cluster}", "kind: cluster", "a pair of braces is missing"),
        ("beez", "kind: cluster", "kind: cluster, big", "leaves 'big' on its own"),
        ("beez", "family: shapes", "family: shape", "3 families"),
        ("honeycombs", "[7, 13]", "7, 13", "a pair of brackets is missing"),
        ("honeycombs", "symbols:", "symbol:", "mean `symbols`?"),
        ("honeycombs", "crown: {sprite", "crown: {sprit", "mean `sprite`?"),
        ("nectar", "cells: [[0, 0]]", "cells: [0, 0]", "a pair of brackets is missing"),
        ("nectar", "[0, -3], [1, -3]", "[0, -3] [1, -3]", "a comma is missing"),
        ("nectar", "[0, -3], [1, -3]", "[0 -3], [1, -3]", "commas are missing"),
        ("nectar", "[black, gold]", "[black gold]", "commas are missing"),
        ("apiary", "[pay, pay]", "[pay pay]", "commas are missing"),
    ],
)
def test_one_slip_gets_one_message_that_names_it(game, old, new, said, tmp_path):
    text = built_in(game)
    (fault,) = problem(game, tmp_path, text.replace(old, new, 1)).faults
    assert said in fault.told
    assert fault.line == text[: text.index(old)].count("\n") + 1


def test_rich_text_is_called_that():
    (fault,) = problem("beez", Path(__file__).parent / "files" / "rtf-pack").faults
    assert "word processor" in fault.what and "Make Plain Text" in fault.remedy


@pytest.mark.parametrize(
    "name",
    [
        "component.yaml",
        "components (1).yaml",
        "components.txt",
        "compnents",
        "my.yml",
        "components.yaml.rtf",
    ],
)
def test_a_near_miss_of_the_files_name_is_named(name, tmp_path):
    (tmp_path / name).write_text(BUILT_IN, "utf-8")
    for pointed_at in (tmp_path, tmp_path / name):
        told = str(problem("honeycombs", pointed_at))
        assert told.startswith(f"{tmp_path / name}: ") and told.endswith(" components.yaml.")


@every_game
def test_either_spelling_is_the_same_in_every_game(game, tmp_path):
    others = {"colour": "color", "colours": "colors", "fiber": "fibre", "favor": "favour"}
    word = r"(?<!apiary/)(?<!family: )\b(colours?|fiber|favor)\b(?!: [12] f)"
    text, spec = re.sub(word, lambda one: others[one[0]], built_in(game)), catalogue.spec(game)
    assert load_pack(spec, pack_of(tmp_path, text)).components == load_pack(spec).components


def test_an_id_keeps_the_spelling_that_comes_first(tmp_path):
    text = BUILT_IN.replace("  crown:", "  color:").replace("crown,", "colour,")
    pack = load_pack(
        catalogue.spec("honeycombs"), pack_of(tmp_path, text.replace("crown]", "color]"))
    )
    assert pack.components.tiles[0][0] == "color"


@every_game
def test_a_new_packs_comments_point_to_no_command_and_no_page(game):
    text = (shelf.new(catalogue.spec(game)) / "components.yaml").read_text("utf-8")
    assert not re.findall(r"docs/|\.md\b|\.py\b|hivegames |sprites/", text)


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    ("indent", "said"), [("\t", "with a tab"), ("", "unlike"), (" ", "unlike"), ("    ", "unlike")]
)
def test_a_tile_that_is_out_of_line_hides_no_other_fault(tmp_path, place, indent, said):
    lines = BUILT_IN.splitlines()
    lines[37 + place] = indent + lines[37 + place].lstrip()
    lines[42] = "  - [crown, leaf]"
    first, second = problem("honeycombs", tmp_path, "\n".join(lines)).faults
    assert (first.line, first.field) == (38 + place, f"tiles[{1 + place}]") and said in first.what
    assert "tile 6 has 2 symbols" in second.what
