"""When each tip matters."""

from collections.abc import Iterator, Sequence

from hivegames.core.game import Event
from hivegames.games.beez.rules.comb import tokens
from hivegames.games.beez.rules.events import LastRound, NoRoom, Stored
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Face
from hivegames.games.beez.teaching.measures import measure

_BY_PHASE = {"start": "start", "fly": "flying", "drop": "water-drop", "store": "storing"}


def notice(seat_view: BeezSeatView, events: Sequence[Event]) -> Iterator[str]:
    view = seat_view.view
    board = view.board
    for event in events:
        if isinstance(event, LastRound):
            yield "last-round"
        elif isinstance(event, NoRoom):
            yield "no-room"
        elif isinstance(event, Stored) and not board.closing:
            # A centre gives two tokens, so the very next turn may be the last.
            if len(tokens(board.combs[event.seat])) >= seat_view.components.goal - 2:
                yield "nearly-over"
            if event.seat == view.seat and any(map(measure(seat_view).get, board.public)):
                yield "points"
    if not seat_view.to_move:
        return
    if isinstance(seat_view.legal_moves[0], Face):
        yield "no-flight"
    elif board.phase in _BY_PHASE:
        yield _BY_PHASE[board.phase]
    if board.phase == "store" and board.bee(view.seat).cell in CENTRES.values():
        yield "centre"
