"""When each tip matters."""

from collections.abc import Iterator, Sequence

from hivegames.core.game import Event
from hivegames.core.side import AnySide
from hivegames.games.beez.comb import tokens
from hivegames.games.beez.events import LastRound, NoRoom, Stored
from hivegames.games.beez.meadow import CENTRES
from hivegames.games.beez.moves import Face
from hivegames.games.beez.state import View
from hivegames.games.beez.teaching.positions import measure

_BY_PHASE = {"start": "start", "fly": "flying", "drop": "water-drop", "store": "storing"}


def notice(side: AnySide, events: Sequence[Event]) -> Iterator[str]:
    view: View = side.view
    board = view.board
    for event in events:
        if isinstance(event, LastRound):
            yield "last-round"
        elif isinstance(event, NoRoom):
            yield "no-room"
        elif isinstance(event, Stored) and not board.closing:
            # A centre gives two tokens, so the very next turn may be the last.
            if len(tokens(board.combs[event.seat])) >= side.game.components.goal - 2:
                yield "nearly-over"
            if event.seat == view.seat and any(map(measure(side).get, board.public)):
                yield "points"
    if not side.to_move:
        return
    if isinstance(side.legal_moves[0], Face):
        yield "no-flight"
    elif board.phase in _BY_PHASE:
        yield _BY_PHASE[board.phase]
    if board.phase == "store" and board.bee(view.seat).cell in CENTRES.values():
        yield "centre"
