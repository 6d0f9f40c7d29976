"""Cards that speak of large tokens and of neighbours."""

import itertools
import random

import pytest
from msgspec.structs import replace

from hivegames.games.beez.bots import levels
from hivegames.games.beez.bots.progress import Progress
from hivegames.games.beez.rules.comb import Token, large_in
from hivegames.games.beez.rules.patterns import Card, Single
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.text.components import card_text
from tests.games.beez.making import BUILT_IN, EAST, comb_of, position
from tests.games.beez.test_cards import gap

BESIDE_LARGE = Card("Court", "shapes", 3, Single(next_to="large"))


def test_three_for_each_token_next_to_a_large_token():
    assert card_text(BESIDE_LARGE) == "3 for each token next to a large token."
    # Slot 2 touches both large tokens and counts once. They touch each other, so both count.
    scored = earned(BESIDE_LARGE, comb_of("pp. / .OB. / ....w / .... / ..v"))
    assert (scored.points, scored.slots) == (12, [1, 2, 5, 6])
    assert earned(BESIDE_LARGE, comb_of("P.. / .... / ..... / .... / ...")).points == 0


def test_every_such_card_scores_as_a_count_on_paper_does():
    rng = random.Random(0)
    fits = {
        "large": lambda own, other: other.large,
        "small": lambda own, other: not other.large,
        "same": lambda own, other: other.colour == own.colour,
        "different": lambda own, other: other.colour != own.colour,
        "any": lambda own, other: True,
    }
    for which, next_to in [*itertools.product(("large", "small", "any"), (*fits, None))] * 10:
        card, colours = Card("Any", "shapes", 2, Single(which, next_to)), ("pink", "blue", "white")
        held = {
            n: Token((0, n), rng.choice(colours), rng.random() < 0.3)
            for n in rng.sample(range(19), 9)
        }
        counted = sum(
            fits[which](own, own)
            and (not next_to or any(gap(n, m) == 1 and fits[next_to](own, held[m]) for m in held))
            for n, own in held.items()
        )
        comb = tuple(map(held.get, range(19)))
        masks = tuple(sum(2 << n for n in held if held[n].colour == one) for one in colours)
        assert earned(card, comb).points == 2 * counted
        assert Progress(BUILT_IN, card).of(masks, sum(masks), large_in(comb)) == ((0, 2 * counted),)


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_bot_stores_next_to_its_large_token(level):
    components = replace(
        BUILT_IN, cards=BUILT_IN.cards | {"bend": replace(BESIDE_LARGE, points=30)}
    )
    match = position(
        ((0, 0), EAST),
        nectar={(0, 1): "p"},
        combs=["... / .... / ..... / ...B / ..."],
        components=components,
        closing="twelve",
    )
    rng = random.Random(0)
    while match.to_move == (0,):
        for move in levels.plan(match.seat_view(0), level, rng):
            match.play(0, move)
    assert earned(BESIDE_LARGE, match.state.board.combs[0]).slots == [19]
