"""Seed cards: keeping, planting and discarding them."""

from hivegames.core.refusal import Refusal
from hivegames.core.tuples import without
from hivegames.games.apiary.rules import events, hive, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, about
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction


def not_in_hand(card: str, rule: str) -> Refusal:
    return about(card, rule, f"You do not hold {card!r}: use a card from your hand.")


def plantable(tx: Transaction, seat: int) -> list[Move]:
    player = tx.players[seat]
    room = len(player.planted) < hive.seed_slots(tx.components, player)
    return [moves.Plant(card) for card in tx.secrets.hands[seat] if room]


class Keeping(Decision[tasks.KeepCard]):
    rule, asks = "research", "keep one of the cards that you drew"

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

    def why_not(self, tx: Transaction, task: tasks.KeepCard, move: Move) -> Refusal | None:
        if isinstance(move, moves.Keep):
            return about(
                move.card, self.rule, f"You did not draw {move.card!r}: keep one that you did."
            )
        return None


class Sowing(Decision[tasks.Sow]):
    rule, asks = "plant", "choose a card to plant"

    def options(self, tx: Transaction, task: tasks.Sow) -> list[Move]:
        return [*[moves.Done()] * task.optional, *plantable(tx, task.seat)]

    def make(self, tx: Transaction, task: tasks.Sow, move: Move) -> None:
        if isinstance(move, moves.Plant):
            tx.from_hand(task.seat, move.card)
            tx.players[task.seat].planted += (move.card,)
            tx.told.append(events.Planted(task.seat, move.card))
            tx.next(*tx.set_off(task.seat, "plant"))

    def why_not(self, tx: Transaction, task: tasks.Sow, move: Move) -> Refusal | None:
        if isinstance(move, moves.Done):
            return Refusal("must-act", "You must plant: there was no card left to draw.")
        return not_in_hand(move.card, self.rule) if isinstance(move, moves.Plant) else None


class Shedding(Decision[tasks.Shed]):
    rule, asks = "pay", "discard a seed card as payment"

    def options(self, tx: Transaction, task: tasks.Shed) -> list[Move]:
        return [moves.Discard(card) for card in tx.secrets.hands[task.seat]]

    def make(self, tx: Transaction, task: tasks.Shed, move: Move) -> None:
        assert isinstance(move, moves.Discard)
        tx.from_hand(task.seat, move.card)
        tx.discard(task.seat, (move.card,))

    def why_not(self, tx: Transaction, task: tasks.Shed, move: Move) -> Refusal | None:
        return not_in_hand(move.card, self.rule) if isinstance(move, moves.Discard) else None
