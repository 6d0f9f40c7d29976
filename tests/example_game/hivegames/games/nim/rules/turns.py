"""What a move does."""

from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.state import LAST_COUNTER, State
from msgspec.structs import replace

from hivegames.core.tuples import changed


def after(state: State, take: Take) -> State:
    heaps = changed(state.heaps, take.heap - 1, state.heaps[take.heap - 1] - take.count)
    ending = None if any(heaps) else LAST_COUNTER
    return replace(state, heaps=heaps, moves=state.moves + 1, ending=ending)
