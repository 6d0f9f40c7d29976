"""When each tip matters."""

from collections.abc import Iterator, Sequence

from hivegames.core.game import Event
from hivegames.core.side import AnySide
from hivegames.games.beez.events import LastRound, NoRoom, Stored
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
        elif isinstance(event, Stored) and event.seat == view.seat:
            points = measure(side)
            if any(points[card] for card in board.public):
                yield "points"
    if not side.to_move:
        return
    if isinstance(side.legal_moves[0], Face):
        yield "no-flight"
    elif board.phase in _BY_PHASE:
        yield _BY_PHASE[board.phase]
    if board.offer[1:]:
        yield "centre"
