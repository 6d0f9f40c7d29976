"""Two turns of Nectar on one board: no arrow hides another, a tag or a token's figure."""

import itertools
import random

from hivegames.core.seat_view import SeatView
from hivegames.scenes.review import arrows
from hivegames.scenes.review.moment import MomentScene
from hivegames.teaching.review.review import Moment
from hivegames.teaching.review.verdicts import Verdict
from tests.coach.games import blundered, review_for
from tests.quick import amount

HEAD = slice(-6, None)  # Of an arrow's dots.


def moments(review):
    """Each turn, beside one that the coach would weigh."""
    forecaster, rng = review.forecaster, random.Random(0)
    for run in review.runs:
        job = review.job_for(run)
        played, seat_view = (
            forecaster.to_judge(job.made),
            SeatView.made_up(job.game, job.view, 0, rng),
        )
        plans = map(
            forecaster.to_judge, forecaster.alternatives(forecaster.made_up(job.view, rng, 0), rng)
        )
        if played and (other := next((plan for plan in plans if plan and plan != played), None)):
            why = review.commentary.compare(seat_view, played, other)
            yield Moment(run, Verdict(why, 0.5, other, 5))


def faults(player, seed):
    record = blundered("nectar", seed)[0]
    review = review_for(record)
    for moment in moments(review):
        player.app.push(scene := MomentScene(player.app, record, review, moment))
        player.wait(2000)
        wanted, placed = scene._marking._kept
        assert placed.arrows
        cores = [[dot.inflate(-3, -3) for dot in arrow.dots] for arrow in placed.arrows]
        for one, other in itertools.permutations(cores, 2):
            yield from ["an arrow"] * (sum(dot.collidelist(other) >= 0 for dot in one[HEAD]) > 1)
        figures = [words.inflate(0, -4) for words in wanted.obstacles.words]
        for dots in cores:
            yield from (
                "a figure" for dot in (dots[0], *dots[HEAD]) if dot.collidelist(figures) >= 0
            )
            yield from ("a tag" for _, tag in placed.tags if tag.collidelist(dots) >= 0)
        scene.close()


def test_nothing_is_hidden(launch):
    player = launch()
    for seed in range(1, amount(3, 12)):
        assert not [*faults(player, seed)], seed


def test_arrows_that_took_no_care_would_hide_one_another(launch, monkeypatch):
    monkeypatch.setattr(arrows, "_CHOICES", arrows._CHOICES[:1])
    assert "an arrow" in faults(launch(), 1)


def test_a_lesser_fault_of_nectar_is_found_again():
    review = review_for(blundered("nectar")[0])
    told = [why for moment in moments(review) if (why := moment.verdict.why).lesser]
    assert told
    for why in told:
        assert [why.repeat_of(one).words for one in why.lesser] == [one.words for one in why.lesser]
