"""Seed cards: keeping, planting and discarding them."""

from hivegames.core.refusal import Breach, refuse
from hivegames.core.tuples import without
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction


def not_in_hand(card: str, rule: str) -> Breach:
    return refuse(rule, "card-not-held", piece(card), card=card)


def plantable(tx: Transaction, seat: int) -> list[Move]:
    player = tx.players[seat]
    room = len(player.planted) < hive.seed_slots(tx.components, player)
    return [moves.Plant(card) for card in tx.secrets.hands[seat] if room]


class Keeping(Decision[tasks.KeepCard]):
    rule = "research"

    def options(self, tx: Transaction, task: tasks.KeepCard) -> list[Move]:
        return [moves.Keep(card) for card in tx.secrets.drawn]

    def make(self, tx: Transaction, task: tasks.KeepCard, move: Move) -> None:
        assert isinstance(move, moves.Keep)
        tx.to_hand(task.seat, [move.card])
        rest = tx.secrets.drawn = without(tx.secrets.drawn, [move.card])
        if rest and task.left > 1:
            tx.next(tasks.KeepCard(task.seat, task.left - 1))
        elif rest:
            tx.secrets.drawn = ()
            tx.discard(task.seat, rest)

    def why_not(self, tx: Transaction, task: tasks.KeepCard, move: Move) -> Breach | None:
        if isinstance(move, moves.Keep):
            return refuse(self.rule, "card-not-drawn", piece(move.card), card=move.card)
        return None


class Planting(Decision[tasks.Plant]):
    rule = "plant"

    def options(self, tx: Transaction, task: tasks.Plant) -> list[Move]:
        return [*[moves.Done()] * task.optional, *plantable(tx, task.seat)]

    def make(self, tx: Transaction, task: tasks.Plant, move: Move) -> None:
        if isinstance(move, moves.Plant):
            tx.from_hand(task.seat, move.card)
            tx.players[task.seat].planted += (move.card,)
            tx.events.append(events.Planted(task.seat, move.card))
            tx.next(*tx.triggered(task.seat, "plant"))

    def why_not(self, tx: Transaction, task: tasks.Plant, move: Move) -> Breach | None:
        if isinstance(move, moves.Done):
            return refuse("must-act", "must-plant")
        return not_in_hand(move.card, self.rule) if isinstance(move, moves.Plant) else None


class Discarding(Decision[tasks.Discard]):
    rule = "pay"

    def options(self, tx: Transaction, task: tasks.Discard) -> list[Move]:
        return [moves.Discard(card) for card in tx.secrets.hands[task.seat]]

    def make(self, tx: Transaction, task: tasks.Discard, move: Move) -> None:
        assert isinstance(move, moves.Discard)
        tx.from_hand(task.seat, move.card)
        tx.discard(task.seat, (move.card,))

    def why_not(self, tx: Transaction, task: tasks.Discard, move: Move) -> Breach | None:
        return not_in_hand(move.card, self.rule) if isinstance(move, moves.Discard) else None
