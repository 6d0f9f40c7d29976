"""The learned value of a position: a network with one hidden layer, which is asked of each seat.

The hidden layer's sums lie side by side in one long integer, so that a feature costs a single
multiplication. Sums of some of the features can be kept and added up, and no NumPy is needed.
"""

import functools
import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from operator import mul
from typing import NamedTuple

import msgspec

from hivegames.storage import folders

WEIGHTS_FILE, WEIGHTS_VERSION = "expert.json", 1
ALWAYS_ON = 2**14  # A bias with which a unit passes its sum straight on, whatever its sign.
_ONE, _BITS = 2**20, 64


class Weights(msgspec.Struct, frozen=True):
    features: dict[str, list[float]]  # What each adds to each hidden unit.
    biases: list[float]
    # For each member of a `Standing`, what each unit adds to it, and then its bias.
    outputs: list[list[float]]
    version: int = WEIGHTS_VERSION


class Standing(NamedTuple):
    """What the network says of one seat."""

    points: float  # Its final score.
    sharpness: float  # The logarithm of how far a point's lead shifts the odds.
    edge: float  # How much likelier it is to win than its points say, as a logit.


class Outlook(NamedTuple):
    margin: float  # Over the best rival, at the end.
    chance: float  # Of winning. A shared win counts as a share.


class Network:
    def __init__(self, weights: Weights) -> None:
        self._rows = [_packed(row) for row in weights.features.values()]
        units = len(weights.biases)
        self._ones = sum(1 << _BITS * unit for unit in range(units))
        self._start = _packed(weights.biases) + (self._ones << _BITS - 1)
        self._units = struct.Struct(f"<{units}q")
        self._outputs = [([w / _ONE for w in row[:-1]], row[-1]) for row in weights.outputs]

    def weigh(self, features: Sequence[int], first: int = 0) -> int:
        """The sums for a run of features, which begins at the one numbered `first`."""
        return sum(map(mul, filter(None, features), compress(self._rows[first:], features)))

    def weigh_some(self, features: Iterable[tuple[int, int]]) -> int:
        """For pairs of a feature's number and its value."""
        rows = self._rows
        return sum([rows[number] * value for number, value in features])

    def points(self, weighed: int) -> float:
        weights, bias = self._outputs[0]
        total: float = sum(map(mul, self._hidden(weighed), weights), bias)
        return total

    def standing(self, weighed: int) -> Standing:
        hidden = self._hidden(weighed)
        return Standing(*[sum(map(mul, hidden, weights), bias) for weights, bias in self._outputs])

    def _hidden(self, weighed: int) -> tuple[int, ...]:
        sums = self._start + weighed
        positive = sums >> _BITS - 1 & self._ones  # Each sum's top bit stays set if it is.
        kept = sums & (positive << _BITS - 1) - positive
        return self._units.unpack(kept.to_bytes(self._units.size, "little"))


def _packed(weights: Sequence[float]) -> int:
    return sum(round(weight * _ONE) << _BITS * unit for unit, weight in enumerate(weights))


def mean_of(outlooks: Sequence[Outlook]) -> Outlook:
    margins, chances = zip(*outlooks, strict=True)
    return Outlook(sum(margins) / len(outlooks), sum(chances) / len(outlooks))


def outlook_of(standings: Sequence[Standing], seat: int) -> Outlook:
    sharpness = math.exp(min(3, sum([one.sharpness for one in standings]) / len(standings)))
    logits = [one.points * sharpness + one.edge for one in standings]
    top, points = max(logits), [one.points for one in standings]
    odds = [math.exp(logit - top) for logit in logits]
    return Outlook(points.pop(seat) - max(points), odds[seat] / sum(odds))


def untrained(guesses: Mapping[str, float]) -> Weights:
    """It values a position by a first guess at the points that each feature is worth."""
    outputs = [[1.0, -ALWAYS_ON], [0.0, -2.0], [0.0, 0.0]]
    return Weights({name: [guess] for name, guess in guesses.items()}, [ALWAYS_ON], outputs)


@functools.cache
def trained(game: str) -> Network:
    text = (folders.DATA / game / WEIGHTS_FILE).read_bytes()
    return Network(msgspec.json.decode(text, type=Weights))
