"""A user's own components: they are played as written, or refused with the cause."""

import json

import msgspec
import pytest

import hivegames
from tests.games.apiary.making import PLAIN, carving, development, faction, farm, mat, recruit, seed

BESIDE = {"do": "gain", "goods": "1 vp", "per": {"of": "farm", "adjacent": True}}


def pack_with(folder, group, change):
    data = {"version": 1, "game": "apiary", **msgspec.to_builtins(PLAIN)}
    data[group] = data[group] | change if isinstance(change, dict) else change
    (folder / "components.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder


def test_a_pack_can_invent_factions(tmp_path):
    strong = {f"faction{n}": faction(workers=[4]) for n in range(10)}
    match = hivegames.new_match("apiary", 2, pack=pack_with(tmp_path, "factions", strong))
    for _ in range(2):
        match.play(match.to_move[0], match.legal_moves(match.to_move[0])[0])
    assert "place 4 on explore" in map(str, match.legal_moves(match.to_move[0]))


def counting(**per):
    return carving(per=per)


@pytest.mark.parametrize(
    ("group", "piece", "said"),
    [
        ("farms", farm("1 nectar"), "'nectar' is no resource"),
        ("farms", farm("fiber"), "cannot be read"),
        ("farms", farm(""), "cannot be blank"),
        ("farms", farm(spots=["gold"]), "'gold' is no resource"),
        ("farms", farm(cost="1 vp"), "must cost resources alone"),
        ("farms", farm({"do": "income"}), "may only gain, trade and choose"),
        ("farms", farm({"do": "trade", "pay": "1 wax", "get": {"do": "income"}}), "may only gain"),
        ("developments", development({"do": "fly"}), "fly"),
        ("developments", development({"do": "gain", "goods": "", "per": {"of": "farm"}}), "blank"),
        ("developments", development({"do": "trade", "pay": "", "get": "1 vp"}), "blank"),
        ("developments", development({"do": "choose", "options": ["1 vp", "x"]}), "cannot be read"),
        ("recruits", recruit(trigger={"when": "bump", "rival": True, "then": "1 vp"}), "actions"),
        ("recruits", recruit(modifier={"change": "cost", "of": "card"}), "card"),
        ("carvings", counting(of="favor", adjacent=True), "only tiles"),
        ("carvings", counting(of="farm", absent=True, most=2), "takes no `every` or `most`"),
        ("carvings", counting(of="farm", every=0), "every"),
        ("seeds", seed(per=BESIDE["per"]), "nothing is adjacent"),
        ("seeds", seed(["1 vp", BESIDE]), "nothing is adjacent"),
        ("planets", {"name": "Far", "slots": 1, "bonus": BESIDE}, "nothing is adjacent"),
        ("mats", mat(BESIDE), "nothing is adjacent"),
        ("mats", {"name": "Mat", "hexes": [{"at": [5, 5]}]}, "do not all join up"),
        ("mats", {"name": "Mat", "hexes": [{"at": [1, 0]}]}, "under the faction"),
        ("planets", {"name": "Bare"}, "needs a printed resource or a slot"),
        ("dances", {"name": "Free", "blanks": ["get"]}, "nothing to pay"),
        ("dance_tokens", "1 gold", "'gold' is no resource"),
        ("factions", faction(workers=[5]), "workers"),
    ],
)
def test_a_faulty_piece_is_refused_with_its_cause(tmp_path, group, piece, said):
    with pytest.raises(hivegames.FileProblem, match=said):
        hivegames.new_match("apiary", 2, pack=pack_with(tmp_path, group, {"it": piece}))


@pytest.mark.parametrize(
    ("group", "change", "said"),
    [
        ("seeds", {"farm0": seed()}, "two components have the id 'farm0'"),
        ("sizes", [], "one board each"),
        ("explore_tokens", ["1 vp"] * 11, "`explore_tokens` has 11, and 5 players need 15"),
        ("explore_tokens", [BESIDE] * 15, "nothing is adjacent"),
        ("comb", [], "`comb` has 0"),
        ("comb", [{"name": "Top", "prizes": [1, 0], "spots": [BESIDE]}] * 4, "nothing is adjacent"),
    ],
)
def test_a_faulty_box_is_refused_with_its_cause(tmp_path, group, change, said):
    with pytest.raises(hivegames.FileProblem, match=said):
        hivegames.new_match("apiary", 2, pack=pack_with(tmp_path, group, change))
