"""Choosing a faction, and the draft."""

from hivegames.core.refusal import Refusal
from hivegames.core.words import listed
from hivegames.games.apiary import events, goods, moves, tasks
from hivegames.games.apiary.decisions.base import Decision, about
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.work import Work


class Drafting(Decision[tasks.Draft]):
    rule, asks = "players", "choose from the factions or mats on offer"

    def options(self, work: Work, task: tasks.Draft) -> list[Move]:
        player = work.players[task.seat]
        lacking = (
            n
            for n in work.board.laid_out
            if not (player.mat if n in work.box.mats else player.faction)
        )
        return [moves.Take(name) for name in (*player.offered, *lacking)]

    def make(self, work: Work, task: tasks.Draft, move: Move) -> None:
        assert isinstance(move, moves.Take)
        player = work.players[task.seat]
        work.board.laid_out = tuple(name for name in work.board.laid_out if name != move.name)
        work.told.append(events.Drafted(task.seat, move.name))
        if move.name in work.box.mats:
            player.mat = move.name
            return
        faction = work.box.factions[move.name]
        player.faction, player.offered = move.name, ()
        player.stock, player.pool = (
            goods.stock_of(faction.resources),
            tuple(sorted(faction.workers)),
        )
        if faction.reserve:
            player.reserve = work.deal(task.seat, faction.reserve.kind, faction.reserve.tiles)

    def why_not(self, work: Work, task: tasks.Draft, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Take):
            return None
        names = listed((str(option).split()[1] for option in self.options(work, task)), "or")
        rule = "draft" if work.board.laid_out else self.rule
        return about(move.name, rule, f"Not yours to take: choose {names}.")
