"""Chance as plain data, so that it can live in a state."""

import random

from msgspec import Struct


class Chance(Struct, frozen=True):
    seed: int
    counter: int = 0

    def draw(self) -> tuple[random.Random, "Chance"]:
        """A generator for one shuffle or roll, and the chance to keep for the next."""
        return stream(self.seed, self.counter), Chance(self.seed, self.counter + 1)


def stream(*names: int | str) -> random.Random:
    """A generator that depends on these names alone, in any process."""
    return random.Random("/".join(map(str, names)))
