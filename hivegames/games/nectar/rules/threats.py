"""Which loaded bees a rival could sting on their next turn."""

import itertools
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from hivegames.core.hexes import Cell, distance
from hivegames.core.tuples import without
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.flying import Terrain
from hivegames.games.nectar.rules.state import Bee, Board, Tokens

_MOST_POSITIONS = 400  # For each hunter. One with so much fuel has long since reached everything.


def threatened(terrain: Terrain, board: Board) -> set[Cell]:
    """Each hunter is followed alone, fuelled by its chain and by whatever it can pick up or steal.

    Its fellows may first step towards it, or onto nectar. The roll to come is not counted.
    """
    prey: set[Cell] = set()
    for hunter in board.bees:
        open_to = terrain.meadow.union(terrain.home(board, hunter.seat)) - prey
        sought = {b.cell for b in board.bees if b.load and b.seat != hunter.seat} & open_to
        if hunter.cell and sought:
            prey |= _hunt(terrain, board, hunter, sought)
        if hunter.cell and sought - prey:
            for closer in _closing_up(terrain, board, hunter, sought - prey):
                prey |= _hunt(terrain, closer, hunter, sought - prey)
                if sought <= prey:
                    break
    return prey


def _closing_up(
    terrain: Terrain, board: Board, hunter: Bee, sought: set[Cell | None]
) -> Iterator[Board]:
    """Each way for its fellows to step so that it has more fuel, at once or after its own step."""
    assert hunter.cell is not None
    at, swarm = hunter.cell, board.swarm(hunter.seat)
    fellows = [bee for bee in swarm if bee != hunter and bee.cell]
    lying, free = dict(board.nectar), terrain.meadow - {bee.cell for bee in board.bees}

    def steps(bee: Bee) -> list[Bee]:
        away = distance(bee.cell or at, at)
        cells = sorted(free.intersection(terrain.paths(board, bee, 1)))
        picking = (replace(bee, cell=c, load=(*bee.load, lying[c])) for c in cells if c in lying)
        nearer = (replace(bee, cell=c) for c in cells if c not in lying and distance(c, at) < away)
        return [bee, *picking, *nearer]

    others = [bee for bee in board.bees if bee not in fellows]
    lacking = min(distance(at, cell) for cell in sought if cell) - 1 - sum(hunter.load)
    had = _fuel(flying.linked(swarm, hunter))
    for team in itertools.product(*map(steps, fellows)):
        handy = (c for c in flying.chains(team) if any(distance(b.cell or at, at) <= 2 for b in c))
        fuel, cells = _fuel(itertools.chain(*handy)), {bee.cell for bee in team}
        if len(cells) == len(team) and fuel > had and fuel >= lacking:
            left = tuple(one for one in board.nectar if one[0] not in cells)
            yield replace(board, bees=(*others, *team), nectar=left)


def _fuel(bees: Iterable[Bee]) -> int:
    return sum(sum(bee.load) for bee in bees)


def _hunt(terrain: Terrain, board: Board, hunter: Bee, sought: set[Cell | None]) -> set[Cell]:
    """It stops once all that are `sought` are found, which saves much on a large board."""
    others = tuple(bee for bee in board.bees if bee != hunter)
    waiting = [(replace(hunter, stepped=False), others, board.nectar)]
    seen = set(waiting)
    prey: set[Cell] = set()
    while waiting and len(seen) < _MOST_POSITIONS and not sought <= prey:
        bee, others, nectar = waiting.pop(0)
        bee, others = _drawing_on_chain(bee, others)
        lying = dict(nectar)
        fellows = [b for b in others if b.seat == bee.seat]
        now = replace(board, bees=(bee, *others))
        for cell, path in terrain.paths(now, bee, flying.reach_of(bee)).items():
            victim = now.bee_at(cell)
            gain: Tokens = victim.load if victim else (lying[cell],) if cell in lying else ()
            if victim:
                prey.add(cell)
            there = replace(bee, cell=cell)
            if gain or any(fellow.load for fellow in flying.linked([*fellows, there], there)):
                left = (
                    tuple(b for b in others if b != victim),
                    tuple(n for n in nectar if n[0] != cell),
                )
                for fuel in flying.fuels(not bee.stepped, bee.load, len(path) - 1):
                    load = tuple(sorted(without(bee.load, fuel.boosts) + gain))
                    after = (Bee(bee.seat, bee.number, cell, load, bee.stepped or fuel.step), *left)
                    if after not in seen:
                        seen.add(after)
                        waiting.append(after)
    return prey


def _drawing_on_chain(bee: Bee, others: tuple[Bee, ...]) -> tuple[Bee, tuple[Bee, ...]]:
    chain = flying.linked([bee, *(b for b in others if b.seat == bee.seat)], bee)
    load = tuple(sorted(value for b in (bee, *chain) for value in b.load))
    return replace(bee, load=load), tuple(replace(b, load=()) if b in chain else b for b in others)
