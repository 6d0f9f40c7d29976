"""What the first release stored still plays, though some rules and components have changed."""

import itertools
import json

import pytest

import hivegames
from hivegames.cli import main
from hivegames.games.apiary.rules import events
from tests.saves.making import fixture, play

FINISHED, AT_A_TOKEN = fixture("apiary-finished"), fixture("apiary-at-a-token")


def discoveries(match):
    """The move that revealed each planet."""
    steps = match._match.steps
    return [str(s.move) for s in steps for e in s.events if isinstance(e, events.Discovered)]


def test_a_finished_game_replays_across_every_rule_that_changed():
    written, match = json.loads(FINISHED.read_bytes()), hivegames.load_match(FINISHED)
    history = match.history
    for _ in history:
        match.undo()
    for move in history:
        match.play(*move)
    assert list(match.result.scores) == written["summary"]["scores"]
    made = [move.text for move in history]
    assert any(
        first.startswith("hibernate") and then.startswith("redeal")
        for first, then in itertools.pairwise(made)
    )
    assert {"fill wax", "convert minuet"} <= set(made)
    revealed = discoveries(match)
    assert len(revealed) == sum(p["explored"] for p in written["state"]["board"]["players"])
    assert {move.startswith("fly") for move in revealed} == {True, False}


def test_a_game_saved_at_a_tokens_choice_finds_the_same_planet_after_it():
    written, match = json.loads(AT_A_TOKEN.read_bytes()), hivegames.load_match(AT_A_TOKEN)
    sites, ship = (written["state"]["board"][key] for key in ("sites", "ship"))
    at = [site["at"] for site in sites].index(ship)
    assert sites[at]["planet"] and match.view(0)["board"]["sites"][at]["planet"] is None
    match.play(match.to_move[0], "choose 2")
    assert match.view(0)["board"]["sites"] == sites


@pytest.fixture
def released_pack(tmp_path):
    components = json.loads(FINISHED.read_bytes())["components"]
    text = json.dumps({"version": 1, "game": "apiary", **components})
    (tmp_path / "components.yaml").write_text(text, "utf-8")
    return tmp_path


def test_a_released_pack_plays_and_check_warns_of_its_loops(released_pack, capsys):
    assert play(hivegames.new_match("apiary", 2, seed=1, pack=released_pack)).result
    assert main(["check", str(released_pack)]) == 0
    said = capsys.readouterr()
    assert "no faults" in said.out
    warned = [line.split(": ")[1:3] for line in said.err.splitlines()]
    assert warned == [["warning", f"dances.{d}"] for d in ("waltz", "reel", "jig", "minuet")]
    assert "it pays 1 wax for 1 wax," in said.err
