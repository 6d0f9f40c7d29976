"""Which loaded bees a rival could sting on their next turn."""

import itertools
from collections.abc import Iterator

from msgspec.structs import replace

from hivegames.core.hexes import Cell, distance
from hivegames.core.tuples import without
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.flying import Terrain
from hivegames.games.nectar.rules.state import Bee, Board, Tokens

_MOST_POSITIONS = 400  # For each hunter. One with so much fuel has long since reached everything.


def threatened(terrain: Terrain, board: Board) -> set[Cell]:
    """Each hunter is followed alone, fuelled by its chain and by whatever it can pick up or steal.

    Its fellows may first step towards it, but no more. The roll to come is not counted.
    """
    prey: set[Cell] = set()
    for hunter in board.bees:
        open_to = terrain.meadow.union(terrain.home(board, hunter.seat)) - prey
        sought = {b.cell for b in board.bees if b.load and b.seat != hunter.seat} & open_to
        if hunter.cell and sought:
            prey |= _hunt(terrain, board, hunter, sought)
            for closer in _closing_up(terrain, board, hunter, sought - prey):
                prey |= _hunt(terrain, closer, hunter, sought - prey)
    return prey


def _closing_up(
    terrain: Terrain, board: Board, hunter: Bee, sought: set[Cell | None]
) -> Iterator[Board]:
    """Each way for its fellows to step so that it has more fuel, at once or after its own step."""
    assert hunter.cell is not None
    at, swarm = hunter.cell, board.swarm(hunter.seat)
    fellows = [bee for bee in swarm if bee != hunter and bee.cell]
    most = 1 + sum(sum(bee.load) for bee in swarm)
    apart = {*fellows} - {*flying.linked(swarm, hunter)}
    if not any(bee.load for bee in apart) or all(distance(at, c) > most for c in sought if c):
        return
    free = terrain.meadow - {bee.cell for bee in board.bees} - dict(board.nectar).keys()
    rivals = [bee for bee in board.bees if bee not in fellows]

    def steps(bee: Bee) -> list[Bee]:
        assert bee.cell is not None
        cells = free.intersection(terrain.paths(board, bee, 1))
        nearer = sorted(c for c in cells if distance(c, at) < distance(bee.cell, at))
        return [bee, *(replace(bee, cell=cell) for cell in nearer)]

    for team in itertools.islice(itertools.product(*map(steps, fellows)), 1, None):
        handy = (c for c in flying.chains(team) if any(distance(b.cell or at, at) <= 2 for b in c))
        if len({bee.cell for bee in team}) == len(team) and any(b.load for c in handy for b in c):
            yield replace(board, bees=(*rivals, *team))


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
