"""Finished games for the coach to look at."""

import dataclasses
import functools

import pytest

from build_scripts.benchmark.expert.strength import variant_of
from build_scripts.benchmark.review import planted_game
from hivegames import catalogue
from hivegames.session.reviews import review_of
from hivegames.session.seats import against_bots
from hivegames.storage.saves import library
from hivegames.teaching.review.reviewing import Reviewing
from tests.inline_worker import InlineWorker

GAMES = [game for game in catalogue.GAMES if catalogue.spec(game).forecaster]
every_game = pytest.mark.parametrize("game", GAMES)


@functools.cache
def blundered(game, seed=1):
    """A person in the first seat has made three turns at random."""
    record, planted = planted_game(game, seed, 0)
    return record.with_metadata(choices=against_bots(variant_of(game, 2), 2)), planted


def unfinished(game, moves):
    record, _ = blundered(game)
    return dataclasses.replace(record, match=record.match.rewound(moves))


def review_for(record, seats=(0,), turns=None):
    """Of every turn, or only those that begin at these places."""
    spec = catalogue.spec(record.pack.spec.name)
    review = review_of(record, spec.forecaster, spec.load_teacher(), seats)
    if turns is not None:
        review.runs = [run for run in review.runs if run.turn in turns]
        review.chance_moves = review.chance_moves[:2]
    return review


def finish(review):
    reviewing = Reviewing(review, InlineWorker)
    while review.progress < 1:
        reviewing.poll()
    return review


def listed(launch, record):
    """At the list of games, with this one in it."""
    library.add(record)
    player = launch()
    player.click("games")
    return player
