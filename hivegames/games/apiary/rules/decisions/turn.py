"""A turn: one placement or a retrieve, seed cards before and after, and its end."""

import functools

from hivegames.core.refusal import Refusal
from hivegames.core.words import listed
from hivegames.games.apiary.rules import (
    counting,
    events,
    goods,
    hive,
    moves,
    placing,
    storage,
    tasks,
)
from hivegames.games.apiary.rules.decisions import cards
from hivegames.games.apiary.rules.decisions.base import Decision, about
from hivegames.games.apiary.rules.goods import BASICS, Stock
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import SPACES, STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction

_NOTHING_TO_DO = {
    "advance": "you can afford no tile that this sum reaches",
    "grow": "you can pay for no worker or frame, and cannot upgrade",
    "research": "there is no card left to draw",
    "convert": "you have nothing to convert",
    "carve": "you can afford no carving on offer",
}
_NEEDS: dict[type, str] = {
    moves.Fly: "Explore to fly the ship",
    moves.Build: "Advance to buy a tile, or to Carve for a carving",
    moves.Hatch: "Grow",
    moves.Expand: "Grow",
    moves.Make: "Convert",
}


def ensure_worker(tx: Transaction, seat: int) -> None:
    if not (tx.players[seat].pool or counting.workers(tx.board, seat)):
        tx.gain_worker(seat, 1)


def can_retrieve(tx: Transaction, seat: int) -> bool:
    return bool(tx.players[seat].landing or counting.on_board(tx.board, seat))


@functools.lru_cache(maxsize=256)
def _uses_of(card: str) -> tuple[Move, ...]:
    return (moves.Play(card), *(moves.Cash(card, kind) for kind in BASICS))


class Turning(Decision[tasks.Turn]):
    rule, asks = "turn", "place a worker, retrieve, play a seed card or end your turn"

    def options(self, tx: Transaction, task: tasks.Turn) -> list[Move]:
        seat, player = task.seat, tx.players[task.seat]
        found: list[Move]
        if task.acted:
            spare = storage.overflows(player.stock, storage.spots_of(tx.components, player))
            found = [moves.End(), *map(moves.Overflow, filter(any, spare))]
        else:
            strengths, found = list(dict.fromkeys(player.pool)), []
            for space in placing.spaces(tx):
                # The pool is in order, and a stronger worker can do all that a weaker one can.
                for weakest, strength in enumerate(strengths):
                    if placing.can_act(tx, seat, strength, space):
                        found += [moves.Place(able, space) for able in strengths[weakest:]]
                        break
            found += [moves.Retrieve()] * can_retrieve(tx, seat)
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
                tx.told.append(events.Retrieved(seat))
                fired = tx.set_off(seat, "retrieve")
                tx.next(tasks.Recall(seat, waiting), *fired, tasks.Turn(seat, acted=True))
            case moves.Play(card) | moves.Cash(card):
                tx.from_hand(seat, card)
                board.played += (card,)
                tx.told.append(events.Played(seat, card))
                cashed = isinstance(move, moves.Cash) and f"1 {move.resource}"
                tx.next(tasks.Do(seat, cashed or tx.components.seeds[card].benefit, card), task)
            case moves.Overflow(stock):
                _end_turn(tx, seat, stock)
            case _:
                _end_turn(tx, seat, storage.usual_overflow(tx.components, player))

    def why_not(self, tx: Transaction, task: tasks.Turn, move: Move) -> Refusal | None:
        match move:
            case moves.Play(card) | moves.Cash(card) if card not in tx.secrets.hands[task.seat]:
                return cards.not_in_hand(card, "play-seeds")
            case moves.Cash():
                return Refusal(
                    "play-seeds", "Basic resources only: a card is worth a fiber, pollen or water."
                )
            case moves.Place() | moves.Retrieve() if task.acted:
                return Refusal(
                    self.rule, "One action a turn: you have placed or retrieved already."
                )
            case moves.Place(strength, space):
                return _why_not_place(tx, task.seat, strength, space)
            case moves.Retrieve():
                return Refusal(
                    "retrieve", "Nobody to retrieve: no worker of yours is on the board or landed."
                )
            case moves.End() | moves.Overflow() if not task.acted:
                return Refusal(
                    self.rule, "Act first: place a worker or retrieve, and then end your turn."
                )
            case moves.Overflow():
                why = "the rest must fit, and nothing may go while an empty spot would take it"
                return Refusal("storage", f"You cannot discard just those: {why}.")
            case _ if type(move) in _NEEDS and not task.acted:
                return Refusal(self.rule, f"Not yet: first send a worker to {_NEEDS[type(move)]}.")
            case _ if type(move) in _NEEDS:
                return Refusal(self.rule, "One action a turn: yours is over, so end your turn.")
            case moves.Plant():
                return Refusal(
                    "plant", "No planting now: that takes a 4 at Research, or an effect."
                )
        return None


def _why_not_place(tx: Transaction, seat: int, strength: int, name: str) -> Refusal:
    player, spaces = tx.players[seat], placing.spaces(tx)
    if name not in spaces:
        return Refusal("never-blocked", f"No such space: choose {listed(spaces, 'or')}.")
    if strength not in player.pool:
        held = f"it holds {listed(player.pool)}" if player.pool else "it is empty, so retrieve"
        return Refusal(
            "from-pool", f"No worker of strength {strength} is in your active pool: {held}."
        )
    action = placing.action_of(SPACES[SPACES.index(name)])
    if action == "carve" and strength < STRONGEST:
        return about(
            name, "carve", f"Too weak: only a 4 can carve, and this worker is a {strength}."
        )
    full = action in ("advance", "carve") and not hive.open_cells(tx.components, player)
    why = "your hive has no empty hex" if full else _NOTHING_TO_DO[action]
    return about(name, "must-act", f"Nothing to do there: {why}.")


def _end_turn(tx: Transaction, seat: int, spare: Stock) -> None:
    board, player = tx.board, tx.players[seat]
    if any(spare):
        player.stock = goods.plus(player.stock, spare, -1)
        tx.told.append(events.Overflowed(seat, goods.stock_text(spare)))
        tx.gain(seat, "1 favor", "storage", sum(spare))
    player.turns += 1
    tx.secrets.discards += board.played
    board.played = board.fired = ()
    for row, tiles in enumerate(board.market):
        if None in tiles:
            tx.refill(seat, row)
    if board.closing and not board.turns_left:
        board.ending = board.closing
        tx.told.append(events.Ended(seat, board.closing))
        return
    board.turns_left -= bool(board.closing)
    board.turn = (seat + 1) % len(board.players)
    tx.next(tasks.Turn(board.turn))
