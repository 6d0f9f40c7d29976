"""Runs the agenda until someone has a real choice, carrying out effects on the way.

No chain of effects is endless. An effect is a finite tree; an income only gains and trades; a
repeat never repeats a repeat; building, frames and hibernating use up tiles, frames and spots; and
an ability, the one thing that could set itself off, fires at most MOST_FIRINGS times in a turn.
"""

from hivegames.games.apiary.rules import events, tasks
from hivegames.games.apiary.rules.decisions import building, exploring, turn
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.legality import DECISIONS
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.transaction import Transaction

MOST_FIRINGS = 8
_FREE = 99


def make(tx: Transaction, move: Move) -> None:
    """Makes a legal move for the pending decision, and then all that follows by itself."""
    task, tx.board.agenda = tx.board.agenda[0], tx.board.agenda[1:]
    DECISIONS[type(task)].make(tx, task, move)
    settle(tx)


def settle(tx: Transaction) -> None:
    board = tx.board
    while board.agenda:
        task = board.agenda[0]
        if isinstance(task, tasks.Turn):
            if not task.acted:
                turn.ensure_worker(tx, task.seat)
            return
        decision = DECISIONS.get(type(task))
        if decision is None:
            board.agenda = board.agenda[1:]
            _run(tx, task)
            continue
        options = decision.options(tx, task)
        if len(options) > 1:
            return
        board.agenda = board.agenda[1:]
        if options:
            decision.make(tx, task, options[0])
        else:
            decision.lapse(tx, task)


def _run(tx: Transaction, task: tasks.Task) -> None:
    match task:
        case tasks.Do(seat, effect, source):
            _do(tx, seat, effect, source)
        case tasks.Fire(seat, effect, source) if tx.board.fired.count(source) < MOST_FIRINGS:
            tx.board.fired += (source,)
            tx.events.append(events.Fired(seat, source))
            _do(tx, seat, effect, source)
        case tasks.Lay():
            building.lay(tx, task)
        case tasks.Discover():
            exploring.discover(tx, task)
        case tasks.Research(seat, draw, keep):
            cards = tx.draw(seat, draw)
            if len(cards) <= keep:
                tx.to_hand(seat, cards)
            else:
                tx.secrets.drawn = cards
                tx.next(tasks.KeepCard(seat, keep))


def _do(tx: Transaction, seat: int, effect: language.Effect, source: str) -> None:
    match effect:
        case str():
            tx.gain(seat, effect, source)
        case tuple():
            tx.next(*(tasks.Do(seat, step, source) for step in effect))
        case language.Gain(gained, per):
            tx.gain(
                seat, gained, source, counting.count(tx.components, tx.board, seat, per, source)
            )
        case language.Trade(pay, get, times):
            tx.next(tasks.Offer(seat, pay, get, times, source))
        case language.Choose(options):
            tx.next(tasks.Either(seat, options, source))
        case language.Build(kinds, discount, free, reserve):
            less = _FREE if free else discount
            tx.next(tasks.Buy(seat, kinds, None, less, not reserve, reserve, optional=True))
        case language.Plant():
            tx.next(tasks.Plant(seat))
        case language.Worker(strength):
            tx.gain_worker(seat, strength)
        case language.Strengthen():
            tx.next(tasks.Strengthen(seat))
        case language.Income(farms):
            tx.next(tasks.Collect(seat, farms))
        case language.Frame():
            tx.next(tasks.Attach(seat, optional=True))
        case language.Upgrade():
            tx.next(tasks.Upgrade(seat))
        case language.Redeal(row):
            tx.next(tasks.Redeal(seat, row))
        case language.Repeat():
            tx.next(tasks.Repeat(seat))
