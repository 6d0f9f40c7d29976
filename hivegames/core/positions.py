"""Reads a set position, as a lesson or a picture writes it in a game's own terms."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def read_position(position: Mapping[str, Any], kind: type[T]) -> T:
    """Raises ValueError."""
    try:
        return msgspec.convert(position, kind)
    except msgspec.ValidationError as error:
        raise ValueError(f"the position is malformed: {error}") from None


LEARNER = 0  # The seat that every lesson and picture is seen from.


class Impossible(ValueError):
    """A position that play could not reach. It says why, in a sentence for a player."""


def require(holds: object, why: str) -> None:
    if not holds:
        raise Impossible(why)
