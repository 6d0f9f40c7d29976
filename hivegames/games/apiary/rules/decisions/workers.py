"""Workers leaving the board: bumped, retrieved, strengthened and hibernating."""

from msgspec.structs import replace

from hivegames.core.refusal import Breach, refuse
from hivegames.core.tuples import changed, without
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.holdings.counting import can_hibernate
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import COMB_FULL, LAST_TOKEN, STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction


class Bumping(Decision[tasks.Bumped]):
    rule = "bump"

    def options(self, tx: Transaction, task: tasks.Bumped) -> list[Move]:
        return [moves.Promote(), moves.Land()]

    def make(self, tx: Transaction, task: tasks.Bumped, move: Move) -> None:
        player, landed = tx.players[task.seat], isinstance(move, moves.Land)
        if landed:
            player.landing = tuple(sorted((*player.landing, task.strength)))
        else:
            tx.to_pool(task.seat, task.strength + 1)
        tx.events.append(events.Returned(task.seat, task.strength + (not landed), landed))


class Hibernating(Decision[tasks.Hibernate]):
    rule = "hibernate"

    def options(self, tx: Transaction, task: tasks.Hibernate) -> list[Move]:
        comb = tx.board.comb
        if not can_hibernate(tx.components, tx.board, task.seat):
            return []
        return [moves.Hibernate(spot) for spot, owner in enumerate(comb, 1) if owner is None]

    def make(self, tx: Transaction, task: tasks.Hibernate, move: Move) -> None:
        assert isinstance(move, moves.Hibernate)
        board, seat = tx.board, task.seat
        board.comb = changed(board.comb, move.spot - 1, seat)
        tx.events.append(events.Hibernated(seat, move.spot))
        full = None not in board.comb
        if not board.closing and (
            full or board.comb.count(seat) == tx.components.numbers.hibernation_tokens
        ):
            board.closing, board.turns_left = COMB_FULL if full else LAST_TOKEN, len(board.players)
            tx.events.append(events.Closing(seat, board.closing))
        benefit = tasks.Do(seat, tx.components.comb_spots[move.spot - 1][1], "comb")
        tx.next(benefit, *tx.triggered(seat, "hibernate"))

    def lapse(self, tx: Transaction, task: tasks.Hibernate) -> None:
        tx.events.append(events.Hibernated(task.seat, None))

    def why_not(self, tx: Transaction, task: tasks.Hibernate, move: Move) -> Breach | None:
        if not isinstance(move, moves.Hibernate):
            return None
        if 1 <= move.spot <= len(tx.board.comb):
            return refuse(self.rule, "spot-taken", piece(f"spot {move.spot}"))
        return refuse(self.rule, "no-such-spot", last=len(tx.board.comb))


class Recalling(Decision[tasks.Recall]):
    rule = "retrieve"

    def options(self, tx: Transaction, task: tasks.Recall) -> list[Move]:
        # An income cannot touch a worker, so the order is a choice only while a 4 is waiting.
        waiting = task.workers if STRONGEST in task.workers else task.workers[:1]
        return [moves.Recall(strength) for strength in dict.fromkeys(waiting)]

    def make(self, tx: Transaction, task: tasks.Recall, move: Move) -> None:
        assert isinstance(move, moves.Recall)
        seat, rest = task.seat, replace(task, workers=without(task.workers, [move.strength]))
        if move.strength == STRONGEST:
            tx.next(tasks.Hibernate(seat), rest)
        else:
            tx.to_pool(seat, move.strength + 1)
            tx.events.append(events.Returned(seat, move.strength + 1, landed=False))
            tx.next(tasks.Collect(seat, 1, task.collected, retrieving=True), rest)

    def why_not(self, tx: Transaction, task: tasks.Recall, move: Move) -> Breach | None:
        if isinstance(move, moves.Recall):
            return refuse(self.rule, "not-waiting", waiting=sorted(set(task.workers)))
        return None


class Collecting(Decision[tasks.Collect]):
    rule = "retrieve"

    def options(self, tx: Transaction, task: tasks.Collect) -> list[Move]:
        built = (tile for _, tile in tx.players[task.seat].tiles if tile in tx.components.farms)
        return [moves.Collect(farm) for farm in built if farm not in task.collected]

    def make(self, tx: Transaction, task: tasks.Collect, move: Move) -> None:
        assert isinstance(move, moves.Collect)
        collected = (*task.collected, move.farm)
        if task.retrieving:
            recall, *later = tx.board.agenda
            tx.board.agenda = (replace(recall, collected=collected), *later)
        more = [tasks.Collect(task.seat, task.left - 1, collected)] * (task.left > 1)
        tx.next(tasks.Do(task.seat, tx.components.farms[move.farm].income, move.farm), *more)

    def why_not(self, tx: Transaction, task: tasks.Collect, move: Move) -> Breach | None:
        if not isinstance(move, moves.Collect):
            return None
        if move.farm in task.collected:
            return refuse(self.rule, "farm-has-paid", piece(move.farm))
        return refuse(self.rule, "no-such-farm", piece(move.farm), farm=move.farm)


class Strengthening(Decision[tasks.Strengthen]):
    rule = "effect"

    def options(self, tx: Transaction, task: tasks.Strengthen) -> list[Move]:
        player = tx.players[task.seat]
        places = (("pool", player.pool), ("landing", player.landing))
        found = [moves.Strengthen(s, where) for where, held in places for s in dict.fromkeys(held)]
        return [*found, moves.Done()]

    def make(self, tx: Transaction, task: tasks.Strengthen, move: Move) -> None:
        if not isinstance(move, moves.Strengthen):
            return
        player = tx.players[task.seat]
        held = without(getattr(player, move.where), [move.strength])
        if move.strength == STRONGEST:
            tx.next(tasks.Hibernate(task.seat))
        else:
            held = tuple(sorted((*held, move.strength + 1)))
            tx.events.append(events.Strengthened(task.seat, move.strength + 1))
        setattr(player, move.where, held)

    def why_not(self, tx: Transaction, task: tasks.Strengthen, move: Move) -> Breach | None:
        return refuse(self.rule, "no-such-worker") if isinstance(move, moves.Strengthen) else None
