"""How a seat is spoken of."""

import pytest

from hivegames.session.seats import seat_everyone
from hivegames.storage.settings import SeatChoice


@pytest.mark.parametrize(
    ("kind", "name", "opening", "within"),
    [
        ("human", "", "Your", "your"),
        ("human", "Youri", "Youri’s", "Youri’s"),
        ("team", "Youri, Ann", "Youri & Ann’s", "Youri & Ann’s"),
    ],
)
def test_only_your_loses_its_capital_in_mid_sentence(kind, name, opening, within):
    (seat,) = seat_everyone([SeatChoice(kind, "amber", name)])
    assert (seat.possessive, seat.whose) == (opening, within)


@pytest.mark.parametrize(
    ("kinds", "said"),
    [
        (("human", "easy"), ("Your", "your", "You win")),
        (("human", "human"), ("You’s", "You’s", "You wins")),
        (("easy", "human"), ("You’s", "You’s", "You wins")),
    ],
)
def test_you_is_a_name_like_any_other_unless_it_is_the_only_persons(kinds, said):
    seat, _ = seat_everyone([SeatChoice(kinds[0], "amber", "You"), SeatChoice(kinds[1], "sky")])
    assert (seat.possessive, seat.whose, seat.does("win")) == said
