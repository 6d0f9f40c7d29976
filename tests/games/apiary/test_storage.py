"""Packing, against a trial of every way to fill the spots."""

import itertools
import random

from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import RESOURCES

WORDS = [*RESOURCES, "basic", "valuable", "any", "fiber/water", "pollen/wax"]


def every_packing(held, spots):
    """What is kept and left by each, and whether no empty spot would take what is left."""
    for packed in itertools.product(*([None, *kinds] for kinds in spots)):
        kept = tuple(map(packed.count, RESOURCES))
        left = tuple(a - b for a, b in zip(held, kept, strict=True))
        if min(left) >= 0:
            free = (
                k for kinds, there in zip(spots, packed, strict=True) if not there for k in kinds
            )
            yield kept, left, not any(left[RESOURCES.index(kind)] for kind in free)


def test_packing_agrees_with_brute_force():
    rng = random.Random(0)
    for _ in range(600):
        spots = tuple(goods.kinds_in(rng.choice(WORDS)) for _ in range(rng.randint(0, 6)))
        held = tuple(rng.choice([0, 0, 1, 1, 2, 4]) for _ in RESOURCES)
        packings = list(every_packing(held, spots))
        best = max((sum(kept), kept[4], kept[3]) for kept, _, _ in packings)
        kept, packed = storage.kept(held, spots), storage.best_packing(held, spots)
        assert (sum(kept), kept[4], kept[3]) == best, (held, spots)
        assert kept in {one for one, _, _ in packings}
        assert all(there in (None, *kinds) for there, kinds in zip(packed, spots, strict=True))
        legal = sorted({left for _, left, tight in packings if tight})
        assert sorted(storage.overflows(held, spots)) == legal, (held, spots)
