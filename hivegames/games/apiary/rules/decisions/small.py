"""The small decisions inside an effect: what to pay, what to take, and whether."""

from msgspec.structs import replace

from hivegames.core.refusal import Refusal
from hivegames.core.words import listed
from hivegames.games.apiary.rules import events, goods, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction


class Paying(Decision[tasks.Pay]):
    rule, asks = "pay", "choose how to pay"

    def options(self, tx: Transaction, task: tasks.Pay) -> list[Move]:
        return [moves.Spend(way) for way in task.ways]

    def make(self, tx: Transaction, task: tasks.Pay, move: Move) -> None:
        assert isinstance(move, moves.Spend)
        player = tx.players[task.seat]
        player.stock = goods.plus(player.stock, move.stock, -1)
        tx.told.append(events.Paid(task.seat, goods.stock_text(move.stock)))

    def why_not(self, tx: Transaction, task: tasks.Pay, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Spend):
            return None
        ways = "; or ".join(goods.stock_in_words(way) for way in task.ways)
        return Refusal(self.rule, f"That is not the price: you can pay {ways}.")


class Picking(Decision[tasks.Pick]):
    rule, asks = "effect", "choose a resource to take"

    def options(self, tx: Transaction, task: tasks.Pick) -> list[Move]:
        return [moves.Take(kind) for kind in task.kinds]

    def make(self, tx: Transaction, task: tasks.Pick, move: Move) -> None:
        assert isinstance(move, moves.Take)
        tx.gain(task.seat, f"1 {move.name}", task.source)

    def why_not(self, tx: Transaction, task: tasks.Pick, move: Move) -> Refusal | None:
        message = f"Not on offer: take {listed(task.kinds, 'or')}."
        return Refusal(self.rule, message) if isinstance(move, moves.Take) else None


class Offering(Decision[tasks.Offer]):
    rule, asks = "effect", "accept the trade, or be done with it"

    def options(self, tx: Transaction, task: tasks.Offer) -> list[Move]:
        return [moves.Done(), moves.Accept()] if tx.payments(task.seat, task.pay) else []

    def make(self, tx: Transaction, task: tasks.Offer, move: Move) -> None:
        if isinstance(move, moves.Accept):
            again = [replace(task, times=task.times - 1)] * (task.times > 1)
            getting = tasks.Do(task.seat, task.get, task.source)
            tx.next(*tx.charge(task.seat, task.pay), getting, *again)


class Choosing(Decision[tasks.Either]):
    rule, asks = "effect", "choose one of the benefits"

    def options(self, tx: Transaction, task: tasks.Either) -> list[Move]:
        return [moves.Choose(number + 1) for number in range(len(task.options))]

    def make(self, tx: Transaction, task: tasks.Either, move: Move) -> None:
        assert isinstance(move, moves.Choose)
        tx.next(tasks.Do(task.seat, task.options[move.option - 1], task.source))

    def why_not(self, tx: Transaction, task: tasks.Either, move: Move) -> Refusal | None:
        message = f"No such benefit: choose from 1 to {len(task.options)}."
        return Refusal(self.rule, message) if isinstance(move, moves.Choose) else None
