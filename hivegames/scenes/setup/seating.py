"""The setup's seats, for phones."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivegames.scenes.phones.seating import Seating
from hivegames.scenes.setup.form import Form
from hivegames.session.seats import Seat, seat_everyone
from hivegames.storage.settings import HUMAN, SeatChoice

if TYPE_CHECKING:
    from hivegames.phones.phone import Phone


class SetupSeating(Seating):
    def __init__(self, form: Form) -> None:
        self.title, self._form = form.spec.title, form

    @property
    def seats(self) -> Sequence[Seat]:
        return seat_everyone(self._form.seats)

    @property
    def can_add_seat(self) -> bool:
        return len(self._form.people) < self._form.spec.players[-1]

    @property
    def giving_way(self) -> int | None:
        return self._form.bot_to_give_way

    def add_seat(self) -> int:
        self._form.add_person(new := SeatChoice(HUMAN, ""))
        return next(index for index, seat in enumerate(self._form.seats) if seat is new)

    def welcome(self, seat: int, name: str) -> None:
        choice = self._form.seats[seat]
        choice.name = choice.name or name
        self._form.choices.side_by_side = True  # Which is what phones are for, in a race.

    def page_for(self, phone: "Phone") -> str:
        return "The game will be started at the computer."
