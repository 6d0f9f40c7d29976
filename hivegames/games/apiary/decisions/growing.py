"""Grow: workers, frames and the faction's upgrade."""

from hivegames.core.refusal import Refusal, Spot
from hivegames.core.words import count
from hivegames.games.apiary import counting, events, hive, language, moves, tasks
from hivegames.games.apiary.decisions.base import Decision, cannot_pay
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.pieces import FACTION_CELLS
from hivegames.games.apiary.state import MOST_WORKERS
from hivegames.games.apiary.work import Work


def frames_left(work: Work) -> int:
    return work.box.numbers.frames - sum([len(player.frames) for player in work.players])


def _upgrade(work: Work, seat: int) -> None:
    work.players[seat].upgraded = True
    work.told.append(events.Upgraded(seat))


class Growing(Decision[tasks.Grow]):
    rule, asks = "grow", "spend your points on workers and frames"

    def options(self, work: Work, task: tasks.Grow) -> list[Move]:
        hatch, frame, seat = work.box.numbers.hatch, work.box.numbers.frame, task.seat
        found: list[Move] = [moves.Done()] * task.begun
        if (
            task.points >= hatch.points
            and counting.workers(work.board, seat) < MOST_WORKERS
            and work.payments(seat, hatch.cost, "worker")
        ):
            found.append(moves.Hatch())
        if (
            task.points >= frame.points
            and frames_left(work)
            and work.payments(seat, frame.cost, "frame")
        ):
            found.append(moves.Expand())
        return found + [moves.Upgrade()] * (task.four and not work.players[seat].upgraded)

    def make(self, work: Work, task: tasks.Grow, move: Move) -> None:
        hatch, frame, seat = work.box.numbers.hatch, work.box.numbers.frame, task.seat
        if isinstance(move, moves.Hatch):
            rest = tasks.Grow(seat, task.points - hatch.points, task.four, True)
            work.next(
                *work.charge(seat, hatch.cost, "worker"),
                tasks.Do(seat, language.Worker(), "grow"),
                rest,
            )
        elif isinstance(move, moves.Expand):
            rest = tasks.Grow(seat, task.points - frame.points, task.four, True)
            work.next(*work.charge(seat, frame.cost, "frame"), tasks.Attach(seat), rest)
        elif isinstance(move, moves.Upgrade):
            _upgrade(work, seat)
            work.next(tasks.Grow(seat, task.points, task.four, True))

    def why_not(self, work: Work, task: tasks.Grow, move: Move) -> Refusal | None:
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
        hatching, numbers = isinstance(move, moves.Hatch), work.box.numbers
        what, purchase = ("a worker", numbers.hatch) if hatching else ("a frame", numbers.frame)
        if hatching and counting.workers(work.board, task.seat) >= MOST_WORKERS:
            return Refusal(self.rule, f"No more workers: you have all {MOST_WORKERS}.")
        if not (hatching or frames_left(work)):
            return Refusal("frame", "No frames are left: all of them are in hives.")
        if task.points < purchase.points:
            takes = count(purchase.points, "point")
            return Refusal(
                self.rule, f"Too weak: {what} takes {takes}, and you have {task.points}."
            )
        return cannot_pay(work, task.seat, self.rule, what, purchase.cost)


class Attaching(Decision[tasks.Attach]):
    rule, asks = "frame", "put the frame against your hive"

    def options(self, work: Work, task: tasks.Attach) -> list[Move]:
        places = hive.frame_places(hive.ground(work.box, work.players[task.seat]))
        frames = [moves.Frame(*place) for place in places] if frames_left(work) else []
        return [*frames, *[moves.Done()] * task.optional]

    def make(self, work: Work, task: tasks.Attach, move: Move) -> None:
        if isinstance(move, moves.Frame):
            cells = hive.frame_cells(move.cell, move.turn)
            work.players[task.seat].frames += (cells,)
            work.told.append(events.Framed(task.seat, cells))
            work.next(*work.set_off(task.seat, "frame"))

    def why_not(self, work: Work, task: tasks.Attach, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Frame):
            return None
        if move.turn not in hive.FRAME_TURNS:
            return Refusal(self.rule, "No such turn: a frame lies in one of three ways, 0 to 2.")
        cells = hive.frame_cells(move.cell, move.turn)
        taken = {*FACTION_CELLS, *hive.ground(work.box, work.players[task.seat])}
        if clash := tuple(Spot(cell) for cell in cells if cell in taken):
            return Refusal(self.rule, "It overlaps your hive: put it beside the hive.", clash)
        return Refusal(
            self.rule,
            "It stands alone: a frame touches your mat or another frame.",
            tuple(map(Spot, cells)),
        )


class Flipping(Decision[tasks.Flip]):
    rule, asks = "effect", "upgrade your faction, or be done"

    def options(self, work: Work, task: tasks.Flip) -> list[Move]:
        return [] if work.players[task.seat].upgraded else [moves.Upgrade(), moves.Done()]

    def make(self, work: Work, task: tasks.Flip, move: Move) -> None:
        if isinstance(move, moves.Upgrade):
            _upgrade(work, task.seat)
