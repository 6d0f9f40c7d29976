"""The log names what gave a seed card or a worker, though no event does."""

import pytest

from hivegames.games.apiary.rules import events, tasks, turns
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.text.sources import source_name
from tests.conformance.cases import Case
from tests.conformance.playing import decisions, start
from tests.conformance.test_log import log_of
from tests.games.apiary.making import BUILT_IN
from tests.quick import amount


# In game 14, an explore token lets a farm give the card.
@pytest.mark.parametrize("seed", amount([0, 1, 14], range(40)))
def test_cards_and_workers_are_put_down_to_the_effect_that_the_rules_carried_out(seed, monkeypatch):
    givers, run = {}, turns._run

    def spying(tx, task):
        before = len(tx.events)
        run(tx, task)
        source = "research" if isinstance(task, tasks.Research) else getattr(task, "source", "")
        givers.update({id(event): (event, source) for event in tx.events[before:]})

    monkeypatch.setattr(turns, "_run", spying)
    case = Case(SPEC, BUILT_IN, "standard", ("random",) * (2 + seed % 4), seed)
    match = start(case)
    for seat, move, at in decisions(case, match):
        match.play(seat, move, at)
    checked = 0
    for turn in log_of(case, match, [0]).turns[match.players :]:
        given = [e for e in turn.events if isinstance(e, events.Drew | events.Hatched)]
        told = [g for g in turn.gains if g.good in ("seed", "worker") and g.amount > 0]
        for event, gain in zip(given, told, strict=True):
            _, source = givers.get(id(event), (event, ""))
            assert source_name(BUILT_IN, source) in gain.source, (source, turn.lines)
            checked += 1
    assert checked > 10
