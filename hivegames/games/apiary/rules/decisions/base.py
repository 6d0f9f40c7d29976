"""What every kind of pending decision has."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from hivegames.core.refusal import Refusal, Spot
from hivegames.games.apiary.rules import goods
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction

T = TypeVar("T")


class Decision(ABC, Generic[T]):
    rule: ClassVar[str]
    asks: ClassVar[str]  # What the seat has to do, as an order.

    @abstractmethod
    def options(self, tx: Transaction, task: T) -> list[Move]:
        """With one, it is made at once. With none, the task lapses."""

    @abstractmethod
    def make(self, tx: Transaction, task: T, move: Move) -> None:
        """The task is off the agenda by now."""

    def why_not(self, tx: Transaction, task: T, move: Move) -> Refusal | None:
        """For a move that is not among the options. None if it is for another kind of decision."""
        return None

    def lapse(self, tx: Transaction, task: T) -> None:
        pass


def about(piece: str, rule: str, message: str) -> Refusal:
    return Refusal(rule, message, (Spot(piece=piece),))


def cannot_pay(tx: Transaction, seat: int, rule: str, what: str, price: str) -> Refusal:
    held = goods.stock_in_words(tx.players[seat].stock)
    if goods.units(price) and len(goods.lots(price)) == sum(
        lot.kinds[0] in goods.RESOURCES for lot in goods.lots(price)
    ):
        return Refusal(
            rule, f"You cannot pay: {what} costs {goods.in_words(price)}, and you have {held}."
        )
    return Refusal(rule, f"You cannot pay: {what} costs {goods.in_words(price)}.")
