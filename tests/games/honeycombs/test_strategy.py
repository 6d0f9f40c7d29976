"""How the bots build: their pace, their skill, and taking over from a person."""

import random
from itertools import pairwise
from statistics import mean

import pytest

from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import Bot
from hivegames.core.race.heats import merge
from hivegames.games.honeycombs.rules.moves import GiveUp, Lift, Place
from hivegames.games.honeycombs.spec import SPEC
from tests.games.honeycombs import recount
from tests.games.honeycombs.making import BUILT_IN, dealt, misfit, plain, race_of, with_tiles
from tests.quick import amount

LEVELS = ["easy", "normal", "hard"]


def log_of(match, level, seed=0, slowed=False):
    return Bot(SPEC, BUILT_IN, level, slowed).race(
        match.seat_view(0), random.Random(seed), match.clock
    )


@pytest.mark.parametrize(
    ("level", "slowed", "seconds"),
    [
        ("easy", False, 12),
        ("normal", False, 7),
        ("hard", False, 4),
        ("easy", True, 25),
        ("hard", True, 25),
    ],
)
def test_bots_race_at_a_human_pace(level, slowed, seconds):
    gaps = []
    for seed in range(amount(1, 3)):
        *tiles, call = log_of(dealt(seed=seed, rounds=1), level, seed, slowed)
        assert (len(tiles), call.text) == (26, "call")
        gaps += [(b - a) / 1000 for a, b in pairwise([0, *(move.at for move in tiles)])]
    assert mean(gaps) == pytest.approx(seconds, rel=0.08)
    assert 0.5 * seconds < min(gaps) < 0.9 * seconds
    assert 1.1 * seconds < max(gaps) < 1.5 * seconds


@pytest.mark.parametrize("tiles", amount([26], [7, 13, 26]))
def test_better_bots_build_better_combs_from_the_same_hands(tiles):
    def finished(level, seed):
        # Each builds alone, so that no faster rival can cut it short.
        match = dealt(seed=seed, tiles=tiles, rounds=1)
        merge(match, {0: log_of(match, level, seed)})
        assert match.result.ending == "call"
        return match.result.scores[0]

    seeds = range(amount(2, 8))
    easy, normal, hard = (mean(finished(level, seed) for seed in seeds) for level in LEVELS)
    assert easy < normal < hard


@pytest.mark.parametrize(("worse", "better"), list(pairwise(["random", *LEVELS])))
def test_better_bots_score_more_on_the_shared_comb(worse, better):
    lead = 0
    for seed in range(amount(1, 6)):
        for seat in (0, 1):
            match = dealt("shared", 2, seed)
            bots = [Bot(SPEC, BUILT_IN, better if s == seat else worse) for s in (0, 1)]
            play_out(match, bots, racing=False, seed=seed)
            lead += match.result.scores[seat] - match.result.scores[1 - seat]
    assert lead > 0


def left_by_a_person(seed, referee):
    """Tiles dropped anywhere, then two pulled out of the middle."""
    rng = random.Random(seed)
    match = dealt(seed=seed, tiles=13, rounds=1, referee=referee)
    for kind in [Place] * 13 + [Lift] * (2 * (seed % 2)):
        if moves := [move for move in match.seat_view(0).legal_moves if isinstance(move, kind)]:
            match.play(0, rng.choice(moves), at=30_000)
    return match


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("referee", ["guided", "table"])
def test_a_bot_finishes_a_faulty_comb_that_a_person_left(level, referee):
    for seed in amount([1], range(4)):
        match = left_by_a_person(seed, referee)
        assert not recount.would_pass_the_call(plain(BUILT_IN, match.state.builders[0].comb))
        merge(match, {0: log_of(match, level, seed)})
        assert match.result.ending == "call"
        assert recount.would_pass_the_call(plain(BUILT_IN, match.state.builders[0].comb))


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_a_head_start_that_it_can_build_on(level):
    log = log_of(dealt(tiles=13, head_start=[5, 0]), level)
    assert [move.text.split()[0] for move in log] == ["place"] * 8 + ["call"]


def test_a_bot_gives_up_on_a_hand_with_no_solution():
    match = race_of(with_tiles(map(misfit, range(3))), [1, 2], [3])
    assert SPEC.plan(match.seat_view(0), "hard", random.Random(0)) == [GiveUp()]
