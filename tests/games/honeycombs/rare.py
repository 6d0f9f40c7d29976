"""With the built-in tiles a seat is hardly ever stuck, so these ones seldom fit."""

from hivegames.games.honeycombs.spec import SPEC
from tests.conformance.cases import Case
from tests.games.honeycombs.making import with_tiles

AWKWARD = with_tiles([f"a{n % 3} b{n % 4} c{n % 5} own{n} own{n} own{n}" for n in range(16)])

CASES = [
    Case(SPEC, AWKWARD, "shared", seats, seed)
    for seats in [("random", "hard"), ("easy", "random", "normal", "random")]
    for seed in range(3)
]
