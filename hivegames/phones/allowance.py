"""A limit on a rate, which lets a short burst through."""

import time


class Allowance:
    def __init__(self, each_second: float, burst: float) -> None:
        self._rate, self._burst = each_second, burst
        self._whole_at = 0.0  # The only state, so one thread may spend while another looks.

    def spend(self, amount: float) -> None:
        self._whole_at = max(self._whole_at, time.monotonic()) + amount / self._rate

    @property
    def used_up(self) -> bool:
        return (self._whole_at - time.monotonic()) * self._rate > self._burst
