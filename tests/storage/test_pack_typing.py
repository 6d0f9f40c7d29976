"""Packs as people type them, in every game."""

import re

import msgspec
import pytest
from msgspec import inspect

from hivegames import FileProblem, catalogue
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from tests.quick import amount
from tests.storage.fuzz_packs import fuzz
from tests.storage.packing import built_in, pack_of

DOCS = folders.DATA.parent / "docs"
TRADES = f"[{'{do: trade, pay: 1 wax, get: 1 vp},' * 5}]"
every_game = pytest.mark.parametrize("game", catalogue.GAMES)


def read(game, folder, text):
    return load_pack(catalogue.spec(game), pack_of(folder, text)).components


@every_game
def test_letter_case_counts_only_in_names_that_are_shown(game, tmp_path):
    shown = r"((?:name|called): [^,}\n]*)"
    parts = re.split(shown, built_in(game))
    shouted = "".join(part if re.match(shown, part) else part.upper() for part in parts)
    components = read(game, tmp_path, shouted)
    assert components == load_pack(catalogue.spec(game)).components
    assert msgspec.json.decode(msgspec.json.encode(components), type=type(components)) == components


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(
            (name, name)
            for name in ("no", "1812", "null", "010", "1.50", "Ça {0} %s", "Bee’s, big")
        ),
        ("“Bee: the Queen’s #1”", "Bee: the Queen’s #1"),
        ('"Say: “hi”, twice"', "Say: “hi”, twice"),
        ("Bend  #2 is a comment", "Bend"),
    ],
)
def test_a_name_is_the_very_text_that_was_typed(typed, name, tmp_path):
    text = built_in("beez").replace("name: Bend", f"name: {typed}")
    for encoding in ("utf-8", "cp1252"):
        assert read("beez", tmp_path, text.encode(encoding)).cards["bend"].name == name


@pytest.mark.parametrize(
    ("game", "old", "new", "field", "said"),
    [
        ("beez", "name: Bend", "name: Bend: left", "cards.bend.name", "a colon inside this text"),
        ("beez", "name: Bend", "name: Bend #2", "cards.bend.name", "starts a comment"),
        ("beez", "bent trio", "bent, small", "cards.bend.each.called", "a comma ends this value"),
        ("beez", "bent trio", "trio #2", "cards.bend.each", "starts a comment"),
        ("beez", "kind: cluster", "kind: clutser", "cards.patch.each.kind", "mean `cluster`?"),
        ("beez", "[9, 10, 6]", "[9, 9]", "cards.bend.each.slots", "twice"),
        ("beez", "  bend:", "  my bend:", "cards", "cannot be an id"),
        ("nectar", "[-3, 4], [-4, 4]", "[0, 0], [-4, 4]", "combs.c.cells[1]", "given twice"),
        ("nectar", "die: crowded", "die: crowd", "variants.multiplayer.die", "mean `crowded`?"),
        ("apiary", "Reeds, cost: 1 fiber", "Reeds, cost: 1 fibber", "farms.reeds.cost", "`fiber`?"),
        ("apiary", "Reeds, cost: 1 fiber", "Reeds, cost: 1 vp", "farms.reeds.cost", "alone"),
        ("apiary", "Reeds, cost: 1 fiber", "Reeds, cost: 13 any", "farms.reeds.cost", "too much"),
        (
            "apiary",
            "benefit: 3 basic",
            f"benefit: {TRADES}",
            "developments.granary.benefit",
            "long",
        ),
        ("apiary", "  granary:", "  reeds:", "developments.reeds", "two components"),
    ],
)
def test_a_slip_is_named_at_its_own_line(game, old, new, field, said, tmp_path):
    text = built_in(game)
    with pytest.raises(FileProblem) as raised:
        read(game, tmp_path, text.replace(old, new, 1))
    (fault,) = raised.value.faults
    assert (fault.line, fault.field) == (text[: text.index(old)].count("\n") + 1, field)
    assert said in fault.told


@pytest.mark.parametrize("name", ["components.yml", "Components.YAML", "components.yaml.txt"])
def test_the_file_may_have_another_name_but_not_two(name, tmp_path):
    spec = catalogue.spec("nectar")
    (tmp_path / name).write_text(built_in("nectar"), encoding="utf-8")
    assert load_pack(spec, tmp_path / name).components == load_pack(spec).components
    (tmp_path / "components.yml.txt").touch()
    with pytest.raises(FileProblem, match="has both"):
        load_pack(spec, tmp_path)


def test_spoilt_packs_are_refused_clearly_or_play_to_the_end(tmp_path):
    outcomes, _ = fuzz(range(amount(90, 300)), tmp_path)
    assert outcomes["refused"] > amount(60, 200) and outcomes["played"] > amount(0, 2)


def keys_of(kind, seen):
    """Every key that a pack may write, and every tag."""
    if id(kind) not in seen:
        seen.add(id(kind))
        if isinstance(kind, inspect.StructType):
            yield from (word for word in (kind.tag_field, kind.tag) if word)
        if isinstance(kind, inspect.Field):
            yield kind.name
        inner = msgspec.structs.astuple(kind) if isinstance(kind, msgspec.Struct) else kind
        for part in (one for one in inner if isinstance(one, msgspec.Struct | tuple)):
            yield from keys_of(part, seen)


@every_game
def test_the_docs_name_every_field(game):
    pages = [DOCS / "components.md", *DOCS.glob(f"{game}-effects.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    named = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    keys = set(keys_of(inspect.type_info(catalogue.spec(game).components_type), set()))
    assert len(keys) > 15 and not keys - named
