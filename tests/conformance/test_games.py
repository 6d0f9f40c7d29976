"""Every game in the catalogue, put through the suite."""

import functools

import pytest

from hivegames import catalogue
from tests.conformance.audit import audit, check_coverage
from tests.conformance.cases import cases_of
from tests.conformance.replay import check_replays
from tests.conformance.saving import check_saving

CASES = [case for name in catalogue.GAMES for case in cases_of(name)]
VARIANTS = [(name, v.name) for name in catalogue.GAMES for v in catalogue.spec(name).variants]

audited = functools.cache(audit)  # Two tests look at each game, which is played only once.


def cases_in(name, variant):
    return [case for case in CASES if (case.spec.name, case.variant) == (name, variant)]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_game_keeps_the_contract_to_its_end(case):
    audited(case)  # The assertions are in there.


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_every_kind_of_move_and_every_ending_occurs(name, variant):
    cases = cases_in(name, variant)
    check_coverage(cases, map(audited, cases))


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_the_same_seed_gives_the_same_game_in_another_process(name, variant):
    # The first three are at random, with bots, and mixed.
    check_replays(cases_in(name, variant)[:3])


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_saving_and_loading_at_random_points_changes_nothing(name, variant, tmp_path):
    for case in cases_in(name, variant)[:3:2]:
        assert check_saving(case, tmp_path / "game.hivesave") > 0
