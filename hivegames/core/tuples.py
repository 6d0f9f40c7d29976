"""States are frozen, so they keep things in tuples. These make changed copies."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def changed(things: tuple[T, ...], index: int, new: T) -> tuple[T, ...]:
    copy = [*things]
    copy[index] = new
    return tuple(copy)


def without(things: tuple[T, ...], gone: Iterable[T]) -> tuple[T, ...]:
    """With one taken out for each that is gone."""
    left = list(things)
    for thing in gone:
        left.remove(thing)
    return tuple(left)


def swapped(items: tuple[T, ...], one: T, other: T) -> tuple[T, ...]:
    """With each of the two wherever the other was."""
    return tuple(other if item == one else one if item == other else item for item in items)
