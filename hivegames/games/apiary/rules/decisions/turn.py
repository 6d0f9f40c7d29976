"""A turn: one placement or a retrieve, seed cards before and after, and its end."""

import functools

from hivegames.core.refusal import Breach, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions import cards, placing
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import BASICS, Stock
from hivegames.games.apiary.rules.state import MOST_WORKERS, SPACES, STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction


def ensure_worker(tx: Transaction, seat: int) -> None:
    if not (tx.players[seat].pool or counting.workers(tx.board, seat)):
        tx.gain_worker(seat, 1)


@functools.lru_cache(maxsize=256)
def _uses_of(card: str) -> tuple[Move, ...]:
    return (moves.Play(card), *(moves.Cash(card, kind) for kind in BASICS))


@functools.cache
def _placements(strengths: tuple[int, ...], space: str) -> list[Move]:
    return [moves.Place(strength, space) for strength in strengths]


class Turning(Decision[tasks.Turn]):
    rule = "turn"

    def options(self, tx: Transaction, task: tasks.Turn) -> list[Move]:
        seat, player = task.seat, tx.players[task.seat]
        found: list[Move]
        if task.acted:
            spare = storage.overflows(player.stock, storage.spots_of(tx.components, player))
            found = [moves.End(), *map(moves.Overflow, filter(any, spare))]
        else:
            strengths, found = tuple(dict.fromkeys(player.pool)), []
            for space in placing.spaces(tx) if strengths else ():
                # The pool is in order, and a stronger worker can do all that a weaker one can.
                for weakest, strength in enumerate(strengths):
                    if placing.can_act(tx, seat, strength, space):
                        found += _placements(strengths[weakest:], space)
                        break
            found += [moves.Retrieve()] * bool(player.landing or counting.on_board(tx.board, seat))
        for card in tx.secrets.hands[seat]:
            found += _uses_of(card)
        return found

    def make(self, tx: Transaction, task: tasks.Turn, move: Move) -> None:
        seat, board, player = task.seat, tx.board, tx.players[task.seat]
        match move:
            case moves.Place(strength, space):
                placed = placing.place(tx, seat, strength, SPACES[SPACES.index(space)])
                tx.next(*placed, tasks.Turn(seat, acted=True))
            case moves.Retrieve():
                waiting = tuple(sorted((*player.landing, *counting.on_board(board, seat))))
                board.spaces = tuple(
                    [tuple([w for w in space if w.seat != seat]) for space in board.spaces]
                )
                player.landing = ()
                tx.events.append(events.Retrieved(seat))
                fired = tx.triggered(seat, "retrieve")
                tx.next(tasks.Recall(seat, waiting), *fired, tasks.Turn(seat, acted=True))
            case moves.Play(card) | moves.Cash(card):
                tx.from_hand(seat, card)
                board.played += (card,)
                tx.events.append(events.Played(seat, card))
                cashed = isinstance(move, moves.Cash) and f"1 {move.resource}"
                tx.next(tasks.Do(seat, cashed or tx.components.seeds[card].benefit, card), task)
            case moves.Overflow(stock):
                _end_turn(tx, seat, stock)
            case _:
                _end_turn(tx, seat, storage.usual_overflow(tx.components, player))

    def why_not(self, tx: Transaction, task: tasks.Turn, move: Move) -> Breach | None:
        match move:
            case moves.Play(card) | moves.Cash(card) if card not in tx.secrets.hands[task.seat]:
                return cards.not_in_hand(card, "play-seeds")
            case moves.Cash():
                return refuse("play-seeds", "cash-for-basics")
            case moves.Place() | moves.Retrieve() if task.acted:
                return refuse(self.rule, "acted-already")
            case moves.Place(strength, space):
                return _why_not_place(tx, task.seat, strength, space)
            case moves.Retrieve():
                return refuse("retrieve", "nobody-to-retrieve")
            case moves.End() | moves.Overflow() if not task.acted:
                return refuse(self.rule, "act-first")
            case moves.Overflow():
                return refuse("storage", "wrong-overflow")
            case moves.Plant():
                return refuse("plant", "no-planting")
            case moves.Fly() | moves.Build() | moves.Hatch() | moves.Expand() | moves.Convert():
                return refuse(self.rule, "action-over") if task.acted else _needs_worker(move)
        return None


def _needs_worker(move: Move) -> Breach:
    if isinstance(move, moves.Fly | moves.Build):
        return refuse("turn", "needs-explore" if isinstance(move, moves.Fly) else "needs-advance")
    return refuse("turn", "needs-convert" if isinstance(move, moves.Convert) else "needs-grow")


def _why_not_place(tx: Transaction, seat: int, strength: int, space: str) -> Breach:
    player, spaces, at = tx.players[seat], placing.spaces(tx), piece(space)
    if space not in spaces:
        return refuse("never-blocked", "no-such-space", spaces=spaces)
    if not player.pool:
        return refuse("from-pool", "pool-empty", strength=strength)
    if strength not in player.pool:
        return refuse("from-pool", "not-in-pool", strength=strength, pool=player.pool)
    if space == "carve" and strength < STRONGEST:
        return refuse("carve", "carve-needs-four", at, strength=strength)
    if space == "grow" and counting.workers(tx.board, seat) >= MOST_WORKERS:
        return refuse("must-act", "no-room-to-grow", at, most=MOST_WORKERS)
    if space == "grow":
        return refuse("must-act", "nothing-to-grow", at)
    if space == "research":
        return refuse("must-act", "nothing-to-draw", at)
    if space == "convert":
        return refuse("must-act", "nothing-to-convert", at)
    if not hive.open_cells(tx.components, player):
        return refuse("must-act", "hive-full", at)
    return refuse("must-act", "nothing-to-carve" if space == "carve" else "nothing-to-buy", at)


def _end_turn(tx: Transaction, seat: int, spare: Stock) -> None:
    board, player = tx.board, tx.players[seat]
    if any(spare):
        player.stock = goods.plus(player.stock, spare, -1)
        tx.events.append(events.Overflowed(seat, goods.stock_text(spare)))
        tx.gain(seat, "1 favor", "storage", sum(spare))
    player.turns += 1
    tx.secrets.discards += board.played
    board.played = board.fired = ()
    for row, tiles in enumerate(board.market):
        if None in tiles:
            tx.refill(seat, row)
    if board.closing and not board.turns_left:
        board.ending = board.closing
        tx.events.append(events.Ended(seat, board.closing))
        return
    board.turns_left -= bool(board.closing)
    board.turn = (seat + 1) % len(board.players)
    tx.next(tasks.Turn(board.turn))
