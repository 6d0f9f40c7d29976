"""A short run of the monkey. `run.py monkey` makes the long one."""

from collections import Counter

import pytest

from build_scripts import monkey
from hivegames import catalogue
from hivegames.ui.input.controls import Controls
from tests.quick import amount, soak_only


def test_a_little_random_input_to_every_game_causes_no_crash_and_no_stuck_drag():
    counts = sum(
        (monkey.run(game, amount(250, 400), seed=1) for game in catalogue.GAMES), Counter()
    )
    assert counts["moves"] and counts["frames with a drag"] and counts["lost focus"]


def test_random_input_to_the_packs_screens_causes_no_crash():
    counts = sum(
        (monkey.run(game, amount(500, 3000), 1, at_packs=1) for game in ("honeycombs", "beez")),
        Counter(),
    )
    assert counts["ShelfScene"] and counts["PackScene"] and counts["BenchScene"]


@soak_only
@pytest.mark.parametrize("game", catalogue.GAMES)
def test_random_input_causes_no_crash_and_no_stuck_drag(game):
    counts = monkey.run(game, 2500, seed=1)
    assert counts["moves"] and counts["frames with a drag"] and counts["lost focus"]


def test_a_seed_repeats_its_run():
    events = amount(120, 800)
    assert monkey.run("nectar", events, seed=2) == monkey.run("nectar", events, seed=2)


def test_it_notices_a_drag_that_is_never_let_go(monkeypatch):
    monkeypatch.setattr(Controls, "release", lambda *asked, **named: None)
    with pytest.raises(monkey.StuckDrag):
        monkey.run("honeycombs", 2500, seed=1)
