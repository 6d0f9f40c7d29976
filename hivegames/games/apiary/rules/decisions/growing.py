"""Grow: workers, frames and the faction's upgrade."""

from hivegames.core.refusal import Refusal, Spot
from hivegames.core.words import count
from hivegames.games.apiary.rules import counting, events, hive, language, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, cannot_pay
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import MOST_WORKERS
from hivegames.games.apiary.rules.transaction import Transaction


def frames_left(tx: Transaction) -> int:
    return tx.components.numbers.frames - sum([len(player.frames) for player in tx.players])


def _upgrade(tx: Transaction, seat: int) -> None:
    tx.players[seat].upgraded = True
    tx.told.append(events.Upgraded(seat))


class Growing(Decision[tasks.Grow]):
    rule, asks = "grow", "spend your points on workers and frames"

    def options(self, tx: Transaction, task: tasks.Grow) -> list[Move]:
        hatch, frame, seat = tx.components.numbers.hatch, tx.components.numbers.frame, task.seat
        found: list[Move] = [moves.Done()] * task.begun
        if (
            task.points >= hatch.points
            and counting.workers(tx.board, seat) < MOST_WORKERS
            and tx.payments(seat, hatch.cost, "worker")
        ):
            found.append(moves.Hatch())
        if (
            task.points >= frame.points
            and frames_left(tx)
            and tx.payments(seat, frame.cost, "frame")
        ):
            found.append(moves.Expand())
        return found + [moves.Upgrade()] * (task.four and not tx.players[seat].upgraded)

    def make(self, tx: Transaction, task: tasks.Grow, move: Move) -> None:
        hatch, frame, seat = tx.components.numbers.hatch, tx.components.numbers.frame, task.seat
        if isinstance(move, moves.Hatch):
            rest = tasks.Grow(seat, task.points - hatch.points, task.four, True)
            tx.next(
                *tx.charge(seat, hatch.cost, "worker"),
                tasks.Do(seat, language.Worker(), "grow"),
                rest,
            )
        elif isinstance(move, moves.Expand):
            rest = tasks.Grow(seat, task.points - frame.points, task.four, True)
            tx.next(*tx.charge(seat, frame.cost, "frame"), tasks.Attach(seat), rest)
        elif isinstance(move, moves.Upgrade):
            _upgrade(tx, seat)
            tx.next(tasks.Grow(seat, task.points, task.four, True))

    def why_not(self, tx: Transaction, task: tasks.Grow, move: Move) -> Refusal | None:
        if isinstance(move, moves.Done):
            return Refusal(
                "must-act", "Grow something first: your worker must do part of its action."
            )
        if isinstance(move, moves.Upgrade):
            why = (
                "your faction is upgraded already"
                if task.four
                else "it takes a worker of strength 4"
            )
            return Refusal(self.rule, f"No upgrade: {why}.")
        if not isinstance(move, moves.Hatch | moves.Expand):
            return None
        hatching, numbers = isinstance(move, moves.Hatch), tx.components.numbers
        what, purchase = ("a worker", numbers.hatch) if hatching else ("a frame", numbers.frame)
        if hatching and counting.workers(tx.board, task.seat) >= MOST_WORKERS:
            return Refusal(self.rule, f"No more workers: you have all {MOST_WORKERS}.")
        if not (hatching or frames_left(tx)):
            return Refusal("frame", "No frames are left: all of them are in hives.")
        if task.points < purchase.points:
            takes = count(purchase.points, "point")
            return Refusal(
                self.rule, f"Too weak: {what} takes {takes}, and you have {task.points}."
            )
        return cannot_pay(tx, task.seat, self.rule, what, purchase.cost)


class Attaching(Decision[tasks.Attach]):
    rule, asks = "frame", "put the frame against your hive"

    def options(self, tx: Transaction, task: tasks.Attach) -> list[Move]:
        places = hive.frame_places(hive.ground(tx.components, tx.players[task.seat]))
        frames = [moves.Frame(*place) for place in places] if frames_left(tx) else []
        return [*frames, *[moves.Done()] * task.optional]

    def make(self, tx: Transaction, task: tasks.Attach, move: Move) -> None:
        if isinstance(move, moves.Frame):
            cells = hive.frame_cells(move.cell, move.turn)
            tx.players[task.seat].frames += (cells,)
            tx.told.append(events.Framed(task.seat, cells))
            tx.next(*tx.set_off(task.seat, "frame"))

    def why_not(self, tx: Transaction, task: tasks.Attach, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Frame):
            return None
        if move.turn not in hive.FRAME_TURNS:
            return Refusal(self.rule, "No such turn: a frame lies in one of three ways, 0 to 2.")
        cells = hive.frame_cells(move.cell, move.turn)
        taken = {*FACTION_CELLS, *hive.ground(tx.components, tx.players[task.seat])}
        if clash := tuple(Spot(cell) for cell in cells if cell in taken):
            return Refusal(self.rule, "It overlaps your hive: put it beside the hive.", clash)
        return Refusal(
            self.rule,
            "It stands alone: a frame touches your mat or another frame.",
            tuple(map(Spot, cells)),
        )


class Flipping(Decision[tasks.Flip]):
    rule, asks = "effect", "upgrade your faction, or be done"

    def options(self, tx: Transaction, task: tasks.Flip) -> list[Move]:
        return [] if tx.players[task.seat].upgraded else [moves.Upgrade(), moves.Done()]

    def make(self, tx: Transaction, task: tasks.Flip, move: Move) -> None:
        if isinstance(move, moves.Upgrade):
            _upgrade(tx, task.seat)
