"""In whole games, the log's turns are the rules' turns, and its gains are the real changes."""

import importlib
import itertools
from collections import Counter

import pytest

from hivegames import catalogue
from hivegames.bots.bot import RANDOM
from hivegames.session.base import Session
from hivegames.session.log.log import Log
from hivegames.session.log.turn import SETTING_UP
from hivegames.session.seats import seat_choices
from hivegames.storage.settings import HUMAN, Choices
from tests.conformance.cases import Case, cases_of, rare_cases_of
from tests.conformance.playing import decisions, start
from tests.quick import amount


def random_games(name):
    """Every variant and number of seats in the soak, and otherwise the most seats of each."""
    ordinary = {
        (c.variant, len(c.seats)): c for c in cases_of(name) if c not in rare_cases_of(name)
    }
    most = {case.variant: case for _, case in sorted(ordinary.items())}
    return [
        Case(c.spec, c.components, c.variant, (RANDOM,) * len(c.seats), seed, c.options)
        for c in amount(most, ordinary).values()
        for seed in range(amount(1, 10))
    ] + amount([], rare_cases_of(name))


CASES = [case for name in catalogue.GAMES for case in random_games(name)]


def log_of(case, match, people, open_hands=False):
    kinds = [HUMAN if seat in people else "easy" for seat in range(match.players)]
    choices = Choices(case.variant, seat_choices(kinds), open_hands=open_hands)
    return Log(Session(case.pack, choices, match), case.spec.teller)


def told(log):
    return [(t.round, t.seat, t.steps, t.lines, t.summary) for t in log.turns]


def check_gains(measure, match, turns, known):
    states = [*(step.before for step in match.steps), match.state]
    assert sorted(step for turn in turns for step in turn.steps) == list(range(len(match.steps)))
    for seat in range(match.players):
        held = [measure(match.game, state, seat, seat in known) for state in states]
        for turn in turns:
            real = Counter()
            for step in turn.steps:
                real.update(held[step + 1])
                real.subtract(held[step])
            assert turn.net(seat) == {good: n for good, n in real.items() if n}, (seat, turn)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_each_entrys_gains_add_up_to_the_real_change_in_what_its_viewer_may_know(case):
    measures = importlib.import_module(f"tests.games.{case.spec.name}.holdings")
    match, seats = start(case), range(len(case.seats))
    alone = log_of(case, match, [0])
    for seat, move, at in decisions(case, match):
        match.play(seat, move, at)
        assert alone.turns  # It is told a move at a time, as at the table.
    check_gains(measures.holdings, match, alone.turns, [0])
    if seats[1:]:
        check_gains(measures.holdings, match, log_of(case, match, seats).turns, [])
        check_gains(measures.holdings, match, log_of(case, match, seats, True).turns, seats)

    for turn in alone.turns:
        assert turn.summary and all(gain.source and gain.good in alone.goods for gain in turn.gains)
        before = [match.steps[step].before for step in turn.steps]
        if turn.round != SETTING_UP:
            assert match.game.round(before[0]) == turn.round
            if not case.spec.variant(case.variant).racing:
                assert {measures.whose_turn(state) for state in before} == {turn.seat}
    for one, other in itertools.pairwise(alone.turns):
        racing = case.spec.variant(case.variant).racing
        assert racing or (one.round, one.seat) != (other.round, other.seat), "a turn is split"

    whole, sealed = told(alone), match.copy()
    sealed.steps = [step._replace(move=str(step.move), before=None) for step in match.steps]
    assert told(log_of(case, sealed, [0])) == whole, "a save opened from its state tells otherwise"

    taken_back = [match.undo() for _ in range(len(match.steps) // 3 + 1)]
    assert told(alone) == told(log_of(case, match, [0])) != whole
    check_gains(measures.holdings, match, alone.turns, [0])
    for step in reversed(taken_back):
        match.play(step.seat, step.move, step.at)
    assert told(alone) == whole
