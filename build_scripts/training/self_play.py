"""Games that a network plays against itself, as arrays to learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivegames import catalogue
from hivegames.bots.forecaster import outcome
from hivegames.bots.network import Network, Weights
from hivegames.core.chance import stream
from hivegames.storage.packs.pack import load_pack

Array = NDArray[np.float32]


class Course(NamedTuple):
    """How one game is trained."""

    variants: tuple[tuple[str, int], ...]  # Each with its seats. They are dealt in turn.
    generations: int
    games: int  # In each.
    noise: float  # In points, so that it also meets what it would not choose.
    units: int
    decay: float  # How hard the weights are drawn to the first guesses.
    trace: float  # The λ of TD(λ).


class Played(NamedTuple):
    features: Array  # By turn, and then by seat.
    scores: Array
    wins: Array


def play(name: str, course: Course, weights: Weights, number: int) -> Played:
    spec, rng = catalogue.spec(name), stream("training", number)
    pack, (variant, seats) = load_pack(spec), course.variants[number % len(course.variants)]
    match = pack.deal(spec.setup(pack.components, seats, variant), rng.getrandbits(48))
    assert spec.forecaster is not None
    game, state, positions = match.game, match.state, []
    forecaster = spec.forecaster(game, Network(weights))
    while (result := game.result(state)) is None:
        if forecaster.ends_turn(state):
            positions.append(forecaster.features(state))
        made_up = game.sample(game.view(state, game.to_move(state)[0]), rng)
        state = forecaster.after(state, forecaster.quick_plan(made_up, rng, course.noise))
    wins = [outcome(result, seat).chance for seat in range(seats)]
    return Played(*(np.array(one, np.float32) for one in (positions, result.scores, wins)))
