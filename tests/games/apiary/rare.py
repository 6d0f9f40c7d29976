"""Short games with lavish components, in which every kind of move and both endings come up."""

from collections import Counter

from hivegames.games.apiary.spec import SPEC
from tests.conformance.cases import Case
from tests.games.apiary.making import development, faction, plain, seed

_EVERYTHING = [
    "1 basic + 2 pollen + 2 wax + 1 seed",
    {"do": "choose", "options": ["1 vp", "1 fiber"]},
    {"do": "trade", "pay": "1 any", "get": "1 honey"},
    *({"do": step} for step in ("strengthen", "redeal", "build", "repeat", "plant", "frame")),
]


# There is a choice of what to repeat only with two developments in the hive.
_BUILD = {"do": "build", "kinds": ["development"], "free": True}
_REPEATING = [_BUILD, _BUILD, {"do": "repeat"}]


def _lavish(tokens, benefit=_EVERYTHING):
    rich = faction(resources=["fiber", "pollen", "water", "wax"] * 2, workers=[2, 3, 4])
    return plain(
        numbers={"hibernation_tokens": tokens},
        factions={f"faction{n}": rich for n in range(10)},
        seeds={f"seed{n}": seed(benefit) for n in range(3)},
        developments={f"dev{n}": development("1 fiber") for n in range(7)},
    )


def curious(seat_view, rng):
    """Picks a kind of move first, so that the rare kinds are not drowned by the common."""
    moves = seat_view.legal_moves
    alike = Counter(map(type, moves))
    return rng.choices(moves, [1 / alike[type(move)] for move in moves])


CASES = [
    Case(SPEC, _lavish(tokens), variant.name, (curious,) * 2, number)
    for variant in SPEC.variants
    for number, tokens in enumerate((3, 7, 7, 7))
]
CASES += [
    Case(SPEC, _lavish(7, _REPEATING), variant.name, (curious,) * 2, number)
    for variant in SPEC.variants
    for number in (4, 5, 6)
]
