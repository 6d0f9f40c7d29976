"""Choosing a faction, and the draft."""

from hivegames.core.refusal import Refusal
from hivegames.core.words import listed
from hivegames.games.apiary.rules import events, goods, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, about
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.transaction import Transaction


class Drafting(Decision[tasks.Draft]):
    rule, asks = "players", "choose from the factions or mats on offer"

    def options(self, tx: Transaction, task: tasks.Draft) -> list[Move]:
        player = tx.players[task.seat]
        lacking = (
            n
            for n in tx.board.laid_out
            if not (player.mat if n in tx.components.mats else player.faction)
        )
        return [moves.Take(name) for name in (*player.offered, *lacking)]

    def make(self, tx: Transaction, task: tasks.Draft, move: Move) -> None:
        assert isinstance(move, moves.Take)
        player = tx.players[task.seat]
        tx.board.laid_out = tuple(name for name in tx.board.laid_out if name != move.name)
        tx.told.append(events.Drafted(task.seat, move.name))
        if move.name in tx.components.mats:
            player.mat = move.name
            return
        faction = tx.components.factions[move.name]
        player.faction, player.offered = move.name, ()
        player.stock, player.pool = (
            goods.stock_of(faction.resources),
            tuple(sorted(faction.workers)),
        )
        if faction.reserve:
            player.reserve = tx.deal(task.seat, faction.reserve.kind, faction.reserve.tiles)

    def why_not(self, tx: Transaction, task: tasks.Draft, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Take):
            return None
        names = listed((str(option).split()[1] for option in self.options(tx, task)), "or")
        rule = "draft" if tx.board.laid_out else self.rule
        return about(move.name, rule, f"Not yours to take: choose {names}.")
