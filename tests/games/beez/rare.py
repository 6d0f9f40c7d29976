"""With the boxed components the nectar never runs out, and a bee is hardly ever stuck."""

from msgspec.structs import replace

from hivegames.games.beez.box import BOX
from hivegames.games.beez.components import Flights
from tests.conformance.cases import Case
from tests.games.beez.making import BOXED

GREEDY = replace(BOXED, goal=19)
CLUMSY = replace(BOXED, flights=Flights((8,), (9,), (9,)), rows=((8,),) * 5, stall=6)

CASES = [
    Case(BOX, GREEDY, "standard", ("easy",) * 4, 1),
    *(Case(BOX, CLUMSY, "standard", ("random", "normal", "random"), seed) for seed in range(3)),
]
