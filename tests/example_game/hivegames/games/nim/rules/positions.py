"""Sets out a position for a lesson or a picture, written as `{heaps: [1, 2]}`."""

from collections.abc import Mapping
from typing import Any

from hivegames.games.nim.rules.components import Heaps
from hivegames.games.nim.rules.state import State
from msgspec.structs import replace

from hivegames.core.parts import Part
from hivegames.core.positions import read_position


class _Position(Part, frozen=True):
    heaps: Heaps


def set_position(game: object, state: State, position: Mapping[str, Any]) -> State:
    return replace(state, heaps=read_position(position, _Position).heaps)
