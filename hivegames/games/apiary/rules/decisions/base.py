"""What every kind of pending decision has."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from hivegames.core.refusal import Breach, Spot
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction

T = TypeVar("T")


class Decision(ABC, Generic[T]):
    rule: ClassVar[str]

    @abstractmethod
    def options(self, tx: Transaction, task: T) -> list[Move]:
        """With one, it is made at once. With none, the task lapses."""

    @abstractmethod
    def make(self, tx: Transaction, task: T, move: Move) -> None:
        """The task is off the agenda by now."""

    def why_not(self, tx: Transaction, task: T, move: Move) -> Breach | None:
        """For a move that is not among the options. None if it is for another kind of decision."""
        return None

    def lapse(self, tx: Transaction, task: T) -> None:
        pass


def piece(name: str) -> list[Spot]:
    """The piece at fault, for a refusal."""
    return [Spot(piece=name)]
