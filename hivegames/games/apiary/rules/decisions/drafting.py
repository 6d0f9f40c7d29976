"""Choosing a faction, and the draft."""

from hivegames.core.refusal import Breach, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.transaction import Transaction


def _on_offer(tx: Transaction, seat: int) -> list[str]:
    player, mats = tx.players[seat], tx.components.mats
    lacking = (n for n in tx.board.laid_out if not (player.mat if n in mats else player.faction))
    return [*player.offered, *lacking]


class Drafting(Decision[tasks.Draft]):
    rule = "players"

    def options(self, tx: Transaction, task: tasks.Draft) -> list[Move]:
        return [moves.Take(name) for name in _on_offer(tx, task.seat)]

    def make(self, tx: Transaction, task: tasks.Draft, move: Move) -> None:
        assert isinstance(move, moves.Take)
        player = tx.players[task.seat]
        tx.board.laid_out = tuple(name for name in tx.board.laid_out if name != move.name)
        tx.events.append(events.Drafted(task.seat, move.name))
        if move.name in tx.components.mats:
            player.mat = move.name
            return
        faction = tx.components.factions[move.name]
        player.faction, player.offered = move.name, ()
        player.stock = goods.stock_of(faction.resources)
        player.pool = tuple(sorted(faction.workers))
        if faction.reserve:
            player.reserve = tx.deal(task.seat, faction.reserve.kind, faction.reserve.tiles)

    def why_not(self, tx: Transaction, task: tasks.Draft, move: Move) -> Breach | None:
        if not isinstance(move, moves.Take):
            return None
        rule = "draft" if tx.board.laid_out else self.rule
        return refuse(rule, "not-yours-to-take", piece(move.name), names=_on_offer(tx, task.seat))
