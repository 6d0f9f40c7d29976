"""Every award and badge is earned by real moves, and missed by a hair."""

import dataclasses
import random

import pytest

from hivegames import catalogue
from hivegames.core.match import Match
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.feats import TOOK
from tests.players.scenarios import SCENARIOS, called, flower, stopped
from tests.quick import amount

FEATS = {game: catalogue.teacher(game).feats for game in catalogue.GAMES}
AWARDS = [pytest.param(g, a, id=f"{g}-{a.figure}") for g in FEATS for a in FEATS[g].awards]
BADGES = [pytest.param(g, b, id=b.name) for g in FEATS for b in FEATS[g].badges]


def figures(game, match):
    return [FEATS[game].measure(match, seat) for seat in range(match.players)]


@pytest.mark.parametrize(("game", "award"), AWARDS)
def test_an_award_is_earned_and_nearly_earned(game, award):
    alone = dataclasses.replace(FEATS[game], awards=[award])
    earned, missed = (figures(game, SCENARIOS[game][award.figure](n)) for n in (1, 0))
    own, rival = alone.awards_for(earned)
    assert own == (award.for_most, award.words(earned[0][award.figure]))
    assert rival.title == alone.awards_for(missed)[0].title == "Good sport"
    assert [one.title for one in alone.awards_for([earned[0]] * 2)] == [award.for_some] * 2


@pytest.mark.parametrize(("game", "badge"), BADGES)
def test_a_badge_is_earned_and_nearly_earned(game, badge):
    scenario = SCENARIOS[game][badge.figure]
    earned, missed = (figures(game, scenario(n)) for n in (badge.least, badge.least - 1))
    assert badge in FEATS[game].badges_for(earned[0])
    assert missed[0][badge.figure] == badge.least - 1
    assert badge not in FEATS[game].badges_for(missed[0]) + FEATS[game].badges_for(earned[1])
    assert (folders.SPRITES / badge.sprite).is_file()


def test_there_are_a_dozen_badges():
    assert len({badge.values[1].name for badge in BADGES}) == 12


def test_only_a_caller_has_a_time():
    assert [one.get(TOOK) for one in figures("honeycombs", called(flower(2)))] == [9000, None]
    assert TOOK not in figures("honeycombs", stopped(flower(2)))[0]


@pytest.mark.parametrize("seed", range(amount(2, 20)))
@pytest.mark.parametrize("game", catalogue.GAMES)
def test_everyone_gets_an_award_and_only_a_leader_is_called_the_best(game, seed):
    pack, rng = load_pack(catalogue.spec(game)), random.Random(seed)
    variant = next(v for v in pack.spec.variants if not v.racing)
    match: Match = pack.deal(pack.spec.setup(pack.components, 3, variant.name), seed)
    while match.result is None:
        seat = match.to_move[0]
        match.play(seat, rng.choice(match.seat_view(seat).legal_moves))
    measured = figures(game, match)
    for seat, given in enumerate(FEATS[game].awards_for(measured)):
        (award,) = (
            one for one in FEATS[game].awards if given.title in (one.for_most, one.for_some)
        )
        own, *rivals = (one.get(award.figure, 0) for one in measured[seat:] + measured[:seat])
        assert own > 0 and given.words == award.words(own)
        assert (given.title == award.for_most) == (own > max(rivals))
