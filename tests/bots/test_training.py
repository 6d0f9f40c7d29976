"""Training, on a few games."""

import numpy as np
import pytest

from build_scripts.training.courses import COURSES
from build_scripts.training.fitting import Learner
from build_scripts.training.self_play import play
from hivegames import catalogue
from hivegames.bots.network import Network, outlook_of, untrained

GUESSES = catalogue.spec("honeycombs").forecaster.guesses
COURSE = COURSES["honeycombs"]


@pytest.fixture(scope="module")
def games():
    return [play("honeycombs", COURSE, untrained(GUESSES), number) for number in range(8)]


def test_a_game_of_self_play_repeats(games):
    again = play("honeycombs", COURSE, untrained(GUESSES), 0)
    assert np.array_equal(again.features, games[0].features)


def test_learning_lowers_the_error_and_the_written_weights_say_the_same(games):
    learner = Learner(GUESSES, COURSE, games)
    before = learner.errors(games)
    for _ in range(60):
        learner.learn(games, 1)
    after, network = learner.errors(games), Network(learner.weights())
    assert after[0] < before[0] and after[1] < before[1]

    def brier(game):
        turns = game.features.astype(int).tolist()
        standings = [[network.standing(network.weigh(row)) for row in turn] for turn in turns]
        seats = range(len(game.wins))
        chances = [[outlook_of(turn, seat).chance for seat in seats] for turn in standings]
        return ((np.array(chances) - game.wins) ** 2).mean()

    assert np.mean([brier(game) for game in games]) == pytest.approx(after[1], abs=1e-3)


def test_every_game_with_a_judge_has_a_course():
    assert set(COURSES) == {game for game in catalogue.GAMES if catalogue.spec(game).forecaster}
