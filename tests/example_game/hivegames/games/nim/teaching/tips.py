"""When each tip in tips.yaml matters."""

from collections.abc import Iterator, Sequence

from hivegames.games.nim.rules.game import NimSeatView

from hivegames.core.game import Event


def notice(seat_view: NimSeatView, events: Sequence[Event]) -> Iterator[str]:
    if seat_view.to_move and sum(size > 0 for size in seat_view.view.board.heaps) == 1:
        yield "last-heap"
