"""Grow: workers, frames and the faction's upgrade."""

from hivegames.core.refusal import Breach, Spot, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS
from hivegames.games.apiary.rules.state import MOST_WORKERS
from hivegames.games.apiary.rules.transaction import Transaction


def frames_left(tx: Transaction) -> int:
    return tx.components.numbers.frames - sum([len(player.frames) for player in tx.players])


def _upgrade(tx: Transaction, seat: int) -> None:
    tx.players[seat].upgraded = True
    tx.events.append(events.Upgraded(seat))


class Growing(Decision[tasks.Grow]):
    rule = "grow"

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
            hatching = tasks.Do(seat, language.Worker(), "grow")
            tx.next(*tx.charge(seat, hatch.cost, "worker"), hatching, rest)
        elif isinstance(move, moves.Expand):
            rest = tasks.Grow(seat, task.points - frame.points, task.four, True)
            tx.next(*tx.charge(seat, frame.cost, "frame"), tasks.Attach(seat), rest)
        elif isinstance(move, moves.Upgrade):
            _upgrade(tx, seat)
            tx.next(tasks.Grow(seat, task.points, task.four, True))

    def why_not(self, tx: Transaction, task: tasks.Grow, move: Move) -> Breach | None:
        numbers, held = tx.components.numbers, tx.players[task.seat].stock
        match move:
            case moves.Done():
                return refuse("must-act", "must-grow")
            case moves.Upgrade():
                return refuse(self.rule, "upgraded-already" if task.four else "upgrade-needs-four")
            case moves.Hatch() if counting.workers(tx.board, task.seat) >= MOST_WORKERS:
                return refuse(self.rule, "all-workers", most=MOST_WORKERS)
            case moves.Hatch() if task.points < numbers.hatch.points:
                return refuse(
                    self.rule, "worker-points", need=numbers.hatch.points, has=task.points
                )
            case moves.Hatch() if goods.others(numbers.hatch.cost):
                return refuse(self.rule, "worker-mixed-price", price=numbers.hatch.cost)
            case moves.Hatch():
                return refuse(self.rule, "worker-price", price=numbers.hatch.cost, held=held)
            case moves.Expand() if not frames_left(tx):
                return refuse("frame", "no-frames")
            case moves.Expand() if task.points < numbers.frame.points:
                return refuse(self.rule, "frame-points", need=numbers.frame.points, has=task.points)
            case moves.Expand() if goods.others(numbers.frame.cost):
                return refuse(self.rule, "frame-mixed-price", price=numbers.frame.cost)
            case moves.Expand():
                return refuse(self.rule, "frame-price", price=numbers.frame.cost, held=held)
        return None


class Attaching(Decision[tasks.Attach]):
    rule = "frame"

    def options(self, tx: Transaction, task: tasks.Attach) -> list[Move]:
        places = hive.frame_places(hive.ground(tx.components, tx.players[task.seat]))
        frames = [moves.Frame(*place) for place in places] if frames_left(tx) else []
        return [*frames, *[moves.Done()] * task.optional]

    def make(self, tx: Transaction, task: tasks.Attach, move: Move) -> None:
        if isinstance(move, moves.Frame):
            cells = hive.frame_cells(move.cell, move.turn)
            tx.players[task.seat].frames += (cells,)
            tx.events.append(events.Framed(task.seat, cells))
            tx.next(*tx.triggered(task.seat, "frame"))

    def why_not(self, tx: Transaction, task: tasks.Attach, move: Move) -> Breach | None:
        if not isinstance(move, moves.Frame):
            return None
        if move.turn not in hive.FRAME_TURNS:
            return refuse(self.rule, "no-such-turn")
        cells = hive.frame_cells(move.cell, move.turn)
        taken = {*FACTION_CELLS, *hive.ground(tx.components, tx.players[task.seat])}
        if clash := [Spot(cell) for cell in cells if cell in taken]:
            return refuse(self.rule, "frame-overlaps", clash)
        return refuse(self.rule, "frame-alone", map(Spot, cells))


class Upgrading(Decision[tasks.Upgrade]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Upgrade) -> list[Move]:
        return [] if tx.players[task.seat].upgraded else [moves.Upgrade(), moves.Done()]

    def make(self, tx: Transaction, task: tasks.Upgrade, move: Move) -> None:
        if isinstance(move, moves.Upgrade):
            _upgrade(tx, task.seat)
