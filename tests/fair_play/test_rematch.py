"""A rematch is between those who were in the seats at the end."""

import pytest


@pytest.mark.parametrize(("before", "after"), [("easy", "human"), ("human", "easy")])
def test_a_rematch_keeps_a_seat_as_it_was_last_handed_over(launch, before, after):
    player = launch("honeycombs", "shared", f"human,{before}")
    player.session.hand_over(1, after)
    player.click("menu", "end")
    player.click(*player.spots("yes"))
    player.await_results()
    player.click("rematch")
    assert [seat.kind for seat in player.session.seats] == ["human", after]
    assert player.has("look") == (after == "human")
