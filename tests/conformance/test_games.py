"""Every game in the catalogue, put through the suite."""

import functools

import pytest

from hivegames import catalogue
from tests.conformance.audit import audit, check_coverage
from tests.conformance.cases import VARIANTS, cases_of, rare_cases_of
from tests.conformance.replay import check_replays
from tests.conformance.saving import check_saving
from tests.quick import amount

CASES = [case for name in catalogue.GAMES for case in cases_of(name)]

audited = functools.cache(audit)  # Two tests look at each game, which is played only once.


def cases_in(name, variant):
    return [case for case in CASES if (case.spec.name, case.variant) == (name, variant)]


def a_few(name):
    """A game at random in each variant. In the first, also one between bots and a full table."""
    first, *others = (cases_in(name, variant.name) for variant in catalogue.spec(name).variants)
    full = max(first, key=lambda case: len(case.seats))
    return dict.fromkeys([*first[:2], full, *(cases[0] for cases in others)])


FEW = [case for name in catalogue.GAMES for case in a_few(name)]
FIRST_VARIANTS = [(name, catalogue.spec(name).variants[0].name) for name in catalogue.GAMES]
some_variants = pytest.mark.parametrize(("name", "variant"), amount(FIRST_VARIANTS, VARIANTS))


@pytest.mark.parametrize("case", amount(FEW, CASES), ids=str)
def test_a_game_keeps_the_contract_to_its_end(case):
    audited(case)  # The assertions are in there.


@some_variants
def test_every_kind_of_move_and_every_ending_occurs(name, variant):
    # First those that are played anyway, and those that are contrived to reach the rest.
    rare = rare_cases_of(name)
    cases = sorted(cases_in(name, variant), key=lambda case: (case not in FEW, case not in rare))
    check_coverage(cases, map(audited, cases))


@some_variants
def test_the_same_seed_gives_the_same_game_in_another_process(name, variant):
    # The first three are at random, with bots, and mixed.
    check_replays(cases_in(name, variant)[amount(1, 0) : amount(2, 3)])


@pytest.mark.parametrize(("name", "variant"), VARIANTS)
def test_saving_and_loading_at_random_points_changes_nothing(name, variant, tmp_path):
    for case in cases_in(name, variant)[: amount(1, 3) : 2]:
        check_saving(case, tmp_path / "game.hivesave")
