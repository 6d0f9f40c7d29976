"""When a tip matters: at most one on what has just happened, and one on the decision in hand."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hivegames.core.game import Event
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.holdings import counting, storage
from hivegames.games.apiary.rules.state import STRONGEST

_BY_TASK = {
    tasks.Bumped: "bump",
    tasks.Hibernate: "hibernate",
    tasks.Collect: "income",
    tasks.Explore: "explore",
    tasks.Grow: "grow",
    tasks.Attach: "frame",
    tasks.KeepCard: "research",
    tasks.Plant: "plant",
}


def notice(seat_view: ApiarySeatView, happened: Sequence[Event]) -> list[str]:
    if seat_view.view.board.ending:
        return []
    pending = _of_decision(seat_view) if seat_view.to_move else iter(())
    return [*islice(_of_events(seat_view, happened), 1), *islice(pending, 1)]


def _of_events(seat_view: ApiarySeatView, happened: Sequence[Event]) -> Iterator[str]:
    board = seat_view.view.board
    task = board.agenda[0]
    kinds = {type(event) for event in happened}
    own = {type(e) for e in happened if isinstance(e, events.Act) and e.seat == seat_view.seat}
    opening = isinstance(task, tasks.Turn) and not task.acted
    if events.Closing in kinds:
        yield "end"
    hatched = events.Hatched(task.seat, 1) in happened
    if opening and hatched and counting.workers(board, task.seat) == 1:
        yield "no-workers"
    if any(isinstance(event, events.Hibernated) and event.spot for event in happened):
        yield "majority"
    if any(isinstance(e, events.Bumped) and e.worker.seat != seat_view.seat for e in happened):
        yield "never-blocked"
    # A reserve and a redealt row are dealt too, but not as the turn passes on.
    if (
        opening
        and task.seat != seat_view.seat
        and events.Dealt in own
        and events.Drafted not in kinds
    ):
        yield "refill"
    if events.Fired in own:
        yield "ability"
    if events.Built in own:
        yield "full-mat"


def _of_decision(seat_view: ApiarySeatView) -> Iterator[str]:
    board = seat_view.view.board
    task, me = board.agenda[0], board.players[seat_view.seat]
    kinds = {type(move) for move in seat_view.legal_moves}
    match task:
        case tasks.Draft():
            yield "draft" if board.laid_out else "faction"
        case tasks.Turn(acted=True):
            if any(storage.usual_overflow(seat_view.components, me)):
                yield "storage"
            if me.cards:
                yield "seeds"
        case tasks.Turn():
            if board.closing:
                yield "last-turn"
            if not me.turns:
                yield "first-turn"
            if not me.pool:
                yield "retrieve"
            if STRONGEST in me.pool:
                yield "four"
        case tasks.Buy(total=int()):
            yield "advance"
        case tasks.Visit() if moves.Put in kinds:
            yield "planet"
        case tasks.Convert():
            yield "teach" if moves.Teach in kinds else "convert"
        case _ if type(task) in _BY_TASK:
            yield _BY_TASK[type(task)]
