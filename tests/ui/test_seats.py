"""How a seat is spoken of."""

import pytest

from hivegames.files.settings import SeatChoice
from hivegames.ui.seats import seat_everyone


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
