"""Settings for property tests: the same few examples on every run, on however slow a machine."""

import itertools
import os

import pytest
from hypothesis import HealthCheck, settings


def amount(in_tests, in_soak):
    """How much of a long run to make: a short seeded slice, or in the soak all of it."""
    return in_soak if os.environ.get("HIVEGAMES_SOAK") else in_tests


quick = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

# For a long run whose short slice is another test.
soak_only = pytest.mark.skipif(amount(True, False), reason="it is part of the soak")


def some(cases, every):
    """In the soak all of them, and otherwise the first of every so many."""
    return list(cases)[:: amount(every, 1)]


def pairings(these, those):
    """In the soak every pair, and otherwise just enough for each of both to occur."""
    these, those = list(these), list(those)
    most = max(len(these), len(those))
    few = [(these[n % len(these)], those[n % len(those)]) for n in range(most)]
    return amount(few, list(itertools.product(these, those)))
