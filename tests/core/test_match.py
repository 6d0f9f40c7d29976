"""What the core's Match and Side add to the rules. The public Match has tests of its own."""

import pytest

from hivegames.core.game import STOPPED
from hivegames.core.refusal import IllegalMove
from tests.games.honeycombs.making import dealt


def first_move(match, seat=0):
    return match.seat_view(seat).legal_moves[0]


def test_a_step_holds_what_is_needed_to_tell_it_and_take_it_back():
    match = dealt(tiles=7)
    before, move = match.state, first_move(match, 1)
    step = match.play(1, str(move).upper(), at=40)
    assert (step.move, step.before, step.played) == (move, before, (1, str(move), 40))
    assert [event.place for event in step.events] == [move]
    assert match.undo() is step
    assert (match.state, match.steps, match.clock) == (before, [], 0)


@pytest.mark.parametrize(("variant", "reveals"), [("race", False), ("shared", True)])
def test_a_step_says_whether_it_showed_something_hidden(variant, reveals):
    match = dealt(variant)
    assert match.play(0, first_move(match)).reveals is reveals


def test_a_side_looks_ahead_without_changing_the_match():
    match = dealt(tiles=7)
    ahead = match.seat_view(0).supposing(first_move(match))
    assert (len(ahead.view.tray), len(match.seat_view(0).view.tray)) == (6, 7)


def test_a_side_cannot_look_past_a_draw():
    match = dealt("shared")
    assert match.seat_view(0).supposing(first_move(match)) is None


def test_a_broken_rule_is_reported_before_a_falling_clock():
    match = dealt(tiles=7)
    match.play(0, first_move(match), at=500)
    with pytest.raises(IllegalMove) as raised:
        match.play(1, "call", at=100)
    assert raised.value.refusal.rule == "call"


@pytest.mark.parametrize(("at", "ended_at"), [(100, 500), (900, 900)])
def test_stopping_ends_the_game_no_earlier_than_its_last_move(at, ended_at):
    match = dealt(tiles=7)
    match.play(0, first_move(match), at=500)
    match.stop(at)
    assert (match.result.ending, match.state.finished[-1].at) == (STOPPED, ended_at)
    assert match.refusal(1, "give-up").rule == "game-over"
