"""Settings for property tests: the same few examples on every run, on however slow a machine."""

from hypothesis import HealthCheck, settings

quick = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
