"""Fits the network to played games by TD(λ), with Adam."""

from collections.abc import Mapping, Sequence

import numpy as np

from build_scripts.training.self_play import Array, Course, Played
from hivegames.bots.network import ALWAYS_ON, Weights

_BATCH, _RATE = 256, 0.002
_OUTPUTS = 3  # Of a `Standing`.
_LEVEL = 0.1  # The weight of an error that all seats share, beside one between them.


class Learner:
    """Its features are scaled to a spread of 1, and its points to that of a margin."""

    def __init__(self, guesses: Mapping[str, float], course: Course, games: Sequence[Played]):
        self._names, self._course, self._rng = list(guesses), course, np.random.default_rng(0)
        rows = np.concatenate([game.features.reshape(-1, len(guesses)) for game in games])
        self._mean, self._spread = rows.mean(0), np.maximum(rows.std(0), 0.5)
        self._guesses = np.array([*guesses.values()], np.float32)
        self._scale = max(1.0, float(np.mean([game.scores.std() for game in games])))
        level = np.mean([game.scores.mean() for game in games]) - self._mean @ self._guesses
        shape = (len(guesses), course.units)
        self._values: list[Array] = [
            np.asarray(one, np.float32)
            for one in (
                self._rng.normal(0, len(guesses) ** -0.5, shape),  # Features to units.
                np.zeros(course.units),
                np.zeros((course.units, _OUTPUTS)),
                np.zeros((len(guesses), _OUTPUTS)),  # Features straight to the outputs.
                [level / self._scale, 0, 0],
            )
        ]
        self._moments = [[np.zeros_like(one), np.zeros_like(one)] for one in self._values]
        self._steps = 0

    def learn(self, games: Sequence[Played], pace: float) -> None:
        """One pass over their positions. `pace` falls from 1 as training goes on."""
        batches = []
        for seats in sorted({len(game.scores) for game in games}):
            alike = [game for game in games if len(game.scores) == seats]
            features = np.concatenate([game.features for game in alike])
            points, wins = map(np.concatenate, zip(*map(self._targets, alike), strict=True))
            order = self._rng.permutation(len(features))
            parts = np.array_split(order, max(1, len(order) // _BATCH))
            batches += [(features[part], points[part], wins[part]) for part in parts]
        for index in self._rng.permutation(len(batches)):
            self._step(self._gradients(*batches[index]), _RATE * pace)

    def errors(self, games: Sequence[Played]) -> tuple[float, float]:
        """Against how they really ended: of a seat's lead over the mean, and the Brier score."""
        misses, briers = [], []
        for game in games:
            *_, points, _, chances = self._forward(game.features)
            miss = points * self._scale - game.scores
            misses.append(((miss - miss.mean(1, keepdims=True)) ** 2).mean())
            briers.append(((chances - game.wins) ** 2).mean())
        return float(np.sqrt(np.mean(misses))), float(np.mean(briers))

    def weights(self) -> Weights:
        """With the scaling and the first guesses folded in."""
        inner, biases, outer, straight, levels = (one.astype(float) for one in self._values)
        scales, mean, spread = np.array([self._scale, 1, 1]), self._mean, self._spread
        rows = np.hstack([inner, straight * scales]) / spread[:, None]
        ends = levels * scales - mean @ rows[:, -_OUTPUTS:] - [0, np.log(self._scale), 0]
        starts = [*(biases - mean @ rows[:, :-_OUTPUTS]), *[ALWAYS_ON] * _OUTPUTS]
        rows[:, -_OUTPUTS] += self._guesses
        outputs = np.vstack([outer * scales, np.eye(_OUTPUTS), ends - ALWAYS_ON]).T
        features = dict(zip(self._names, rows.round(6).tolist(), strict=True))
        return Weights(features, np.round(starts, 5).tolist(), outputs.round(5).tolist())

    def _forward(self, features: Array) -> tuple[Array, ...]:
        inner, biases, outer, straight, levels = self._values
        scaled = (features - self._mean) / self._spread
        hidden = np.maximum(scaled @ inner + biases, 0)
        outputs = hidden @ outer + scaled @ straight + levels
        points = outputs[..., 0] + features @ self._guesses / self._scale
        sharpness = np.exp(np.minimum(outputs[..., 1].mean(1, keepdims=True), 4))
        logits = points * sharpness + outputs[..., 2]
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return scaled, hidden, points, sharpness, odds / odds.sum(1, keepdims=True)

    def _targets(self, game: Played) -> tuple[Array, Array]:
        """Each position is to foretell the next one, and through that the end."""
        *_, points, _, chances = self._forward(game.features)
        told, trace = np.stack([points, chances], 1), self._course.trace
        targets = np.empty_like(told)
        target = np.stack([game.scores / self._scale, game.wins])
        for turn in reversed(range(len(told))):
            targets[turn] = target
            target = trace * target + (1 - trace) * told[turn]
        return targets[:, 0], targets[:, 1]

    def _gradients(self, features: Array, scores: Array, wins: Array) -> list[Array]:
        scaled, hidden, points, sharpness, chances = self._forward(features)
        miss, surprise = points - scores, chances * wins.sum(1, keepdims=True) - wins
        of_points = miss - (1 - _LEVEL) * miss.mean(1, keepdims=True)
        of_sharpness = (surprise * points).mean(1, keepdims=True) * sharpness
        parts = np.broadcast_arrays(of_points, of_sharpness, surprise)
        outputs = np.stack(parts, -1).reshape(-1, _OUTPUTS) / len(features)
        scaled, hidden = scaled.reshape(len(outputs), -1), hidden.reshape(len(outputs), -1)
        units = outputs @ self._values[2].T * (hidden > 0)
        return [
            scaled.T @ units,
            units.sum(0),
            hidden.T @ outputs,
            scaled.T @ outputs,
            outputs.sum(0),
        ]

    def _step(self, gradients: Sequence[Array], rate: float) -> None:
        self._steps += 1
        for value, gradient, (mean, square) in zip(
            self._values, gradients, self._moments, strict=True
        ):
            if value.ndim > 1:
                gradient = gradient + self._course.decay * value
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8
            value -= rate * mean / (1 - 0.9**self._steps) / spread
