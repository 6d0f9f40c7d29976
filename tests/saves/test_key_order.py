"""Saves that a tool has rewritten with their keys in another order."""

import json

import pytest

import hivegames
from hivegames import catalogue
from hivegames.storage.saves.reading import read_save
from tests.saves.making import FIXTURES, edit, saved
from tests.storage.packing import SQUARE, built_in, pack_of


def backwards(plain):
    if isinstance(plain, dict):
        return {key: backwards(plain[key]) for key in reversed(plain)}
    if isinstance(plain, float) and plain.is_integer():
        return int(plain)  # As JavaScript writes it.
    return list(map(backwards, plain)) if isinstance(plain, list) else plain


def sort_keys(path):
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True, indent=1))


def as_released(plain):
    for key in ("saved_at", "order", "sorted_checksum"):
        del plain[key]


def whole(path):
    """A dict's `repr` shows its order."""
    record = read_save(path, catalogue.spec)
    return repr(record.pack.components), record.match.state, record.match.steps, record.match.sealed


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.hivesave"


@pytest.fixture
def own_ids(tmp_path):
    text = built_in("beez").replace("  rainbow:", "  zest:").replace("  pairs:", "  couples:")
    (tmp_path / "mine.svg").write_text(SQUARE)
    return pack_of(tmp_path, text.replace("beez/leaf.svg", "mine.svg"))


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_a_released_save_opens_whole_in_any_order(fixture, path):
    path.write_text(json.dumps(backwards(json.loads(fixture.read_bytes()))))
    assert whole(path) == whole(fixture)
    sort_keys(path)
    assert whole(path) == whole(fixture)


def test_a_save_keeps_the_order_of_a_packs_own_ids(path, tmp_path):
    text = built_in("nectar").replace("  a: {", "  z: {").replace("  b: {", "  y: {")
    hivegames.new_match("nectar", 6, "multiplayer", pack=pack_of(tmp_path, text)).save(path)
    before = whole(path)
    sort_keys(path)
    assert whole(path) == before
    edit(path, lambda plain: plain["order"]["/combs"].reverse())
    with pytest.raises(hivegames.FileProblem, match="checksum"):
        whole(path)


def test_a_released_save_of_a_pack_is_vouched_for_by_its_moves(path, own_ids):
    match = saved(path, pack=own_ids)
    edit(path, as_released)
    sort_keys(path)
    record = read_save(path, catalogue.spec)
    assert (record.match.state, record.match.sealed) == (match._match.state, 0)
    cards = list(record.pack.components.cards)
    assert cards[:2] == ["trios", "favourite"] and cards[-2:] == ["couples", "zest"]
    edit(path, lambda plain: plain["state"]["board"].update(round=7))
    for replay in (True, False):
        with pytest.raises(hivegames.FileProblem, match="do not lead to its position"):
            read_save(path, catalogue.spec, replay)


def test_a_released_save_in_its_own_order_needs_its_checksum(path, own_ids):
    saved(path, pack=own_ids)
    edit(path, as_released)
    assert whole(path)
    edit(path, lambda plain: plain["components"].update(stall=99))
    with pytest.raises(hivegames.FileProblem, match="checksum"):
        whole(path)


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize(
    "damage",
    [
        lambda plain: plain["components"]["cards"]["bend"].update(points=5),
        lambda plain: plain["components"]["cards"].pop("twins"),
        lambda plain: plain["start"]["board"].update(last_store=1),
        lambda plain: plain["state"]["board"].update(round=7),
    ],
)
def test_damage_is_caught_under_sorted_keys(path, damage, released):
    saved(path)
    if released:
        edit(path, as_released)
    sort_keys(path)
    edit(path, damage)
    with pytest.raises(hivegames.FileProblem, match="checksum does not agree"):
        whole(path)
