import pytest

from hivegames.core.setup import Choice, Option, settle_options, who_starts

SIZE = Option("size", "Size", (Choice(1, "Small"), Choice(7, "Large")), 7, first_offer=1)
LEAD = Option("lead", "Lead", (Choice(0, "None"), Choice(3, "Three")), 0, per_seat=True)


def settled(**given):
    return settle_options([SIZE, LEAD], given, 2)


def test_options_left_out_take_the_rules_default_and_not_the_first_offer():
    assert settled() == settled(size=None, lead=None) == {"size": 7, "lead": [0, 0]}


def test_given_options_are_kept():
    assert settled(size=1, lead=(0, 3)) == {"size": 1, "lead": [0, 3]}


def test_a_list_that_the_caller_changes_later_does_not_change_the_setup():
    lead = [0, 3]
    options = settled(lead=lead)
    lead[0] = 3
    assert options["lead"] == [0, 3]


@pytest.mark.parametrize("size", [2, "7", 7.0, True, [7]])
def test_a_bad_value_is_told_the_choices(size):
    with pytest.raises(ValueError, match="option 'size' must be 1 or 7, not"):
        settled(size=size)


@pytest.mark.parametrize("lead", [3, [3], [0, 0, 0], [0, 1], [0, False], "03"])
def test_an_option_for_each_seat_needs_a_good_value_for_each(lead):
    with pytest.raises(ValueError, match="a list of 0 or 3, one for each of the 2 seats"):
        settled(lead=lead)


def test_an_unknown_option_is_told_the_known_ones():
    with pytest.raises(ValueError, match="no option 'sise': its options are 'size' and 'lead'"):
        settled(sise=1)
    with pytest.raises(ValueError, match="it has none"):
        settle_options([], {"size": 1}, 2)


def test_any_seat_may_start_or_lots_are_drawn():
    assert [choice.value for choice in who_starts(3, 0).choices] == ["random", 0, 1, 2]
