"""The hard bots' search: each option is tried in the same made-up worlds, and the worse half is
dropped, round after round, until one is left."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_deadline = ContextVar("deadline", default=math.inf)


@contextlib.contextmanager
def within(seconds: float) -> Iterator[None]:
    """For a person who is waiting. Without it a search counts only its trials, and so repeats."""
    before = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(before)


def best(options: Sequence[T], trial: Callable[[T, int], float], trials: int) -> T:
    """`trial(option, world)` is what an option is worth in the world of that number.

    Options come likeliest first, which breaks ties. About `trials` are made in all.
    """
    totals = dict.fromkeys(range(len(options)), 0.0)
    rounds, world = math.ceil(math.log2(len(options))), 0
    while len(totals) > 1:
        for _ in range(max(1, trials // (rounds * len(totals)))):
            worths = {}
            for index in totals:
                if time.monotonic() > _deadline.get():
                    return options[max(totals, key=totals.__getitem__)]
                worths[index] = trial(options[index], world)
            totals = {index: total + worths[index] for index, total in totals.items()}
            world += 1
        kept = sorted(totals, key=lambda index: (-totals[index], index))[: (len(totals) + 1) // 2]
        totals = {index: totals[index] for index in sorted(kept)}
    return options[next(iter(totals))]
