"""Runs the agenda until someone has a real choice, carrying out effects on the way.

No chain of effects is endless. An effect is a finite tree; an income only gains and trades; a
repeat never repeats a repeat; building, frames and hibernating use up tiles, frames and spots; and
an ability, the one thing that could set itself off, fires at most MOST_FIRINGS times in a turn.
"""

from hivegames.games.apiary import counting, events, language, tasks
from hivegames.games.apiary.decisions import DECISIONS, building, turn
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.work import Work

MOST_FIRINGS = 8
_FREE = 99


def make(work: Work, move: Move) -> None:
    """Makes a legal move for the pending decision, and then all that follows by itself."""
    task, work.board.agenda = work.board.agenda[0], work.board.agenda[1:]
    DECISIONS[type(task)].make(work, task, move)
    settle(work)


def settle(work: Work) -> None:
    board = work.board
    while board.agenda:
        task = board.agenda[0]
        if isinstance(task, tasks.Turn):
            if not task.acted:
                turn.ensure_worker(work, task.seat)
            return
        decision = DECISIONS.get(type(task))
        options = decision.options(work, task) if decision else []
        if len(options) > 1:
            return
        board.agenda = board.agenda[1:]
        if decision is None:
            _run(work, task)
        elif options:
            decision.make(work, task, options[0])
        else:
            decision.lapse(work, task)


def _run(work: Work, task: tasks.Task) -> None:
    match task:
        case tasks.Do(seat, effect, source):
            _do(work, seat, effect, source)
        case tasks.Fire(seat, effect, source) if work.board.fired.count(source) < MOST_FIRINGS:
            work.board.fired += (source,)
            work.told.append(events.Fired(seat, source))
            _do(work, seat, effect, source)
        case tasks.Lay():
            building.lay(work, task)
        case tasks.Research(seat, draw, keep):
            cards = work.draw(seat, draw)
            if len(cards) <= keep:
                work.to_hand(seat, cards)
            else:
                work.secrets.drawn = cards
                work.next(tasks.KeepCard(seat, keep))


def _do(work: Work, seat: int, effect: language.Effect, source: str) -> None:
    match effect:
        case str():
            work.gain(seat, effect, source)
        case tuple():
            work.next(*(tasks.Do(seat, step, source) for step in effect))
        case language.Gain(gained, per):
            work.gain(seat, gained, source, counting.count(work.box, work.board, seat, per, source))
        case language.Trade(pay, get, times):
            work.next(tasks.Offer(seat, pay, get, times, source))
        case language.Choose(options):
            work.next(tasks.Either(seat, options, source))
        case language.Build(kinds, discount, free, reserve):
            work.next(
                tasks.Buy(
                    seat, kinds, None, _FREE if free else discount, not reserve, reserve, True
                )
            )
        case language.Plant():
            work.next(tasks.Sow(seat))
        case language.Worker(strength):
            work.gain_worker(seat, strength)
        case language.Strengthen():
            work.next(tasks.Train(seat))
        case language.Income(farms):
            work.next(tasks.Collect(seat, farms))
        case language.Frame():
            work.next(tasks.Attach(seat, optional=True))
        case language.Upgrade():
            work.next(tasks.Flip(seat))
        case language.Redeal():
            work.next(tasks.Clear(seat))
        case language.Repeat():
            work.next(tasks.Again(seat))
