"""Which moves are allowed, and why the others are not."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import State

from hivegames.core.refusal import OUT_OF_TURN, Breach, refuse


def legal_moves(components: Components, state: State) -> list[Take]:
    return [
        Take(count, heap)
        for heap, size in enumerate(state.heaps, 1)
        for count in range(1, min(size, components.most) + 1)
    ]


def check(components: Components, state: State, seat: int, take: Take) -> Breach | None:
    """In your turn, take a few counters from one heap."""
    if seat != state.turn:
        return OUT_OF_TURN
    if not 1 <= take.heap <= len(state.heaps):
        return refuse("one-heap", "no-such-heap", heap=take.heap)
    if take.count > (size := state.heaps[take.heap - 1]):
        return refuse("one-heap", "heap-too-small", heap=take.heap, size=size)
    if not 1 <= take.count <= components.most:
        return refuse("how-many", "wrong-count", count=take.count, most=components.most)
    return None
