"""With the built-in components the nectar never runs out, and a bee is hardly ever stuck."""

from msgspec.structs import replace

from hivegames.games.beez.rules.components import Flights
from hivegames.games.beez.spec import SPEC
from tests.conformance.cases import Case
from tests.games.beez.making import BUILT_IN

GREEDY = replace(BUILT_IN, goal=19)
CLUMSY = replace(BUILT_IN, flights=Flights((8,), (9,), (9,)), rows=((8,),) * 5, stall=6)

CASES = [
    Case(SPEC, GREEDY, "standard", ("easy",) * 4, 1),
    *(Case(SPEC, CLUMSY, "standard", ("random", "normal", "random"), seed) for seed in range(3)),
]
