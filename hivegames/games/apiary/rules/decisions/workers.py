"""Workers leaving the board: bumped, retrieved, strengthened and hibernating."""

from msgspec.structs import replace

from hivegames.core.refusal import Refusal
from hivegames.core.tuples import changed, without
from hivegames.core.words import listed
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, about
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import COMB_FULL, LAST_TOKEN, STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction


class Bumping(Decision[tasks.Bumped]):
    rule, asks = "bump", "promote your bumped worker, or land it"

    def options(self, tx: Transaction, task: tasks.Bumped) -> list[Move]:
        return [moves.Promote(), moves.Land()]

    def make(self, tx: Transaction, task: tasks.Bumped, move: Move) -> None:
        player, landed = tx.players[task.seat], isinstance(move, moves.Land)
        if landed:
            player.landing = tuple(sorted((*player.landing, task.strength)))
        else:
            tx.to_pool(task.seat, task.strength + 1)
        tx.told.append(events.Returned(task.seat, task.strength + (not landed), landed))


class Hibernating(Decision[tasks.Hibernate]):
    rule, asks = "hibernate", "put a hibernation token on an empty spot of the comb"

    def options(self, tx: Transaction, task: tasks.Hibernate) -> list[Move]:
        comb = tx.board.comb
        if comb.count(task.seat) >= tx.components.numbers.hibernation_tokens:
            return []
        return [moves.Sleep(spot) for spot, owner in enumerate(comb, 1) if owner is None]

    def make(self, tx: Transaction, task: tasks.Hibernate, move: Move) -> None:
        assert isinstance(move, moves.Sleep)
        board, seat = tx.board, task.seat
        board.comb = changed(board.comb, move.spot - 1, seat)
        tx.told.append(events.Hibernated(seat, move.spot))
        full = None not in board.comb
        if not board.closing and (
            full or board.comb.count(seat) == tx.components.numbers.hibernation_tokens
        ):
            board.closing, board.turns_left = COMB_FULL if full else LAST_TOKEN, len(board.players)
            tx.told.append(events.Closing(seat, board.closing))
        benefit = tasks.Do(seat, tx.components.comb_spots[move.spot - 1][1], "comb")
        tx.next(benefit, *tx.set_off(seat, "hibernate"))

    def lapse(self, tx: Transaction, task: tasks.Hibernate) -> None:
        tx.told.append(events.Hibernated(task.seat, None))

    def why_not(self, tx: Transaction, task: tasks.Hibernate, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Sleep):
            return None
        if 1 <= move.spot <= len(tx.board.comb):
            return about(f"spot {move.spot}", self.rule, "That spot is taken: choose an empty one.")
        return Refusal(self.rule, f"No such spot: the comb has {len(tx.board.comb)}, from 1.")


class Recalling(Decision[tasks.Recall]):
    rule, asks = "retrieve", "choose the worker that comes home next"

    def options(self, tx: Transaction, task: tasks.Recall) -> list[Move]:
        # An income cannot touch a worker, so the order is a choice only while a 4 is waiting.
        waiting = task.workers if STRONGEST in task.workers else task.workers[:1]
        return [moves.Bring(strength) for strength in dict.fromkeys(waiting)]

    def make(self, tx: Transaction, task: tasks.Recall, move: Move) -> None:
        assert isinstance(move, moves.Bring)
        seat, rest = task.seat, replace(task, workers=without(task.workers, [move.strength]))
        if move.strength == STRONGEST:
            tx.next(tasks.Hibernate(seat), rest)
        else:
            tx.to_pool(seat, move.strength + 1)
            tx.told.append(events.Returned(seat, move.strength + 1, landed=False))
            tx.next(tasks.Collect(seat, 1, task.collected, retrieving=True), rest)

    def why_not(self, tx: Transaction, task: tasks.Recall, move: Move) -> Refusal | None:
        message = (
            f"No such worker is waiting: recall a {listed(dict.fromkeys(task.workers), 'or')}."
        )
        return Refusal(self.rule, message) if isinstance(move, moves.Bring) else None


class Collecting(Decision[tasks.Collect]):
    rule, asks = "retrieve", "choose a farm to take the income of"

    def options(self, tx: Transaction, task: tasks.Collect) -> list[Move]:
        built = (tile for _, tile in tx.players[task.seat].tiles if tile in tx.components.farms)
        return [moves.Reap(farm) for farm in built if farm not in task.collected]

    def make(self, tx: Transaction, task: tasks.Collect, move: Move) -> None:
        assert isinstance(move, moves.Reap)
        collected = (*task.collected, move.farm)
        if task.retrieving:
            recall, *later = tx.board.agenda
            tx.board.agenda = (replace(recall, collected=collected), *later)
        more = [tasks.Collect(task.seat, task.left - 1, collected)] * (task.left > 1)
        tx.next(tasks.Do(task.seat, tx.components.farms[move.farm].income, move.farm), *more)

    def why_not(self, tx: Transaction, task: tasks.Collect, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Reap):
            return None
        if move.farm in task.collected:
            return about(
                move.farm, self.rule, "That farm has paid: each income comes from a different one."
            )
        return about(
            move.farm, self.rule, f"No income there: {move.farm!r} is not a farm in your hive."
        )


class Training(Decision[tasks.Train]):
    rule, asks = "effect", "choose a worker to strengthen, or be done"

    def options(self, tx: Transaction, task: tasks.Train) -> list[Move]:
        player = tx.players[task.seat]
        places = (("pool", player.pool), ("landing", player.landing))
        found = [moves.Strengthen(s, where) for where, held in places for s in dict.fromkeys(held)]
        return [*found, moves.Done()]

    def make(self, tx: Transaction, task: tasks.Train, move: Move) -> None:
        if not isinstance(move, moves.Strengthen):
            return
        player = tx.players[task.seat]
        held = without(getattr(player, move.where), [move.strength])
        if move.strength == STRONGEST:
            tx.next(tasks.Hibernate(task.seat))
        else:
            held = tuple(sorted((*held, move.strength + 1)))
            tx.told.append(events.Strengthened(task.seat, move.strength + 1))
        setattr(player, move.where, held)

    def why_not(self, tx: Transaction, task: tasks.Train, move: Move) -> Refusal | None:
        message = "No such worker: strengthen one in your pool or your landing area."
        return Refusal(self.rule, message) if isinstance(move, moves.Strengthen) else None
