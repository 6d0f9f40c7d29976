"""The small decisions inside an effect: what to pay, what to take, and whether."""

from msgspec.structs import replace

from hivegames.core.refusal import Breach, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.transaction import Transaction


class Paying(Decision[tasks.Pay]):
    rule = "pay"

    def options(self, tx: Transaction, task: tasks.Pay) -> list[Move]:
        return [moves.Pay(way) for way in task.ways]

    def make(self, tx: Transaction, task: tasks.Pay, move: Move) -> None:
        assert isinstance(move, moves.Pay)
        player = tx.players[task.seat]
        player.stock = goods.plus(player.stock, move.stock, -1)
        tx.events.append(events.Paid(task.seat, goods.stock_text(move.stock)))

    def why_not(self, tx: Transaction, task: tasks.Pay, move: Move) -> Breach | None:
        if isinstance(move, moves.Pay):
            return refuse(self.rule, "not-the-price", ways=task.ways)
        return None


class Picking(Decision[tasks.Pick]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Pick) -> list[Move]:
        return [moves.Take(kind) for kind in task.kinds]

    def make(self, tx: Transaction, task: tasks.Pick, move: Move) -> None:
        assert isinstance(move, moves.Take)
        tx.gain(task.seat, f"1 {move.name}", task.source)

    def why_not(self, tx: Transaction, task: tasks.Pick, move: Move) -> Breach | None:
        if isinstance(move, moves.Take):
            return refuse(self.rule, "resource-not-on-offer", kinds=task.kinds)
        return None


class Offering(Decision[tasks.Offer]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Offer) -> list[Move]:
        return [moves.Done(), moves.Accept()] if tx.payments(task.seat, task.pay) else []

    def make(self, tx: Transaction, task: tasks.Offer, move: Move) -> None:
        if isinstance(move, moves.Accept):
            again = [replace(task, times=task.times - 1)] * (task.times > 1)
            getting = tasks.Do(task.seat, task.get, task.source)
            tx.next(*tx.charge(task.seat, task.pay), getting, *again)


class Choosing(Decision[tasks.Either]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Either) -> list[Move]:
        return [moves.Choose(number + 1) for number in range(len(task.options))]

    def make(self, tx: Transaction, task: tasks.Either, move: Move) -> None:
        assert isinstance(move, moves.Choose)
        tx.next(tasks.Do(task.seat, task.options[move.option - 1], task.source))

    def why_not(self, tx: Transaction, task: tasks.Either, move: Move) -> Breach | None:
        if isinstance(move, moves.Choose):
            return refuse(self.rule, "no-such-benefit", last=len(task.options))
        return None
