"""Convert: the conversions, and teaching a dance."""

import functools

from msgspec.structs import replace

from hivegames.core.refusal import Breach, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import cards
from hivegames.games.apiary.rules.decisions.base import Decision, piece
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.rules.schema.pieces import Recipe
from hivegames.games.apiary.rules.state import Board, Teaching
from hivegames.games.apiary.rules.transaction import Transaction


@functools.lru_cache(maxsize=1024)
def recipe_of(components: Components, taught: Teaching) -> Recipe:
    """A dance with its blanks filled."""
    tokens = (components.dance_tokens[token] for token in taught.tokens)
    return components.dances[taught.dance].filled(tokens)


def recipes(components: Components, board: Board) -> dict[str, Recipe]:
    return _recipes(components, board.dances)


@functools.lru_cache(maxsize=256)
def _recipes(components: Components, dances: tuple[Teaching, ...]) -> dict[str, Recipe]:
    danced = (one for one in dances if len(one.tokens) == len(components.dances[one.dance].blanks))
    return components.recipes | {one.dance: recipe_of(components, one) for one in danced}


def tokens_left(components: Components, board: Board) -> dict[str, str]:
    used = {token for one in board.dances for token in one.tokens}
    return {
        token: written for token, written in components.dance_tokens.items() if token not in used
    }


def _change(board: Board, new: Teaching) -> None:
    board.dances = tuple(new if one.dance == new.dance else one for one in board.dances)


def _teaching(board: Board, dance: str) -> Teaching | None:
    return next((one for one in board.dances if one.dance == dance), None)


class Converting(Decision[tasks.Convert]):
    rule = "convert"

    def options(self, tx: Transaction, task: tasks.Convert) -> list[Move]:
        seat, board = task.seat, tx.board
        found: list[Move] = [moves.Done()] * task.begun
        if task.may_teach and all(one.teacher != seat for one in board.dances):
            left = len(tokens_left(tx.components, tx.board))
            untaught = (one.dance for one in board.dances if one.teacher is None)
            found += [
                moves.Teach(d) for d in untaught if len(tx.components.dances[d].blanks) <= left
            ]
        if task.left:
            held = [
                kind for kind, number in zip(BASICS, tx.players[seat].stock, strict=False) if number
            ]
            known = recipes(tx.components, board).items()
            found += [
                moves.Convert(name) for name, recipe in known if tx.payments(seat, recipe.pay)
            ]
            found += [moves.Swap(give, take) for give in held for take in BASICS if take != give]
            found += [moves.Discard(card) for card in tx.secrets.hands[seat]]
        return found

    def make(self, tx: Transaction, task: tasks.Convert, move: Move) -> None:
        seat = task.seat
        rest = tasks.Convert(seat, task.left - 1, may_teach=False, begun=True)
        match move:
            case moves.Teach(dance):
                _change(tx.board, Teaching(dance, seat))
                tx.next(tasks.Fill(seat, dance), replace(rest, left=task.left))
            case moves.Convert(name):
                recipe, taught = recipes(tx.components, tx.board)[name], _teaching(tx.board, name)
                tx.events.append(events.Converted(seat, name))
                if taught and taught.teacher is not None and taught.teacher != seat:
                    tx.gain(taught.teacher, "1 favor", name)
                tx.next(*tx.charge(seat, recipe.pay), tasks.Do(seat, recipe.get, name), rest)
            case moves.Swap(give, take):
                paying = tasks.Pay(seat, (goods.stock_of([give]),))
                tx.next(paying, tasks.Do(seat, f"1 {take}", "convert"), rest)
            case moves.Discard(card):
                tx.from_hand(seat, card)
                tx.discard(seat, (card,))
                tx.next(tasks.Do(seat, "1 seed", "convert"), rest)

    def why_not(self, tx: Transaction, task: tasks.Convert, move: Move) -> Breach | None:
        match move:
            case moves.Done():
                return refuse("must-act", "must-convert")
            case moves.Teach(dance):
                return _cannot_teach(tx, task, dance)
            case moves.Convert(name) if recipe := recipes(tx.components, tx.board).get(name):
                if goods.others(recipe.pay):
                    return refuse(self.rule, "conversion-mixed-price", price=recipe.pay)
                held = tx.players[task.seat].stock
                return refuse(self.rule, "conversion-price", price=recipe.pay, held=held)
            case moves.Convert(name) if _teaching(tx.board, name):
                return refuse("teach", "dance-untaught", piece(name))
            case moves.Convert(name):
                return refuse(self.rule, "no-such-conversion", piece(name), name=name)
            case moves.Swap():
                return refuse(self.rule, "no-such-swap")
            case moves.Discard(card):
                return cards.not_in_hand(card, self.rule)
        return None


def _cannot_teach(tx: Transaction, task: tasks.Convert, dance: str) -> Breach:
    offered = _teaching(tx.board, dance)
    if any(one.teacher == task.seat for one in tx.board.dances):
        return refuse("teach", "taught-already", piece(dance))
    if not task.may_teach:
        return refuse("teach", "teach-needs-four", piece(dance))
    if offered is None or offered.teacher is not None:
        return refuse("teach", "dance-not-on-offer", piece(dance))
    return refuse("teach", "too-few-tokens", piece(dance))


class Filling(Decision[tasks.Fill]):
    rule = "teach"

    def options(self, tx: Transaction, task: tasks.Fill) -> list[Move]:
        return [moves.Fill(token) for token in tokens_left(tx.components, tx.board)]

    def make(self, tx: Transaction, task: tasks.Fill, move: Move) -> None:
        taught = _teaching(tx.board, task.dance)
        assert isinstance(move, moves.Fill) and taught is not None
        _change(tx.board, taught := replace(taught, tokens=(*taught.tokens, move.token)))
        if len(taught.tokens) < len(tx.components.dances[task.dance].blanks):
            tx.next(task)
        else:
            tx.events.append(events.Taught(task.seat, task.dance))

    def why_not(self, tx: Transaction, task: tasks.Fill, move: Move) -> Breach | None:
        if isinstance(move, moves.Fill):
            return refuse(self.rule, "no-such-token", piece(move.token), token=move.token)
        return None
