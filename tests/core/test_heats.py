"""Racing in turn gives what racing side by side would have given."""

import random
from itertools import permutations

import pytest

from hivegames.bots.bot import Bot
from hivegames.core.match import Played
from hivegames.core.race.heats import Heats, timeline
from hivegames.core.refusal import IllegalMove
from tests.games.honeycombs.making import BUILT_IN, SPEC, dealt


def log_of(match, seat, gap, level="normal"):
    """Seven tiles and a call, `gap` apart."""
    moves = Bot(SPEC, BUILT_IN, level).race(match.seat_view(seat), random.Random(seat), 0)
    return [Played(seat, m.text, match.clock + gap * n) for n, m in enumerate(moves, 1)]


def side_by_side(match, logs):
    """One clock, ticking, with no use of the code under test."""
    round_ = match.round
    for now in range(max(log[-1].at for log in logs) + 1):
        for log in logs:
            for move in log:
                if move.at == now and match.result is None and match.round == round_:
                    match.play(*move)


def race_alone(heats, log):
    heats.begin([log[0].seat])
    for move in log:
        heats.play(*move)


def shown(steps):
    return [(step.seat, step.at) for step in steps]


@pytest.mark.parametrize("seed", range(12))
def test_in_turn_in_any_order_equals_side_by_side_in_every_round(seed):
    rng = random.Random(seed)
    together = dealt(players=3, seed=seed, tiles=7)
    while together.result is None:
        start = together.copy()
        # Gaps this small make many moves simultaneous.
        logs = [
            log_of(start, seat, rng.randint(1, 3), rng.choice(["random", "easy", "normal"]))
            for seat in range(3)
        ]
        side_by_side(together, logs)
        for order in permutations(logs):
            in_turn = start.copy()
            heats = Heats(in_turn)
            for log in order:
                race_alone(heats, log)
            heats.finish()
            assert in_turn.state == together.state
            assert [s.played for s in in_turn.steps] == [s.played for s in together.steps]


@pytest.fixture
def match():
    return dealt(tiles=7, rounds=1)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_of_two_calls_at_one_instant_the_lower_seat_is_first(match, order):
    heats = Heats(match)
    for seat in order:
        race_alone(heats, log_of(match, seat, 10))
    heats.finish()
    assert match.state.finished[0].caller == 0


def test_the_timeline_breaks_ties_by_seat_and_keeps_each_seats_own_order():
    logs = [[Played(1, "z", 5), Played(1, "a", 5)], [Played(0, "m", 5), Played(0, "b", 6)]]
    assert [move.text for move in timeline(logs)] == ["m", "z", "a", "b"]


def test_a_later_racer_who_calls_sooner_cuts_back_the_earlier_racers_comb(match):
    heats = Heats(match)
    race_alone(heats, log_of(match, 0, 25))
    race_alone(heats, log_of(match, 1, 10))
    heats.finish()
    assert match.state.finished[0].caller == 1
    assert [len(builder.comb) for builder in match.state.builders] == [3, 7]


def test_an_attempt_stops_at_the_earliest_call_so_far_and_nothing_is_scored_yet(match):
    heats = Heats(match)
    race_alone(heats, log_of(match, 0, 10))
    race_alone(heats, log_of(match, 1, 25))
    assert heats.ended_by == (0, "call", 80)
    assert [move.at for move in heats.logs[1]] == [25, 50, 75]
    assert (heats.live.result, match.steps) == (None, [])


def test_earlier_racers_play_back_in_real_time(match):
    heats = Heats(match)
    race_alone(heats, log_of(match, 0, 10))
    heats.begin([1])
    assert (heats.live.steps, heats.next_due) == ([], 10)
    assert shown(heats.advance(25)) == [(0, 10), (0, 20)]
    assert shown(heats.play(*log_of(match, 1, 30)[0])) == [(0, 30), (1, 30)]
    assert not heats.played_out


def test_a_refused_move_is_not_logged(match):
    heats = Heats(match)
    heats.begin([0])
    with pytest.raises(IllegalMove):
        heats.play(0, "call", 10)
    assert heats.logs == {0: []}


def test_a_bot_that_is_withdrawn_keeps_only_the_moves_that_were_seen(match):
    heats, log = Heats(match), log_of(match, 1, 10)
    heats.begin([0])
    heats.schedule(1, log)
    heats.advance(35)
    heats.withdraw(1)
    assert (heats.logs[1], heats.played_out) == (log[:3], True)
    assert [step.played for step in heats.after(1).steps] == log[:3]


def test_a_bot_that_joins_late_catches_up_without_turning_the_clock_back(match):
    heats = Heats(match)
    heats.begin([0])
    heats.play(*log_of(match, 0, 25)[0])
    heats.schedule(1, log_of(match, 1, 10))
    assert shown(heats.advance(35)) == [(1, 25), (1, 25), (1, 30)]


def test_a_round_can_be_cut_short(match):
    heats = Heats(match)
    race_alone(heats, log_of(match, 0, 10))
    heats.finish(until=30)
    assert (shown(match.steps), match.result) == ([(0, 10), (0, 20), (0, 30)], None)
