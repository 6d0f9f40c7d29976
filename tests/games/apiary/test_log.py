"""The log names sources and forced moves, though no event does."""

import pytest

from hivegames.games.apiary.rules import events, moves, tasks, turns
from hivegames.games.apiary.rules.decisions.effects import Offering
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.text.sources import source_name
from tests.conformance.cases import Case
from tests.conformance.playing import decisions, start
from tests.conformance.test_log import log_of
from tests.games.apiary.making import BUILT_IN, comb, farm, hive, plain, play, position, stock
from tests.games.apiary.making import seed as seed_card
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
            assert source_name(BUILT_IN, source) == gain.source, (source, turn.lines)
            checked += 1
    assert checked > 10


def told(match, sealed=False):
    case = Case(SPEC, match.game.components, "standard", ("random",) * 2, 0)
    if sealed:
        match.steps = [step._replace(move=str(step.move), before=None) for step in match.steps]
    return log_of(case, match, [0]).turns[-1]


@pytest.mark.parametrize("seed", amount([0, 1], range(40)))
def test_a_trades_price_is_put_down_to_what_offered_it(seed, monkeypatch):
    accepted, make = {}, Offering.make

    def spying(self, tx, task, move):
        if isinstance(move, moves.Accept):
            accepted[len(match.steps)] = task
        make(self, tx, task, move)

    monkeypatch.setattr(Offering, "make", spying)
    case = Case(SPEC, BUILT_IN, "standard", ("random",) * (2 + seed % 4), seed)
    match = start(case)
    for seat, move, at in decisions(case, match):
        match.play(seat, move, at)
    for turn in log_of(case, match, [0]).turns:
        paid = {(gain.seat, gain.source) for gain in turn.gains if gain.amount < 0}
        for task in (accepted[step] for step in turn.steps if step in accepted):
            assert (task.seat, source_name(BUILT_IN, task.source)) in paid, (task, turn.lines)


def test_a_fee_for_building_is_not_put_down_to_the_tile():
    fee = {"do": "trade", "pay": "1 water", "get": {"do": "build"}}
    components = plain(seeds={"seed0": seed_card(fee)})
    match = position(components, hand=("seed0",), stock=stock(fiber=1, water=1))
    play(match, "play seed0", "accept", "build farm0 at 2,0")
    paid = {gain.good: gain.source for gain in told(match).gains}
    assert (paid["water"], paid["fiber"]) == ("Seed", "Farm")


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("farms", [("farm0", "farm1"), ("farm1",)])
def test_a_tokens_income_names_the_very_farm(sealed, farms):
    named = {f"farm{n}": farm("1 seed + 1 vp") | {"name": f"Plot {n}"} for n in range(2)}
    match = position(plain(farms=named, explore_tokens=[{"do": "income"}] * 15), tiles=hive(*farms))
    play(match, "place 1 on explore", "fly 1,0", *["collect farm1"] * (len(farms) - 1))
    if sealed and len(farms) == 1:  # A real game's log has seen each tile being built.
        built = events.Built(0, "farm1", (2, 0))
        match.steps[0].events.insert(0, built)
    assert {gain.source for gain in told(match, sealed).gains} == {"Plot 1"}


@pytest.mark.parametrize(
    ("held", "made", "said"),
    [
        ({"pollen": 1}, ["place 1 on grow"], True),
        ({"fiber": 2}, ["place 2 on grow"], True),
        ({"fiber": 2, "water": 1}, ["place 2 on grow", "pay 2 fiber"], True),
        ({"pollen": 2}, ["place 2 on grow", "hatch"], False),
    ],
)
def test_an_action_with_one_option_says_so(held, made, said):
    play(match := position(stock=stock(**held)), *made)
    assert ("only one way to use Grow" in told(match).did(None, terse=True)) == said


def test_the_last_spot_and_the_only_farm_say_so_and_two_workers_are_counted():
    on = {"grow": [(0, 4)], "convert": [(0, 4)], "research": [(0, 1)]}
    match = position(pool=(), on=on, tiles=hive("farm0"), board={"comb": comb(*[1] * 6)})
    play(match, "retrieve", "recall 1", "hibernate 7")
    did = told(match).did(0)
    assert "hibernated 2 workers" in did and "twice" not in did
    assert "A hibernating worker had only one spot to take." in told(match).did(None)
    assert "The hibernation comb is full. Everyone has one more turn." in told(match).did(None)
    assert "collected" not in did
    assert any("Farm, the one farm left to pick" in str(line) for line in told(match).lines)


def test_cards_that_are_drawn_to_choose_from_are_told_as_such():
    match = position(pool=(3,))
    play(match, "place 3 on research")
    assert "drew 3 cards to choose from" in told(match).did(0)
