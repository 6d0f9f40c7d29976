"""The last counter is worth a point, and nothing else is."""

from hivegames.games.nim.rules.state import LAST_COUNTER, State


def scores(state: State) -> tuple[int, ...]:
    return tuple(int(state.ending == LAST_COUNTER and seat != state.turn) for seat in range(2))
