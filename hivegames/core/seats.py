"""States are frozen, so what each seat has is kept in a tuple."""

from typing import TypeVar

T = TypeVar("T")


def changed(things: tuple[T, ...], index: int, new: T) -> tuple[T, ...]:
    return (*things[:index], new, *things[index + 1 :])
