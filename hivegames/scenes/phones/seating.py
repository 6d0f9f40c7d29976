"""What phones need of a scene that has seats: the setup, or a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivegames.session.seats import Seat

if TYPE_CHECKING:
    from hivegames.phones.phone import Phone
    from hivegames.phones.screen import Page


class Seating(ABC):
    title: str  # Of the game.

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]: ...

    @property
    def can_add_seat(self) -> bool:
        return False

    @property
    def giving_way(self) -> int | None:
        """The seat of a bot whose place a new seat would take."""
        return None

    def add_seat(self) -> int:
        raise NotImplementedError

    @abstractmethod
    def welcome(self, seat: int, name: str) -> None:
        """A phone has been given this seat. A guest with no name takes the phone's."""

    def follow(self, phones: "Sequence[Phone]") -> None:  # noqa: B027 (optional)
        """These are the phones that have seats now."""

    @abstractmethod
    def page_for(self, phone: "Phone") -> "Page | str":
        """For a phone with a seat: its page, or a sentence on what it is waiting for."""
