"""The shared search, and the hard bots that use it."""

import itertools
import random
import sys

import pytest

from hivegames import catalogue
from hivegames.bots import search
from hivegames.core.seat_view import SeatView
from tests.conformance.cases import VARIANTS, cases_of, secrets_of
from tests.conformance.playing import decisions, start
from tests.quick import amount

IN_TURNS = [
    (game, name) for game, name in VARIANTS if not catalogue.spec(game).variant(name).racing
]
ONE_OF_EACH = [next(pair for pair in IN_TURNS if pair[0] == game) for game in dict(IN_TURNS)]


def first_case(game, variant):
    return next(case for case in cases_of(game) if case.variant == variant)


def test_it_finds_a_small_edge_under_much_luck_within_its_trials():
    made = []

    def trial(option, world):
        made.append(option)
        return option / 100 + random.Random(world).gauss(0, 50)

    assert search.best([3, 1, 7, 4, 6], trial, 60) == 7
    assert 45 <= len(made) <= 60 and made.count(7) > made.count(1)


def test_a_tie_goes_to_the_first_and_one_option_needs_no_trial():
    assert search.best("abcd", lambda option, world: 0, 20) == "a"
    assert search.best("a", None, 20) == "a"


def test_when_time_is_up_it_gives_the_best_so_far(monkeypatch):
    monkeypatch.setattr(search.time, "monotonic", itertools.count().__next__)
    made = []
    with search.within(7):
        assert search.best([1, 3, 2], lambda option, world: made.append(option) or option, 999) == 3
    assert len(made) == 7


@pytest.mark.parametrize(("game", "variant"), amount(ONE_OF_EACH, IN_TURNS))
@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_searching_bots_moves_are_legal_and_blind_to_hidden_cards_and_dice(
    game, variant, level, monkeypatch
):
    spec = catalogue.spec(game)
    if level not in spec.levels:
        pytest.skip("the game has no such level")
    own_search = sys.modules.get(f"hivegames.games.{game}.bots.search")
    if hasattr(own_search, "TRIALS"):  # The same search, but shorter.
        monkeypatch.setattr(own_search, "TRIALS", 1)
    case = first_case(game, variant)
    match, rng, changed = start(case), random.Random(0), 0
    moves = itertools.islice(decisions(case, match), amount(14, 70))
    for number, (seat, move, at) in enumerate(moves):
        if number % 7 == 6:
            other = secrets_of(game).scramble(match.game, match.state, seat, rng)
            changed += other != match.state
            one, two = (
                spec.plan(SeatView(match.game, state, seat), level, random.Random(number))
                for state in (match.state, other)
            )
            assert one == two
            trial = match.copy()
            for planned in one:
                trial.play(seat, planned)
        match.play(seat, move, at)
    assert changed >= 2 or variant in getattr(secrets_of(game), "NOTHING_HIDDEN", ())


@pytest.mark.parametrize(("game", "variant"), ONE_OF_EACH)
def test_a_hard_bot_plays_a_game_to_its_end(game, variant, monkeypatch):
    monkeypatch.setattr(
        search, "best", lambda options, trial, trials: max(options[:2], key=lambda o: trial(o, 0))
    )
    case = first_case(game, variant)
    match, rng = start(case), random.Random(0)
    while match.result is None:
        seat = match.to_move[0]
        for move in case.spec.plan(match.seat_view(seat), "easy" if seat else "hard", rng):
            match.play(seat, move)
    assert match.result.scores[0] > 0
