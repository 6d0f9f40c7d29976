"""The numbers that lessons and the rulebook can name."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.game import NimSeatView


def measure(seat_view: NimSeatView) -> dict[str, int]:
    return {"left": sum(seat_view.view.board.heaps)}


def derive(components: Components) -> dict[str, object]:
    return {"counters": sum(components.heaps)}
