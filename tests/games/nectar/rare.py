"""Players who never leave home, to reach `stall`, and a supply that soon runs short."""

from hivegames.games.nectar.box import BOX
from hivegames.games.nectar.moves import End, Fly
from tests.conformance.cases import Case
from tests.games.nectar.making import BOXED


def idler(side, rng):
    moves = side.legal_moves
    flights = [move for move in moves if isinstance(move, Fly)]
    if End() in moves or not flights:
        return [End() if End() in moves else moves[0]]
    return [max(flights, key=lambda fly: fly.end in side.game.layout.terrain.comb_at)]


def spendthrift(side, rng):
    boosts = [move for move in side.legal_moves if isinstance(move, Fly) and move.boosts]
    return [boosts[0]] if boosts else BOX.plan(side, "easy", rng)[:1]


CASES = [
    *(Case(BOX, BOXED, v.name, (idler,) * v.players[0], 0) for v in BOX.variants),
    *(Case(BOX, BOXED, "resources", (spendthrift, "normal"), n, {"tokens": 8}) for n in range(3)),
]
