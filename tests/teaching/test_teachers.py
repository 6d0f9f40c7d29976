"""What each game's hints and tips say, over whole games."""

import random
import re

import pytest

from hivegames import catalogue
from hivegames.core.seat_view import SeatView
from hivegames.teaching.hints import HintJob
from hivegames.teaching.tips import load_tips
from tests.conformance.cases import VARIANTS, cases_of, secrets_of
from tests.conformance.playing import decisions, start
from tests.quick import amount
from tests.teaching.learner import materials


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_a_hint_is_legal_and_tells_nothing_that_is_hidden(game, variant):
    """Its secrets are made up twice over, and the hint must be the same both times."""
    case = next(case for case in cases_of(game) if case.variant == variant)
    teacher, match, rng = catalogue.teacher(game), start(case), random.Random(0)
    given = 0
    for number, (seat, move, at) in enumerate(decisions(case, match)):
        if number % 5 == 0 or number < 10:
            seat_view = match.seat_view(seat)
            advice = HintJob(teacher.advise, seat_view.game, seat, seat_view.view).answer()[0]
            assert seat_view.refusal(advice.move) is None
            assert re.fullmatch(r"[A-Z][^{}]{8,170}", advice.why), advice.why
            scrambled = secrets_of(game).scramble(match.game, match.state, seat, rng)
            both = (seat_view, SeatView(match.game, scrambled, seat))
            first, second = (teacher.advise(one, random.Random(1)) for one in both)
            assert first == second
            if (given := given + 1) == amount(14, 40):
                break
        match.play(seat, move, at)
    assert given


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_every_tip_comes_up_in_play_and_is_short(game):
    pack, teacher = materials(game)
    tips, noticed = load_tips(pack, teacher), set()
    for tip in tips.values():
        assert len(tip.say) <= 170 and tip.rules, tip
    for case in random.Random(0).sample(cases := cases_of(game), len(cases)):
        match = start(case)
        noticed |= set(teacher.notice(match.seat_view(0), []))
        for seat, move, at in decisions(case, match):
            events = [event for event in match.play(seat, move, at).events if event.seen_by(0)]
            if match.result is None:
                noticed |= set(teacher.notice(match.seat_view(0), events))
        if noticed >= set(tips):
            break
    assert noticed == set(tips)
