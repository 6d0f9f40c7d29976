"""Players who never leave home, to reach `stall`, and a supply that soon runs short."""

from hivegames.games.nectar.rules.moves import End, Fly
from hivegames.games.nectar.spec import SPEC
from tests.conformance.cases import Case
from tests.games.nectar.making import BUILT_IN


def idler(seat_view, rng):
    moves = seat_view.legal_moves
    flights = [move for move in moves if isinstance(move, Fly)]
    if End() in moves or not flights:
        return [End() if End() in moves else moves[0]]
    return [max(flights, key=lambda fly: fly.end in seat_view.game.layout.terrain.comb_at)]


def spendthrift(seat_view, rng):
    boosts = [move for move in seat_view.legal_moves if isinstance(move, Fly) and move.boosts]
    return [boosts[0]] if boosts else SPEC.plan(seat_view, "easy", rng)[:1]


CASES = [
    *(Case(SPEC, BUILT_IN, v.name, (idler,) * v.players[0], 0) for v in SPEC.variants),
    *(
        Case(SPEC, BUILT_IN, "resources", (spendthrift, "normal"), n, {"tokens": 8})
        for n in range(3)
    ),
]
